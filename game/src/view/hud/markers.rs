//! Marks on other aircraft and on missiles, and arrows to those out of sight.

use super::{Hud, LINE, at, layout::arrow_squeeze};
use crate::view::{
    canvas::{Caption, Patch, Picture, Point, Topic},
    palette::{CAUTION, DANGER, HUD, TEXT, team_color},
};
use boresight_sim::{
    frame::{AircraftFrame, ShotAdvice},
    world::geometry::Vec3,
};
use fyrox::core::color::Color;

const BOX: f32 = 16.0;
const TARGET_ARROW_REACH: f32 = 185.0;
const MISSILE_ARROW_REACH: f32 = 140.0;
/// The reticle appears when a round would arrive within this time.
const RETICLE_S: f64 = 1.8;

pub fn draw(hud: &Hud, picture: &mut Picture) {
    let target = hud.target();
    let others = (hud.frame.aircraft.iter()).filter(|other| {
        other.is_known_to(hud.own.team)
            && other.id != hud.own.id
            && target.is_none_or(|target| target.id != other.id)
    });
    others.for_each(|other| bystander(hud, other, picture));
    if let Some(target) = target {
        mark_target(hud, target, picture);
    }
    seeker(hud, picture);
    shot_advice(hud, picture);
    bombsight(hud, picture);
    if let Some(aim) = hud.aim.and_then(|aim| hud.along(aim)) {
        picture.circle(aim, 17.0, 1.3, TEXT);
    }
    for missile in hud.frame.missiles_chasing(hud.own.id) {
        arrow(hud, missile.position, (Topic::Threat, MISSILE_ARROW_REACH), DANGER, picture);
        if let Some(seen) = hud.lens.visible(missile.position) {
            ring(seen, 9.0, 2.0, DANGER, picture);
        }
    }
    if hud.own.instruments.boundary_left_s.is_some() {
        arrow(hud, hud.centre, (Topic::Threat, 100.0), TEXT, picture);
    }
}

pub fn range_text(hud: &Hud, point: Vec3) -> String {
    hud.units.range((point - hud.own.state.position).norm())
}

/// A friend wears a chevron, an enemy a diamond, and a surface unit a bracket.
fn bystander(hud: &Hud, other: &AircraftFrame, picture: &mut Picture) {
    let Some(seen) = hud.lens.visible(other.state.position) else { return };
    if other.team != hud.own.team && !other.is_surface() {
        picture.keep_clear(Patch::square(seen, 8.0));
    }
    let outline: &[Point] = match other.team == hud.own.team {
        _ if other.is_surface() => &[at(-7.0, -1.0), at(-7.0, 6.0), at(7.0, 6.0), at(7.0, -1.0)],
        true => &[at(-7.0, -16.0), at(0.0, -9.0), at(7.0, -16.0)],
        false => &[at(0.0, -10.0), at(10.0, 0.0), at(0.0, 10.0), at(-10.0, 0.0), at(0.0, -10.0)],
    };
    picture.line(
        &outline.iter().map(|corner| seen + corner).collect::<Vec<_>>(),
        2.0,
        team_color(other.team),
    );
}

pub fn target_box(seen: Point, color: Color, picture: &mut Picture) {
    picture.frame(seen - at(BOX, BOX), at(BOX, BOX) * 2.0, LINE, color);
    picture.keep_clear(Patch::square(seen, BOX));
}

fn mark_target(hud: &Hud, target: &AircraftFrame, picture: &mut Picture) {
    let position = target.state.position;
    let color = if hud.own.instruments.locked { DANGER } else { CAUTION };
    let Some(seen) = hud.lens.visible(position) else {
        arrow(hud, position, (Topic::Target, TARGET_ARROW_REACH), color, picture);
        return;
    };
    target_box(seen, color, picture);
    let range = Caption::new(Topic::Target, seen, at(0.0, -BOX - 12.0), TEXT, range_text(hud, position));
    picture.caption(range.under(TEXT, &target.name));
    if target.health < 1.0 {
        picture.fill_box(seen + at(-BOX, -BOX - 7.0), at(2.0 * BOX * target.health as f32, 3.0), color);
    }

    let lead = hud.own.instruments.gun_lead.filter(|lead| lead.seconds < RETICLE_S);
    if let Some(reticle) = lead.and_then(|lead| hud.along(lead.direction)) {
        ring(reticle, 11.0, 2.0, HUD, picture);
        picture.circle(reticle, 1.0, 2.0, HUD);
        if let Some(toward) = (seen - reticle).try_normalize(11.0) {
            picture.line(&[reticle + toward * 11.0, seen], 1.2, HUD);
        }
    }
}

