//! The hands of whoever flies a drone.

use super::Situation;
use crate::{
    flight::{Controls, Hoverer},
    maths::Direction,
    world::geometry::{FORWARD, RIGHT, UP, Vec3, across, unit_or},
};

/// Turn rate asked for, for each radian still to go.
const TURN_GAIN: f64 = 5.0;
/// Time allowed to reach a wanted velocity.
const SETTLING_S: f64 = 0.18;

/// Turns the nose toward `aim`, upright, and thrusts whichever way gives `velocity`.
pub fn hover(aim: Vec3, velocity: Vec3, situation: &Situation<Hoverer>) -> Controls {
    let (state, hoverer) = (situation.state, situation.airframe);
    let (own, model) = (state.orientation.inverse(), hoverer.model);
    let stick = TURN_GAIN.min(0.4 / model.response_s) / model.turn_dps.to_radians();
    let turn = unit_or(across(own * aim, FORWARD), RIGHT) * (state.nose().angle_from(&aim) * stick);
    let force_n = own
        * ((velocity - state.velocity) / SETTLING_S + state.air_velocity() / model.coast_s)
        * hoverer.stats.mass_kg;
    let side = force_n / model.side_thrust_n.max(f64::EPSILON);
    // Scaled as one, so that a thruster at its limit does not bend the push.
    let limit = side.xy().amax().max(-side.z).max(1.0);
    Controls {
        pitch: turn.y,
        yaw: turn.dot(&RIGHT),
        roll: (own * UP).dot(&RIGHT) * stick,
        throttle: force_n.z / model.thrust_n.max(f64::EPSILON) / limit,
        airbrake: -side.z / limit,
        sideways: side.dot(&RIGHT) / limit,
        vertical: side.y / limit,
        ..Controls::default()
    }
    .clamped()
}
