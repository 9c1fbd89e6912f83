//! How a mission ended, and what everyone did in it.

use super::{Command, Page, Row, page::WIDTH};
use crate::{
    scripts::{Fate, Frame, Outcome},
    view::{
        canvas::{Picture, Point},
        palette::{CAUTION, DANGER, HUD, PANEL, TEXT, TEXT_FAINT, team_color},
    },
};
use fyrox_ui::HorizontalAlignment::{Left, Right};

const TABLE_WIDTH: f32 = 520.0;
const LINE: f32 = 28.0;
const MOST_LINES: usize = 16;

fn accuracy(hit: u32, fired: u32) -> String {
    match fired {
        0 => "-".into(),
        _ => format!("{:.0}%", 100.0 * f64::from(hit) / f64::from(fired)),
    }
}

pub fn page(frame: &Frame) -> Page {
    let score = frame.player().map(|player| player.score).unwrap_or_default();
    let won = frame.verdict.is_some_and(|verdict| verdict.outcome == Outcome::Success);
    let story = match score.fate {
        _ if score.left_area => "You left the mission's area.",
        Fate::Flying => "The sky is yours.",
        _ if won => "You went down, but your side won.",
        Fate::ShotDown => "You were shot down.",
        Fate::Crashed => "You crashed.",
        Fate::Collided => "You collided with another aircraft.",
    };
    let seconds = frame.verdict.map_or(0, |verdict| verdict.seconds.round() as u64);
    let shots = [
        ("Rounds", score.rounds_hit, score.rounds_fired),
        ("Missiles", score.missiles_hit, score.missiles_fired),
    ];
    let shots = shots
        .into_iter()
        .filter(|(.., fired)| *fired > 0)
        .map(|(name, hit, fired)| format!("\n{name}: {hit} of {fired} hit ({})", accuracy(hit, fired)));
    let text = format!(
        "{story}\nTime: {}:{:02}\nKills: {}{}",
        seconds / 60,
        seconds % 60,
        score.kills,
        String::from_iter(shots)
    );
    let rows = [
        Row::new("Fly Again", Command::Restart),
        Row::new("Main Menu", Command::MainMenu),
        Row::new("Quit", Command::Quit),
    ];
    let (heading, color) = if won { ("VICTORY", HUD) } else { ("DEFEAT", DANGER) };
    Page { color, ..Page::new(heading, text, rows) }
}

/// The player, and then those with the most kills.
pub fn draw_table(frame: &Frame, size: Point, picture: &mut Picture) {
    let mut ranked = Vec::from_iter(&frame.aircraft);
    ranked.sort_by_key(|aircraft| (!aircraft.player, std::cmp::Reverse(aircraft.score.kills)));
    ranked.truncate(MOST_LINES);
    let corner = Point::new(0.5 * (WIDTH + size.x - TABLE_WIDTH), 64.0);
    picture.fill_box(corner, Point::new(TABLE_WIDTH, LINE * (ranked.len() + 1) as f32 + 20.0), PANEL);
    let header = ["Name", "Aircraft", "Fate", "Kills", "Gun", "Missiles"].map(String::from);
    let lines = ranked.iter().map(|aircraft| {
        let score = aircraft.score;
        let cells = [
            aircraft.name.clone(),
            aircraft.aircraft.clone(),
            score.standing(),
            score.kills.to_string(),
            accuracy(score.rounds_hit, score.rounds_fired),
            accuracy(score.missiles_hit, score.missiles_fired),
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
