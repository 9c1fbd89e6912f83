//! The sprites that move with what they belong to: flames, tracers, dots and shadows.

use super::sprites::Sprite;
use crate::view::{camera::Viewpoint, models::Fittings};
use boresight_sim::{
    frame::{AircraftFrame, Frame},
    weapons::Shot,
    world::{
        Ground, TICK,
        geometry::{FORWARD, RIGHT, UP, Vec3, across},
    },
};

/// Beyond this an aircraft's model is under a pixel across, and a dot stands in for it.
const DOT_BEYOND_M: f64 = 1200.0;
/// A shadow has faded out this far from its aircraft.
const SHADOW_REACH_M: f64 = 400.0;
/// A shadow is strokes from one point to another in the aircraft's own radii, with a width.
const SILHOUETTE: [([f64; 2], [f64; 2], f64); 4] = [
    ([0.0, 1.4], [0.0, -1.3], 0.26),
    ([0.2, 0.1], [1.1, -0.3], 0.36),
    ([-0.2, 0.1], [-1.1, -0.3], 0.36),
    ([-0.45, -1.3], [0.45, -1.3], 0.22),
];

pub fn light(position: Vec3, stretch: Vec3, radius_m: f64, color: [f32; 4]) -> Sprite {
    Sprite { position, stretch, radius_m, color: color.into(), glow: 1.0, hardness: 1.3, lying_on: None }
}

pub fn tracer(round: &Shot, frame: &Frame) -> Sprite {
    // The eye follows the shooter, so the streak lies along the round's motion relative to it.
    let stretch = (round.velocity - frame.aircraft[round.id.shooter.0].state.velocity) * (0.7 * TICK);
    // A slow round is a fat one.
    let radius_m = (1.6 - 0.15 * stretch.norm()).max(0.32);
    light(round.position + stretch * 1.5, stretch, radius_m, [1.0, 0.62, 0.2, 1.0])
}

pub fn missile_flame(missile: &Shot) -> Sprite {
    let back = -missile.velocity.normalize();
    light(missile.position + back * 3.0, back * 1.4, 0.7, [1.0, 0.8, 0.45, 1.0])
}

pub fn aircraft_glows(
    aircraft: &AircraftFrame,
    fittings: &Fittings,
    seconds: f64,
    view: Viewpoint,
    sprites: &mut Vec<Sprite>,
) {
    let state = &aircraft.state;
    let burn = state.reheat() * (1.0 + 0.12 * (seconds * 70.0).sin());
    for exhaust in fittings.afterburners.iter().map(|exhaust| state.point(*exhaust)) {
        let back = -state.nose();
        sprites.push(light(
            exhaust + back * 0.1,
            Vec3::zeros(),
            0.45,
            [1.0, 0.45, 0.15, 0.6 * state.power as f32],
        ));
        for (along, radius, color) in [
            (0.5, 0.55, [1.0, 0.72, 0.3, 0.6]),
            (1.4, 0.42, [1.0, 0.62, 0.22, 0.5]),
            (2.3, 0.28, [1.0, 0.55, 0.2, 0.4]),
        ] {
            sprites
                .push(light(exhaust + back * (along * burn), back * (0.6 * burn), radius, color).faded(burn));
        }
    }
    for (hub, axis, radius_m) in fittings.propellers.iter().filter(|_| !state.systems.engine_off) {
        let blur = light(state.point(*hub), Vec3::zeros(), *radius_m, [0.2, 0.2, 0.2, 0.3]);
        sprites.push(Sprite { glow: 0.0, hardness: 9.0, lying_on: Some(state.orientation * axis), ..blur });
    }
    let far = (state.position - view.position).norm() / DOT_BEYOND_M - 1.0;
    if far > 0.0 {
        let dot = Sprite {
            glow: 0.0,
            hardness: 2.0,
            ..light(
                state.position,
                Vec3::zeros(),
                0.0022 * (far + 1.0) * DOT_BEYOND_M,
                [0.06, 0.07, 0.1, 0.95],
            )
        };
        sprites.push(dot.faded(far));
    }
}

pub fn flare(flare: &Shot) -> [Sprite; 2] {
    [(1.3, [1.0, 0.95, 0.8, 1.0]), (4.5, [1.0, 0.55, 0.25, 0.35])]
        .map(|(radius_m, color)| light(flare.position, Vec3::zeros(), radius_m, color))
}

pub fn muzzle_flash(muzzle: Vec3, nose: Vec3) -> Sprite {
    light(muzzle + nose * 0.7, nose * 0.6, 0.3, [1.0, 0.8, 0.4, 0.8])
}

/// The unit vector out of the ground under `spot`.
pub fn ground_normal(spot: Vec3, ground: &Ground) -> Vec3 {
    let fall = |way: Vec3| way * (ground.height_m(spot - way * 4.0) - ground.height_m(spot + way * 4.0));
    (fall(RIGHT) + fall(FORWARD) + UP * 8.0).normalize()
}

/// The shadow of a low aircraft, under a `sun` that counts as fairly high so that it stays near.
pub fn shadow(
    aircraft: &AircraftFrame,
    fittings: &Fittings,
    sun: Vec3,
    ground: &Ground,
) -> Option<[Sprite; 4]> {
    let (state, sun) = (&aircraft.state, Vec3::new(sun.x, sun.y.max(0.6), sun.z).normalize());
    let share = ground.first_hit(state.position, state.position - sun * SHADOW_REACH_M)?;
    let spot = state.position - sun * (share * SHADOW_REACH_M);
    let normal = ground_normal(spot, ground);
    let cast = |[right, forward]: [f64; 2]| {
        across(state.orientation * (RIGHT * right + FORWARD * forward), normal) * fittings.radius_m
    };
    Some(SILHOUETTE.map(|(from, to, width)| Sprite {
        position: spot + normal * (0.08 + 2.0 * share).min(0.6) + (cast(from) + cast(to)) * 0.5,
        stretch: (cast(to) - cast(from)) * 0.5,
        radius_m: width * fittings.radius_m,
        color: [0.02, 0.04, 0.08, 0.55 * (1.0 - share as f32)].into(),
        glow: 0.0,
        hardness: 3.0,
        lying_on: Some(normal),
    }))
}
