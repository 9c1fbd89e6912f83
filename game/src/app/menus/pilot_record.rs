//! What the player has done and earned in all.

use super::{
    Choice, Page, Row,
    missions::standing_in,
    page::{WIDTH, draw_medal},
};
use crate::{
    app::{campaign_progress::describe_unlock, surroundings::Surroundings},
    options::Medal,
    view::{
        canvas::{Picture, Point},
        palette::{CAUTION, HUD, PANEL, TEXT, TEXT_FAINT},
    },
};
use fyrox_ui::HorizontalAlignment::{Left, Right};

const PANEL_WIDTH: f32 = 480.0;
const LINE: f32 = 24.0;
const MOST_LINES: usize = 21;

pub fn page(surroundings: &Surroundings) -> Page {
    let book = surroundings.campaigns.progress.records().logbook;
    let minutes = (book.seconds / 60.0).round() as u64;
    let lines = [
        format!("Flights: {}, of which {} were won", book.flights, book.wins),
        format!("Time flown: {} h {} min", minutes / 60, minutes % 60),
        format!("Aircraft shot down: {}", book.air_kills),
        format!("Surface targets destroyed: {}", book.surface_kills),
        format!("Landings: {}", book.landings),
        format!("Aircraft lost: {}", book.aircraft_lost),
        " \nA win earns bronze. Every bonus with no checkpoint is one step up. No wingman lost and 75% of your health is another.".into(),
    ];
    Page::new("PILOT'S RECORD", lines.join("\n"), [Row::new("Back", Choice::Back)])
}

/// The count of each medal, and then each campaign with what it unlocks.
pub fn draw(surroundings: &Surroundings, size: Point, picture: &mut Picture) {
    let (campaigns, progress) = (surroundings.campaigns, &surroundings.campaigns.progress);
    let mut lines = Vec::new();
    for campaign in campaigns.all().filter(|campaign| !campaign.missions.is_empty()) {
        lines.push((campaign.title.clone(), standing_in(campaign, progress), CAUTION));
        lines.extend(campaign.unlocks.iter().map(|unlock| {
            let name = format!("    {}", describe_unlock(unlock, surroundings.library));
            let before = campaign
                .course(&progress.records().flags)
                .take_while(|(mission, ..)| **mission != unlock.after);
            match progress.of(&unlock.after) {
                Some(_) => (name, "unlocked".into(), HUD),
                None => (
                    name,
                    format!("win mission {}", 1 + before.filter(|(.., is_reached)| *is_reached).count()),
                    TEXT_FAINT,
                ),
            }
        }));
    }
    lines.truncate(MOST_LINES);
    let corner = Point::new(0.5 * (WIDTH + size.x - PANEL_WIDTH), 64.0);
    picture.fill_box(corner, Point::new(PANEL_WIDTH, 96.0 + LINE * lines.len() as f32), PANEL);
    let earned = Vec::from_iter(
        progress.records().won().flat_map(|mission| progress.records().medals_of(mission).each()),
    );
    for (x, medal) in [(70.0, Medal::Gold), (215.0, Medal::Silver), (360.0, Medal::Bronze)] {
        let (middle, count) =
            (corner + Point::new(x, 44.0), earned.iter().filter(|own| **own == Some(medal)).count());
        draw_medal(Some(medal), middle, 20.0, picture);
        picture.text(middle + Point::x() * 32.0, Left, 24.0, TEXT, count.to_string());
    }
    for (row, (name, standing, color)) in lines.into_iter().enumerate() {
        let left = corner + Point::new(20.0, 96.0 + LINE * row as f32);
        picture.fitted(left, Left, 310.0, 15.0, color, &name);
        picture.text(left + Point::x() * (PANEL_WIDTH - 40.0), Right, 15.0, color, standing);
    }
}
