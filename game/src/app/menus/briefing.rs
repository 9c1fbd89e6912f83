//! What a mission is about, before it starts and while it is paused.

use super::{Choice, MenuCommand, Page, Row, Screen, page::WIDTH};
use crate::{
    app::{session::Session, surroundings::Surroundings},
    view::{
        canvas::{Picture, Point},
        hud::draw_objective,
        palette::{GOAL, PANEL, TEXT, team_color},
        text::shortened,
    },
};
use boresight_sim::{
    frame::{Frame, Sign, State},
    scripts::LONGEST_BRIEFING,
    world::{Ids, Team, geometry::Vec3, relief},
};
use fyrox_ui::HorizontalAlignment::{Center, Left};

const MAP: f32 = 440.0;
const LINE: f32 = 26.0;
const MOST_OBJECTIVES: usize = 8;
const MAP_POINTS: usize = 110;

/// "2 × fighter, 1 × bomber"
fn forces(frame: &Frame, team: Team) -> String {
    let mut kinds = Vec::from_iter(
        frame
            .aircraft
            .iter()
            .filter(|aircraft| aircraft.team == team && aircraft.score.in_the_fight())
            .map(|aircraft| &aircraft.aircraft),
    );
    kinds.sort();
    kinds
        .chunk_by(PartialEq::eq)
        .map(|same| format!("{} × {}", same.len(), same[0]))
        .reduce(|all, more| format!("{all}, {more}"))
        .unwrap_or("none in sight".into())
}

pub fn page(session: &Session, surroundings: &Surroundings) -> Page {
    let [own, enemy] = [Team::Blue, Team::Red].map(|team| forces(session.frame(), team));
    let sides = if session.frame().aircraft.len() > 1 {
        format!("\n \nYour side: {own}\nThe enemy: {enemy}")
    } else {
        String::new()
    };
    let text = shortened(&surroundings.briefing(), LONGEST_BRIEFING) + &sides;
    Page::new(
        session.level.title.to_uppercase(),
        text,
        [Row::new("Fly", MenuCommand::Resume), Row::new("Back", Choice::Back)],
    )
}

pub fn pause_page(surroundings: &Surroundings) -> Page {
    if let Some(replay_controls) = surroundings.session.and_then(|session| session.replay_controls.as_ref()) {
        let again = surroundings.can_restart.then(|| Row::new("Fly Again", MenuCommand::Restart));
        let rows = [Row::new("Main Menu", MenuCommand::MainMenu), Row::new("Quit", MenuCommand::Quit)];
        return Page::new(
            "REPLAY",
            shortened(&replay_controls.replay.title, 100),
            [Row::new("Resume", MenuCommand::Resume)]
                .into_iter()
                .chain(again)
                .chain(surroundings.headset_rows())
                .chain(rows),
        );
    }
    let rows = [Row::new("Restart", MenuCommand::Restart), Row::new("Options", Screen::Options)]
        .into_iter()
        .chain(surroundings.headset_rows())
        .chain([Row::new("Main Menu", MenuCommand::MainMenu), Row::new("Quit", MenuCommand::Quit)]);
    Page::new(
        "PAUSED",
        shortened(&surroundings.briefing(), if surroundings.wants_headset { 200 } else { 300 }),
        [Row::new("Resume", MenuCommand::Resume)].into_iter().chain(surroundings.retry_row()).chain(rows),
    )
}

/// The ground from above with north at the top, where everyone starts, and the objectives.
pub fn draw_map(session: &Session, size: Point, picture: &mut Picture) {
    let ground = &session.level.ground;
    let known = session
        .frame()
        .story
        .objectives
        .iter()
        .filter(|objective| !objective.hidden && objective.state == State::Open);
    let objectives = Vec::from_iter(known.take(MOST_OBJECTIVES));
    let list = LINE * objectives.len() as f32;
    let corner = Point::new(0.5 * (WIDTH + size.x - MAP), 0.5 * (size.y - MAP - list));
    picture.fill_box(corner - Point::repeat(10.0), Point::new(MAP + 20.0, MAP + list + 20.0), PANEL);
    let colors = relief(ground, MAP_POINTS);
    let point = |column: usize, row: usize| {
        (
            corner + Point::new(column as f32, row as f32) * (MAP / (MAP_POINTS - 1) as f32),
            colors[row * MAP_POINTS + column],
        )
    };
    for (column, row) in (1..MAP_POINTS).flat_map(|row| (1..MAP_POINTS).map(move |column| (column, row))) {
        picture.shade(&[
            point(column - 1, row - 1),
            point(column, row - 1),
            point(column, row),
            point(column - 1, row),
        ]);
    }
    let boundary = &session.level.boundary;
    let (centre, span_m) = match ground.size_m() {
        size_m if size_m.min() > 0.0 => (ground.origin + size_m * 0.5, size_m),
        size_m => (boundary.centre.xz(), size_m.add_scalar(2.0 * boundary.radius_m)),
    };
    let place = |position: Vec3| {
        corner
            + ((centre - position.xz()).component_div(&span_m))
                .map(|share| (share as f32 + 0.5).clamp(0.02, 0.98) * MAP)
    };
    picture.text(corner + Point::new(0.5 * MAP, 14.0), Center, 14.0, TEXT, "N");
    ground.runways.iter().for_each(|strip| {
        picture.line(&[0.0, strip.length_m].map(|along_m| place(strip.point(along_m, 0.0))), 3.0, TEXT)
    });
    for (row, objective) in objectives.into_iter().enumerate() {
        draw_objective(
            objective,
            corner + Point::new(4.0, MAP + LINE * (row as f32 + 0.7)),
            MAP - 8.0,
            picture,
        );
        let members = |group: &Ids| {
            session.frame().aircraft[group.clone()].iter().find(|member| member.score.in_the_fight())
        };
        let mark = match &objective.sign {
            Some(Sign::Runway(strip)) => Some((strip.point(0.5 * strip.length_m, 0.0), 0.5 * strip.length_m)),
            Some(Sign::Zones(area, _)) => Some((area.centre, area.radius_m)),
            Some(Sign::Destroy(group) | Sign::Protect(group)) => {
                members(group).map(|leader| (leader.state.position, 0.0))
            }
            None => None,
        };
        mark.into_iter().for_each(|(centre, radius_m)| {
            picture.circle(
                place(centre),
                (MAP * (radius_m / span_m.x) as f32).clamp(16.0, 0.4 * MAP),
                2.0,
                GOAL,
            )
        });
    }
    for aircraft in session.frame().aircraft.iter().rev().filter(|aircraft| aircraft.score.in_the_fight()) {
        if aircraft.is_surface() {
            let corner = place(aircraft.state.position) - Point::repeat(3.5);
            picture.fill_box(corner, Point::repeat(7.0), team_color(aircraft.team));
            picture.frame(corner, Point::repeat(7.0), 0.8, TEXT);
            continue;
        }
        let (at, ahead) =
            (place(aircraft.state.position), (-aircraft.state.course().xz()).cast::<f32>() * 9.0);
        let side = Point::new(-ahead.y, ahead.x) * 0.7;
        let outline = [at + ahead, at - ahead + side, at - ahead - side, at + ahead];
        picture.fill(&outline[..3], team_color(aircraft.team));
        picture.line(&outline, 1.0, TEXT);
        if aircraft.player {
            picture.text(at + Point::x() * 16.0, Left, 16.0, TEXT, "You");
        }
    }
}
