//! How a mission ended, and why.

use super::{MenuCommand, Page, Row, Screen, page::WIDTH, scores::accuracy};
use crate::{
    app::{
        campaign_progress::{Honours, describe_unlock},
        session::{Debrief, Session},
        surroundings::Surroundings,
    },
    options::Units,
    view::{
        canvas::{Picture, Point},
        hud::{FlightLog, Incident, draw_objective},
        palette::{DANGER, HUD, PANEL, TEXT, TEXT_FAINT},
        text::{clock, shortened},
    },
};
use boresight_sim::{
    frame::{Fate, Frame, Outcome, Score, ShotCount},
    scripts::LONGEST_BRIEFING,
    stats::{Library, WeaponKind},
};
use fyrox_ui::HorizontalAlignment::{Left, Right};

const COLUMN: f32 = 520.0;
const LINE: f32 = 22.0;
const MOST_OBJECTIVES: usize = 7;
const MOST_ENTRIES: usize = 5;

/// Why it ended as it did, and what the designer has to say of that.
fn story(frame: &Frame, score: Score, won: bool, session: &Session) -> String {
    let told = shortened(session.level.debriefs[usize::from(!won)].trim(), LONGEST_BRIEFING);
    let hit = session.log.last_hit(frame).filter(|_| score.fate == Fate::ShotDown);
    match (score.fate, hit) {
        (Fate::Flying | Fate::Landed, _) if won && !told.is_empty() => told,
        (Fate::Flying | Fate::Landed, _) => format!("{}\n{told}", frame.story.reason),
        _ if won => format!("You went down, but your side won.\n{told}"),
        (_, Some((hit, advice))) => format!("{} {hit}. {advice}\n{told}", score.as_the_players()),
        _ => format!("{}\n{told}", score.as_the_players()),
    }
}

fn figures(frame: &Frame, score: Score, honours: &Honours, library: &Library) -> Vec<String> {
    let remarked =
        |remark: &Option<String>| remark.as_ref().map_or(String::new(), |remark| format!(", {remark}"));
    let shots = WeaponKind::reported().filter(|weapon| score.shots[*weapon].fired > 0).map(|weapon| {
        let ShotCount { fired, hit } = score.shots[weapon];
        format!("{}: {hit} of {fired} hit ({})", weapon.facts().shots, accuracy(score.shots[weapon]))
    });
    let lines = [
        honours.medal.as_ref().map(|(medal, lacks)| match lacks.is_empty() {
            true => format!("Medal: {medal}"),
            false => format!("Medal: {medal}. For gold, {}.", lacks.join(", ")),
        }),
        frame.story.score().map(|points| format!("Score: {points}{}", remarked(&honours.score))),
        frame.verdict.map(|verdict| format!("Time: {}{}", clock(verdict.seconds), remarked(&honours.time))),
        (frame.aircraft.len() > 1).then(|| format!("Kills: {}", score.kills)),
    ];
    let unlocked =
        honours.unlocked.iter().map(|unlock| format!("Unlocked: {}", describe_unlock(unlock, library)));
    unlocked.chain(lines.into_iter().flatten()).chain(shots).collect()
}

pub fn page(
    Debrief { frame, honours, next }: &Debrief,
    session: &Session,
    surroundings: &Surroundings,
) -> Page {
    let score = frame.player().map(|player| player.score).unwrap_or_default();
    let won = frame.verdict.is_some_and(|verdict| verdict.outcome == Outcome::Success);
    let story = surroundings.worded(story(frame, score, won, session).trim());
    let uncounted =
        if session.assisted && won { "The AI flew for you, so this win is not recorded.\n" } else { "" };
    let text =
        format!("{story}\n \n{uncounted}{}", figures(frame, score, honours, surroundings.library).join("\n"));
    let rows = [
        match won {
            true => next.clone().map(|request| {
                Row::new(
                    if surroundings.after_lesson.is_some() { "Next" } else { "Next Mission" },
                    MenuCommand::Brief(request.into()),
                )
            }),
            false => surroundings.retry_row(),
        },
        Some(Row::new("Fly Again", MenuCommand::Restart)),
        surroundings.skip_row().filter(|_| !won),
        surroundings
            .recordings
            .last()
            .map(|path| Row::new("Watch the Replay", MenuCommand::Watch(path.into()))),
        (frame.aircraft.len() > 1).then(|| Row::new("Scores", Screen::Scores)),
        Some(Row::new("Main Menu", MenuCommand::MainMenu)),
        Some(Row::new("Quit", MenuCommand::Quit)),
    ];
    let (heading, color) = if won { ("VICTORY", HUD) } else { ("DEFEAT", DANGER) };
    Page { color, ..Page::new(heading, text, rows.into_iter().flatten()) }
}

/// The objectives, and then the descent of a flight that was only a landing, or else the map and what happened.
pub fn draw_flight(frame: &Frame, session: &Session, units: Units, size: Point, picture: &mut Picture) {
    let known = Vec::from_iter(frame.story.objectives.iter().filter(|objective| objective.is_known()));
    let objectives = &known[known.len().saturating_sub(MOST_OBJECTIVES)..];
    let mut corner = Point::new(0.5 * (WIDTH + size.x - COLUMN), 22.0);
    if !objectives.is_empty() {
        let height = LINE * objectives.len() as f32 + 14.0;
        picture.fill_box(corner, Point::new(COLUMN, height), PANEL);
        for (row, objective) in objectives.iter().enumerate() {
            draw_objective(
                objective,
                corner + Point::new(14.0, 18.0 + LINE * row as f32),
                COLUMN - 30.0,
                picture,
            );
        }
        corner.y += height + 8.0;
    }
    let touchdown = frame.player().and_then(|player| player.score.touchdown);
    if session.log.entries.iter().all(|entry| entry.incident == Incident::Loss)
        && session.descent.draw(touchdown, units, corner, COLUMN, picture)
    {
        return;
    }
    let list = LINE * session.log.entries.len().min(MOST_ENTRIES) as f32;
    let side = (size.y - corner.y - list - 46.0).min(COLUMN - 20.0);
    picture.fill_box(corner, Point::new(COLUMN, side + list + 24.0), PANEL);
    let map = (corner + Point::new(0.5 * (COLUMN - side), 10.0), side);
    session.map.draw_flown(&session.log, &session.level, units, map, picture);
    draw_entries(&session.log, corner + Point::y() * (side + 28.0), picture);
}

/// The last of them, from the middle of the `left` end of the first line.
fn draw_entries(log: &FlightLog, mut left: Point, picture: &mut Picture) {
    for entry in &log.entries[log.entries.len().saturating_sub(MOST_ENTRIES)..] {
        entry.incident.draw(left + Point::x() * 20.0, picture);
        picture.text(left + Point::x() * 72.0, Right, 13.0, TEXT_FAINT, clock(entry.seconds));
        picture.fitted(left + Point::x() * 82.0, Left, COLUMN - 92.0, 13.0, TEXT, &entry.words);
        left.y += LINE;
    }
}