/// Where a bomb would land, on a line from the flight path. Out of sight, only the line shows.
fn bombsight(hud: &Hud, picture: &mut Picture) {
    let own = &hud.own.state;
    let Some(impact) = hud
        .own
        .instruments
        .bomb_impact
        .filter(|_| hud.target().is_none_or(AircraftFrame::is_surface) && !hud.own.instruments.locked)
    else {
        return;
    };
    let Some((path, mark)) = hud.lens.direction(own.course()).zip(hud.lens.point(impact)) else { return };
    let Some(way) = (mark - path).try_normalize(30.0) else { return };
    match hud.lens.visible(impact) {
        Some(_) => {
            picture.line(&[path + way * 16.0, mark - way * 13.0], 1.2, HUD);
            ring(mark, 13.0, 2.2, HUD, picture);
            picture.circle(mark, 1.0, 2.2, HUD);
            picture.caption(Caption::new(Topic::Weapon, mark, at(18.0, 0.0), HUD, "BOMB"));
        }
        None => {
            picture.line(&[path + way * 16.0, path + way * hud.lens.size.x], 1.0, HUD.with_new_alpha(140))
        }
    }
}

/// Under the target's box, whether the chosen weapon would hit it.
fn shot_advice(hud: &Hud, picture: &mut Picture) {
    let instruments = &hud.own.instruments;
    let Some((seen, advice)) =
        hud.target().and_then(|target| hud.lens.visible(target.state.position)).zip(instruments.shot)
    else {
        return;
    };
    let (words, color): (String, _) = match advice {
        ShotAdvice::WrongWeapon => ("WRONG WEAPON".into(), CAUTION),
        ShotAdvice::TooFar(reach_m) => (format!("REACH {}", hud.units.range(reach_m)), TEXT),
        ShotAdvice::RadarOff => ("ITS RADAR IS OFF".into(), CAUTION),
        ShotAdvice::InReach => ("IN REACH".into(), HUD),
    };
    picture.caption(Caption::new(Topic::Weapon, seen, at(0.0, 30.0), color, words));
}

fn seeker(hud: &Hud, picture: &mut Picture) {
    let own = hud.own;
    let Some(seen) = own.instruments.seeker.and_then(|seeker| hud.along(own.state.orientation * seeker))
    else {
        return;
    };
    if own.instruments.locked {
        ring(seen, 26.0, 2.6, DANGER, picture);
        picture.caption(Caption::new(Topic::Weapon, seen, at(0.0, 30.0), DANGER, "LOCK"));
    } else {
        picture.circle(seen, 34.0, 1.2, HUD.with_new_alpha(170));
    }
}

/// A circle that no caption covers.
fn ring(centre: Point, radius: f32, width: f32, color: Color, picture: &mut Picture) {
    picture.circle(centre, radius, width, color);
    picture.keep_clear(Patch::square(centre, radius));
}

/// An arrowhead `reach` from the middle of the screen, pointing the way to turn, with the range.
pub fn arrow(hud: &Hud, point: Vec3, (topic, reach): (Topic, f32), color: Color, picture: &mut Picture) {
    let out = hud.lens.bearing(point);
    let (base, side) =
        (hud.middle() + (out * reach).component_mul(&arrow_squeeze(hud.lens.size)), at(-out.y, out.x) * 9.0);
    let corners = [base + side, base + out * 22.0, base - side, base + side];
    picture.line(&corners, 1.0, color);
    picture.fill(&corners[..3], color);
    let middle = base + out * 10.0;
    picture.keep_clear(Patch::square(middle, 11.0));
    picture.caption(Caption::new(topic, middle, out * -17.0, color, range_text(hud, point)));
}
