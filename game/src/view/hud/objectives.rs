//! The list of objectives, and the marks on what they are about.

use super::{
    Hud, at,
    markers::{arrow, range_text},
};
use crate::view::{
    canvas::{Caption, Picture, Point, Topic},
    palette::{BACKING, CAUTION, DANGER, GOAL, HUD, TEXT, TEXT_FAINT},
    text::clock,
};
use boresight_sim::{
    frame::{Frame, ObjectiveFrame, Sign, State},
    world::{Area, Ids, Shape},
};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::{Left, Right};

const WIDTH: f32 = 318.0;
const LINE: f32 = 22.0;
const MOST_LISTED: usize = 6;
const ARROW: (Topic, f32) = (Topic::Objective, 225.0);
const HURRY_S: f64 = 20.0;

/// Those that the player is told of, with the most pressing first.
pub fn listed_objectives(frame: &Frame) -> Vec<&ObjectiveFrame> {
    let mut shown = Vec::from_iter(
        frame
            .story
            .objectives
            .iter()
            .filter(|objective| !objective.hidden && objective.state != State::Waiting),
    );
    shown.sort_by_key(|objective| (objective.state != State::Open, !objective.primary));
    shown
}

/// Those that the most pressing objective of that kind wants destroyed.
pub fn group_to_destroy(frame: &Frame) -> Option<&Ids> {
    listed_objectives(frame).into_iter().find_map(|objective| match &objective.sign {
        Some(Sign::Destroy(group)) => Some(group),
        _ => None,
    })
}

pub fn draw_marks(hud: &Hud, picture: &mut Picture) {
    for (index, sign) in
        listed_objectives(hud.frame).iter().filter_map(|objective| objective.sign.as_ref()).enumerate()
    {
        // One arrow says where to go. More would only crowd the sight.
        let leads = index == 0;
        match sign {
            Sign::Destroy(group) => mark_group(hud, group, "DESTROY", leads, picture),
            Sign::Protect(group) => mark_group(hud, group, "PROTECT", leads, picture),
            Sign::Runway(_) => {}
            Sign::Zones(next, after) => {
                after.iter().for_each(|area| outline(hud, area, 1.2, GOAL.with_new_alpha(130), picture));
                mark_zone(hud, next, leads, picture);
            }
        }
    }
}

pub fn list_height(frame: &Frame) -> f32 {
    match listed_objectives(frame).len().min(MOST_LISTED) + usize::from(frame.story.score().is_some()) {
        0 => 0.0,
        rows => LINE * rows as f32 + 10.0,
    }
}

pub fn draw_list(hud: &Hud, picture: &mut Picture) {
    picture.fill_box(at(22.0, 22.0), at(WIDTH, list_height(hud.frame)), BACKING.with_new_alpha(150));
    let mut left = at(32.0, 38.0);
    for objective in listed_objectives(hud.frame).into_iter().take(MOST_LISTED) {
        draw_objective(objective, left, WIDTH - 20.0, picture);
        left.y += LINE;
    }
    if let Some(score) = hud.frame.story.score() {
        picture.text(left, Left, 15.0, CAUTION, "SCORE");
        picture.text(left + at(WIDTH - 20.0, 0.0), Right, 15.0, CAUTION, score.to_string());
    }
}

