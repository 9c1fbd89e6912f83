//! The menu over a flight or a replay that stands still.

use super::{MenuCommand, Page, Row, Screen, page::WIDTH};
use crate::{
    app::surroundings::Surroundings,
    view::{
        canvas::{Picture, Point},
        hud::{draw_objective, listed_objectives},
        palette::{CAUTION, PANEL},
        text::shortened,
    },
};
use boresight_sim::frame::Frame;
use fyrox_ui::HorizontalAlignment::Left;

const LINE: f32 = 26.0;
const MOST_OBJECTIVES: usize = 12;

pub fn page(surroundings: &Surroundings) -> Page {
    let resume = Row::new("Resume", MenuCommand::Resume);
    let leaving = surroundings
        .headset_rows()
        .chain([Row::new("Main Menu", MenuCommand::MainMenu), Row::new("Quit", MenuCommand::Quit)]);
    if let Some(replay_controls) = surroundings.session.and_then(|session| session.replay_controls.as_ref()) {
        let rows = [
            surroundings.has_debrief.then(|| Row::new("Back to the Debrief", MenuCommand::BackToDebrief)),
            Some(resume),
            surroundings.can_restart.then(|| Row::new("Fly Again", MenuCommand::Restart)),
        ];
        return Page::new(
            "REPLAY",
            shortened(&replay_controls.replay.title, 100),
            rows.into_iter().flatten().chain(leaving),
        );
    }
    let rows = [
        Some(resume),
        surroundings.retry_row(),
        surroundings.skip_row(),
        Some(Row::new("Restart", MenuCommand::Restart)),
        Some(Row::new("Options", Screen::Options)),
    ];
    let briefing = shortened(&surroundings.briefing(), if surroundings.wants_headset { 200 } else { 300 });
    Page::new("PAUSED", briefing, rows.into_iter().flatten().chain(leaving))
}

/// At the foot of the room between the menu and the list of controls.
pub fn draw_objectives(frame: &Frame, size: Point, picture: &mut Picture) {
    let objectives = Vec::from_iter(listed_objectives(frame).into_iter().take(MOST_OBJECTIVES));
    if objectives.is_empty() {
        return;
    }
    let panel = Point::new((size.x - WIDTH - 316.0).min(460.0), LINE * objectives.len() as f32 + 44.0);
    let corner = Point::new(WIDTH + 12.0, size.y - 22.0 - panel.y);
    picture.fill_box(corner, panel, PANEL);
    picture.text(corner + Point::new(14.0, 20.0), Left, 13.0, CAUTION, "OBJECTIVES");
    for (row, objective) in objectives.into_iter().enumerate() {
        draw_objective(
            objective,
            corner + Point::new(14.0, 46.0 + LINE * row as f32),
            panel.x - 28.0,
            picture,
        );
    }
}
