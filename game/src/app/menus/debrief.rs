//! How a mission ended, and what everyone did in it.

use super::{MenuCommand, Page, Row, page::WIDTH};
use crate::{
    app::{session::Debrief, surroundings::Surroundings},
    options::Units,
    view::{
        canvas::{Picture, Point},
        hud::{DescentLog, draw_objective},
        palette::{CAUTION, DANGER, HUD, PANEL, TEXT, TEXT_FAINT, team_color},
        text::{clock, shortened},
    },
};
use boresight_sim::{
    frame::{Fate, Frame, Outcome, ShotCount},
    scripts::LONGEST_BRIEFING,
    simulate::Level,
    stats::WeaponKind,
};
use fyrox_ui::HorizontalAlignment::{Left, Right};

const TABLE_WIDTH: f32 = 520.0;
const LINE: f32 = 28.0;
const MOST_LINES: usize = 16;

fn accuracy(ShotCount { fired, hit }: ShotCount) -> String {
    match fired {
        0 => "-".into(),
        _ => format!("{:.0}%", 100.0 * f64::from(hit) / f64::from(fired)),
    }
}

pub fn page(Debrief { frame, remark, next }: &Debrief, level: &Level, surroundings: &Surroundings) -> Page {
    let score = frame.player().map(|player| player.score).unwrap_or_default();
    let won = frame.verdict.is_some_and(|verdict| verdict.outcome == Outcome::Success);
    let (reason, told) = (
        &frame.story.reason,
        shortened(&surroundings.worded(level.debriefs[usize::from(!won)].trim()), LONGEST_BRIEFING),
    );
    let story = match score.fate {
        Fate::Flying | Fate::Landed if won && !told.is_empty() => told,
        Fate::Flying | Fate::Landed => format!("{reason}\n{told}"),
        _ if won => format!("You went down, but your side won.\n{told}"),
        _ => format!("{}\n{told}", score.as_the_players()),
    };
    let time = clock(frame.verdict.map_or(0.0, |verdict| verdict.seconds))
        + &remark.as_ref().map_or(String::new(), |remark| format!(", {remark}"));
    let shots = WeaponKind::reported().filter(|weapon| score.shots[*weapon].fired > 0).map(|weapon| {
        let ShotCount { fired, hit } = score.shots[weapon];
        format!("\n{}: {hit} of {fired} hit ({})", weapon.facts().shots, accuracy(score.shots[weapon]))
    });
    let kills = if frame.aircraft.len() > 1 { format!("\nKills: {}", score.kills) } else { String::new() };
    let text = format!("{}\n \nTime: {time}{kills}{}", story.trim(), String::from_iter(shots));
    let onward = match won {
        true => next.clone().map(|request| Row::new("Next Mission", MenuCommand::Brief(request.into()))),
        false => surroundings.retry_row(),
    };
    let rows = [
        Row::new("Fly Again", MenuCommand::Restart),
        Row::new("Main Menu", MenuCommand::MainMenu),
        Row::new("Quit", MenuCommand::Quit),
    ];
    let mut rows = Vec::from(rows);
    rows.splice(
        1..1,
        surroundings
            .recordings
            .last()
            .map(|path| Row::new("Watch the Replay", MenuCommand::Watch(path.into()))),
    );
    let (heading, color) = if won { ("VICTORY", HUD) } else { ("DEFEAT", DANGER) };
    Page { color, ..Page::new(heading, text, onward.into_iter().chain(rows)) }
}

/// The objectives, and then the descent, or else the player and those with the most kills.
pub fn draw_table(frame: &Frame, descent: &DescentLog, units: Units, size: Point, picture: &mut Picture) {
    let objectives = Vec::from_iter(
        frame.story.objectives.iter().filter(|objective| objective.is_known()).take(MOST_LINES / 2),
    );
    let mut corner = Point::new(0.5 * (WIDTH + size.x - TABLE_WIDTH), 64.0);
    if !objectives.is_empty() {
        let height = LINE * objectives.len() as f32 + 16.0;
        picture.fill_box(corner, Point::new(TABLE_WIDTH, height), PANEL);
        for (row, objective) in objectives.iter().enumerate() {
            draw_objective(
                objective,
                corner + Point::new(14.0, 22.0 + LINE * row as f32),
                TABLE_WIDTH - 30.0,
                picture,
            );
        }
        corner.y += height + 10.0;
    }
    if descent.draw(
        frame.player().and_then(|player| player.score.touchdown),
        units,
        corner,
        TABLE_WIDTH,
        picture,
    ) {
        return;
    }
    let mut ranked =
        Vec::from_iter(frame.aircraft.iter().filter(|aircraft| {
            !aircraft.score.waiting && (!aircraft.is_surface() || aircraft.score.kills > 0)
        }));
    ranked.sort_by_key(|aircraft| (!aircraft.player, std::cmp::Reverse(aircraft.score.kills)));
    let more = ranked.drain(ranked.len().min(MOST_LINES - objectives.len())..).count();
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
            aircraft.aircraft.clone(),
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