/// A box that is ticked or crossed, the title, and how it stands. `left` is the middle of the line's left end.
pub fn draw_objective(objective: &ObjectiveFrame, left: Point, width: f32, picture: &mut Picture) {
    let stroke = |points: &[(f32, f32)]| Vec::from_iter(points.iter().map(|(x, y)| left + at(*x, *y)));
    let color = match objective.state {
        State::Done => {
            picture.line(&stroke(&[(0.0, 0.0), (4.0, 4.0), (11.0, -5.0)]), 2.2, HUD);
            HUD
        }
        State::Failed => {
            [1.0, -1.0].into_iter().for_each(|slope| {
                picture.line(&stroke(&[(1.0, -4.5 * slope), (10.0, 4.5 * slope)]), 2.2, DANGER)
            });
            DANGER
        }
        State::Open | State::Waiting => {
            picture.frame(
                left + at(0.5, -5.0),
                at(10.0, 10.0),
                1.2,
                if objective.primary { GOAL } else { TEXT_FAINT },
            );
            if objective.primary { TEXT } else { TEXT_FAINT }
        }
    };
    let figures = objective
        .count
        .map(|(count, of)| format!("{count}/{of}"))
        .into_iter()
        .chain(objective.left_s.map(|left_s| clock(left_s.ceil())));
    let figures = Vec::from_iter(figures).join("  ");
    let title =
        if objective.primary { objective.title.clone() } else { format!("Bonus: {}", objective.title) };
    picture.fitted(
        left + at(19.0, 0.0),
        Left,
        width - 24.0 - 8.0 * figures.len() as f32,
        13.0,
        color,
        &title,
    );
    picture.text(
        left + at(width, 0.0),
        Right,
        13.0,
        if objective.left_s.is_some_and(|left_s| left_s < HURRY_S) { CAUTION } else { color },
        figures,
    );
}

/// A ring round each, and if it `leads` a word under the nearest.
fn mark_group(hud: &Hud, group: &Ids, word: &str, leads: bool, picture: &mut Picture) {
    let members = hud.frame.aircraft[group.clone()]
        .iter()
        .filter(|member| member.is_known_to(hud.own.team) && member.id != hud.own.id);
    // The target has its box, and would be lost among rings.
    let others = members.clone().filter(|member| hud.own.controls.target != Some(member.id));
    for seen in others.filter_map(|member| hud.lens.visible(member.state.position)) {
        picture.circle(
            seen,
            if leads { 15.0 } else { 11.0 },
            1.4,
            GOAL.with_new_alpha(if leads { 255 } else { 140 }),
        );
    }
    let Some(nearest) =
        members.min_by_key(|member| (member.state.position - hud.own.state.position).norm() as u64)
    else {
        return;
    };
    let (position, is_target) = (nearest.state.position, hud.own.controls.target == Some(nearest.id));
    match hud.lens.visible(position) {
        // The target's own caption has its range.
        Some(seen) if leads && !is_target => {
            let words = format!("{word} {}", range_text(hud, position));
            picture.caption(Caption::new(Topic::Objective, seen, at(0.0, 18.0), GOAL, words));
        }
        None if leads && !is_target => arrow(hud, position, ARROW, GOAL, picture),
        _ => {}
    }
}

fn mark_zone(hud: &Hud, area: &Area, leads: bool, picture: &mut Picture) {
    let heart = area.heart(hud.own.state.position.y);
    match area.shape {
        Shape::Gate => outline(hud, area, 3.5, GOAL, picture),
        // A whole cylinder or sphere would be a cage of lines, so only the level that matters is drawn.
        _ => outline(hud, &area.level_through(heart), 1.3, GOAL.with_new_alpha(170), picture),
    }
    match hud.lens.visible(heart) {
        Some(seen) => {
            picture.line(
                &[at(-6.0, -5.0), at(0.0, 5.0), at(6.0, -5.0), at(-6.0, -5.0)].map(|corner| seen + corner),
                1.8,
                GOAL,
            );
            picture.caption(Caption::new(
                Topic::Objective,
                seen,
                at(0.0, 10.0),
                GOAL,
                range_text(hud, heart),
            ));
        }
        None if leads => arrow(hud, heart, ARROW, GOAL, picture),
        None => {}
    }
}

fn outline(hud: &Hud, area: &Area, width: f32, color: Color, picture: &mut Picture) {
    let on_screen =
        |point| hud.lens.point(point).filter(|seen: &Point| seen.abs().max() < 8.0 * hud.lens.size.x);
    for line in area.outline() {
        let seen = Vec::from_iter(line.into_iter().map(on_screen));
        seen.split(Option::is_none)
            .for_each(|run| picture.line(&Vec::from_iter(run.iter().flatten().copied()), width, color));
    }
}
