//! What a mission is about, before it starts.

use super::{Choice, MenuCommand, Page, Row, page::WIDTH};
use crate::{
    app::{session::Session, surroundings::Surroundings},
    view::{
        canvas::{Picture, Point},
        hud::{TacticalMap, draw_objective},
        palette::PANEL,
        text::shortened,
    },
};
use boresight_sim::{
    frame::{AircraftFrame, Frame, State},
    pilot::Difficulty,
    scripts::LONGEST_BRIEFING,
    simulate::Level,
    world::Team,
};

const MAP: f32 = 440.0;
const LINE: f32 = 26.0;
const MOST_OBJECTIVES: usize = 8;

/// "2 × Fighter, 1 × Bomber"
fn forces(frame: &Frame, team: Team) -> String {
    let mut kinds = Vec::from_iter(
        frame
            .aircraft
            .iter()
            .filter(|aircraft| aircraft.team == team && aircraft.is_known_to(Team::Blue))
            .map(|aircraft| aircraft.label()),
    );
    kinds.sort();
    kinds
        .chunk_by(PartialEq::eq)
        .map(|same| format!("{} × {}", same.len(), same[0]))
        .reduce(|all, more| format!("{all}, {more}"))
        .unwrap_or("none in sight".into())
}

/// "4 × heatseeker, 2 × bomb"
fn carried(player: &AircraftFrame) -> String {
    let stores =
        player.looks.stores.iter().zip(&player.instruments.stores).map(|(store, count)| match *count {
            u32::MAX => format!("{}, reloading", store.label),
            count => format!("{count} × {}", store.label),
        });
    Vec::from_iter(stores).join(", ")
}

/// A dial of what the campaign has unlocked, if any of that suits the mission.
fn aircraft_row(session: &Session) -> Option<Row> {
    let ((choices, own), player) = (&session.aircraft, session.frame().player()?);
    let [before, after] = [-1, 1].map(|by| choices.get(super::turned(*own, by, choices.len())).cloned());
    let row = Row::new("Aircraft", Choice::Turn(MenuCommand::Board(before?), MenuCommand::Board(after?)));
    let source = if *own == 0 { "The mission's own" } else { "Unlocked" };
    (choices.len() > 1)
        .then(|| row.showing(player.label()).with_help(format!("{source}: {}", carried(player))))
}

/// A dial of the loadouts that the player may take, if they have a choice.
fn loadout_row(frame: &Frame, loadouts: Option<&(Vec<String>, usize)>) -> Option<Row> {
    let (names, own) = loadouts.filter(|(names, _)| names.len() > 1)?;
    let [before, after] =
        [-1, 1].map(|by| MenuCommand::Arm(names[super::turned(*own, by, names.len())].clone()));
    let row = Row::new("Loadout", Choice::Turn(before, after)).with_help(carried(frame.player()?));
    Some(row.showing(if names[*own].is_empty() { "Standard" } else { &names[*own] }))
}

/// A dial of the mission's difficulties, if it has more than one.
fn difficulty_row(all: &[Difficulty], chosen: Difficulty) -> Option<Row> {
    let all = Some(all).filter(|all| all.len() > 1)?;
    let own = all
        .iter()
        .position(|own| *own == chosen)
        .or(all.iter().position(|own| *own == Difficulty::Normal))?;
    let [before, after] =
        [-1, 1].map(|by| MenuCommand::SetDifficulty(all[super::turned(own, by, all.len())]));
    let row = Row::new("Difficulty", Choice::Turn(before, after));
    Some(row.with_help("Normal is the mission as its designer built it.").showing(all[own]))
}

pub fn page(session: &Session, surroundings: &Surroundings) -> Page {
    let mut page =
        page_of(&session.level.title, &surroundings.briefing(), session.frame(), session.loadouts.as_ref());
    let before_back = page.rows.len() - 1;
    let rows = [difficulty_row(&session.difficulties, session.difficulty), surroundings.skip_row()];
    page.rows.splice(before_back..before_back, rows.into_iter().flatten());
    page.rows.splice(1..1, aircraft_row(session));
    page
}

/// The page of a mission whose first `frame` this is.
pub(super) fn page_of(
    title: &str,
    briefing: &str,
    frame: &Frame,
    loadouts: Option<&(Vec<String>, usize)>,
) -> Page {
    let [own, enemy] = [Team::Blue, Team::Red].map(|team| forces(frame, team));
    let sides = if frame.aircraft.len() > 1 {
        format!("\n \nYour side: {own}\nKnown enemy: {enemy}")
    } else {
        String::new()
    };
    Page::new(
        title.to_uppercase(),
        shortened(briefing, LONGEST_BRIEFING) + &sides,
        [Row::new("Fly", MenuCommand::Resume)]
            .into_iter()
            .chain(loadout_row(frame, loadouts))
            .chain([Row::new("Back", Choice::Back)]),
    )
}

/// The map, and the objectives under it.
pub fn draw_map(
    map: &TacticalMap,
    frame: &Frame,
    level: &Level,
    units: crate::options::Units,
    size: Point,
    picture: &mut Picture,
) {
    let known =
        frame.story.objectives.iter().filter(|objective| !objective.hidden && objective.state == State::Open);
    let objectives = Vec::from_iter(known.take(MOST_OBJECTIVES));
    let list = LINE * objectives.len() as f32;
    let corner = Point::new(0.5 * (WIDTH + size.x - MAP), 0.5 * (size.y - MAP - list));
    picture.fill_box(corner - Point::repeat(10.0), Point::new(MAP + 20.0, MAP + list + 20.0), PANEL);
    map.draw(frame, level, units, (corner, MAP), picture);
    for (row, objective) in objectives.into_iter().enumerate() {
        draw_objective(
            objective,
            corner + Point::new(4.0, MAP + LINE * (row as f32 + 0.7)),
            MAP - 8.0,
            picture,
        );
    }
}
