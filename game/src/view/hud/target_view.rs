//! A small view of the target: what it is, how it lies, and which way it is turning.

use super::{Hud, at, panels::MARGIN};
use crate::view::{
    canvas::{Picture, Point},
    palette::{BACKING, CAUTION, HUD, TEXT, TEXT_FAINT},
    silhouette::Silhouette,
};
use boresight_sim::{
    frame::AircraftFrame,
    world::geometry::{Quat, UP, Vec3, across, unit_or},
};
use fyrox_ui::HorizontalAlignment::{Center, Left, Right};

pub const TARGET_VIEW: Point = Point::new(206.0, 140.0);
const RADIUS: f32 = 50.0;
/// A turn of fewer g than the first has no arrow. At the second the arrow is its longest.
const TURN_G: (f64, f64) = (0.3, 7.0);

/// How it is bending its path, in g.
fn turn_g(target: &AircraftFrame) -> Vec3 {
    let state = &target.state;
    across(state.orientation * UP * state.load_g - UP, state.course())
}

/// From the world's axes to those of a pilot who looks at the target with their own way up.
fn seen_from(own: &AircraftFrame, target: &AircraftFrame) -> Quat {
    let look = unit_or(target.state.position - own.state.position, own.state.nose());
    let up = unit_or(across(own.state.orientation * UP, look), -own.state.nose());
    Quat::face_towards(&look, &up).inverse()
}

pub fn draw(hud: &Hud, target: &AircraftFrame, silhouette: &Silhouette, picture: &mut Picture) {
    let (corner, view) = (at(hud.lens.size.x - MARGIN - TARGET_VIEW.x, MARGIN), seen_from(hud.own, target));
    let middle = corner + TARGET_VIEW * 0.5;
    picture.fill_box(corner, TARGET_VIEW, BACKING.with_new_alpha(170));
    silhouette.draw((view * target.state.orientation).cast(), (middle, RADIUS), TEXT, picture);
    picture.fitted(at(middle.x, corner.y + 12.0), Center, TARGET_VIEW.x - 16.0, 13.0, TEXT, &target.label());
    if target.is_surface() {
        return;
    }
    let (turn, foot) = (view * turn_g(target), corner + at(10.0, TARGET_VIEW.y - 12.0));
    if let Some(way) = (-turn.xy()).try_normalize(TURN_G.0).map(|way| way.cast::<f32>()) {
        let tip = middle + way * (24.0 + 26.0 * (turn.xy().norm() / TURN_G.1).min(1.0) as f32);
        let side = at(-way.y, way.x) * 6.0;
        picture.line(&[middle + way * 14.0, tip - way * 8.0], 2.4, CAUTION);
        picture.fill(&[tip, tip - way * 11.0 + side, tip - way * 11.0 - side], CAUTION);
    }
    let closing_mps = (view * (hud.own.state.velocity - target.state.velocity)).z;
    let (closing, unit) = hud.units.speed(closing_mps.abs());
    let words = format!(
        "{} {:.0} {unit}",
        if closing_mps < 0.0 { "opening" } else { "closing" },
        (closing / 10.0).round() * 10.0
    );
    picture.text(foot, Left, 12.0, HUD, words);
    picture.text(
        foot + at(TARGET_VIEW.x - 20.0, 0.0),
        Right,
        12.0,
        TEXT_FAINT,
        format!("{:.1} g", target.state.load_g.abs()),
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::world::geometry::{FORWARD, RIGHT};

    #[test]
    fn a_level_turn_to_the_right_seen_from_behind_points_right() {
        let own = crate::testing::opening_frame(1).aircraft.remove(0);
        let (mut own, mut target) = (own.clone(), own);
        (own.state.position, own.state.orientation) = (Vec3::zeros(), Quat::identity());
        // A level turn at 2 g is banked by 60°, and has √3 g left for turning.
        let lift = UP + RIGHT * 3f64.sqrt();
        (target.state.position, target.state.velocity, target.state.load_g) =
            (FORWARD * 900.0, FORWARD * 200.0, 2.0);
        target.state.orientation = Quat::face_towards(&FORWARD, &lift);
        assert!((seen_from(&own, &target) * turn_g(&target) - RIGHT * 3f64.sqrt()).norm() < 1e-6);
    }
}
