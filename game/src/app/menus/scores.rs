//! What everyone did in a mission.

use super::page::WIDTH;
use crate::view::{
    canvas::{Picture, Point},
    palette::{CAUTION, PANEL, TEXT, TEXT_FAINT, team_color},
};
use boresight_sim::{
    frame::{Frame, ShotCount},
    stats::WeaponKind,
};
use fyrox_ui::HorizontalAlignment::{Left, Right};

const TABLE_WIDTH: f32 = 520.0;
const LINE: f32 = 28.0;
const MOST_LINES: usize = 19;

pub fn accuracy(ShotCount { fired, hit }: ShotCount) -> String {
    match fired {
        0 => "-".into(),
        _ => format!("{:.0}%", 100.0 * f64::from(hit) / f64::from(fired)),
    }
}

/// The player, and those with the most kills.
pub fn draw(frame: &Frame, size: Point, picture: &mut Picture) {
    let corner = Point::new(0.5 * (WIDTH + size.x - TABLE_WIDTH), 64.0);
    let mut ranked =
        Vec::from_iter(frame.aircraft.iter().filter(|aircraft| {
            !aircraft.score.waiting && (!aircraft.is_surface() || aircraft.score.kills > 0)
        }));
    ranked.sort_by_key(|aircraft| (!aircraft.player, std::cmp::Reverse(aircraft.score.kills)));
    let more = ranked.drain(ranked.len().min(MOST_LINES)..).count();
    if more > 0 {
        picture.text(
            corner + Point::new(26.0, LINE * (ranked.len() + 2) as f32 + 6.0),
            Left,
            14.0,
            TEXT,
            format!("and {more} more"),
        );
    }
    picture.fill_box(corner, Point::new(TABLE_WIDTH, LINE * (ranked.len() + 1) as f32 + 20.0), PANEL);
    let header = ["Name", "Kind", "Fate", "Kills", "Gun", "Missiles"].map(String::from);
    let lines = ranked.iter().map(|aircraft| {
        let score = aircraft.score;
        let cells = [
            aircraft.name.clone(),
            aircraft.label(),
            aircraft.standing(),
            score.kills.to_string(),
            accuracy(score.shots[WeaponKind::Gun]),
            accuracy(score.shots[WeaponKind::Missile]),
        ];
        (cells, if aircraft.player { CAUTION } else { TEXT }, Some(aircraft.team))
    });
    let columns =
        [(26.0, Left), (130.0, Left), (226.0, Left), (366.0, Right), (426.0, Right), (504.0, Right)];
    for (line, (cells, color, team)) in [(header, TEXT_FAINT, None)].into_iter().chain(lines).enumerate() {
        let y = 24.0 + LINE * line as f32;
        team.into_iter().for_each(|team| {
            picture.fill_box(corner + Point::new(12.0, y - 9.0), Point::new(4.0, 18.0), team_color(team))
        });
        cells.iter().zip(columns).for_each(|(cell, (x, align))| {
            picture.fitted(corner + Point::new(x, y), align, 94.0, 14.0, color, cell)
        });
    }
}
