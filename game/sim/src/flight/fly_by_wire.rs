//! Turns the stick's rate commands into torque, inside the aircraft's limits.

use super::{Airframe, Controls, FlightState, aerodynamics::Airflow, state::inertia};
use crate::world::{
    GRAVITY_MPS2,
    geometry::{FORWARD, UP, Vec3, across},
};

/// The fin's pull on the nose, in radians a second for each radian of sideslip.
const WEATHERVANE: f64 = 2.0;
/// The limiter is quicker than any pilot's response, and its gain the highest that cannot overshoot.
const LIMITER_RESPONSE_S: f64 = 0.025;
const LIMITER_GAIN: f64 = 0.25 / LIMITER_RESPONSE_S;
/// It aims this far inside the g limits, to leave room for its own lag.
pub(super) const LIMITER_MARGIN_G: f64 = 0.15;
/// Below this the flight path swings too wildly for the nose to follow.
const LEAST_TRACKED_SPEED_MPS: f64 = 20.0;

/// The torque in newton-metres that brings the turn rates to those the controls ask for.
pub(super) fn torque(
    airframe: &Airframe,
    flow: &Airflow,
    state: &FlightState,
    force_n: Vec3,
    controls: Controls,
) -> Vec3 {
    let handling = &airframe.handling;
    let authority = airframe.authority(flow.speed_mps);
    let acceleration = force_n / airframe.stats.mass_kg - state.orientation.inverse() * UP * GRAVITY_MPS2;
    let path_swing = acceleration / flow.speed_mps.max(LEAST_TRACKED_SPEED_MPS);

    // The limits act whatever the authority. That is what drops a stalled nose.
    let fastest = 1.5 * handling.pitch_up_dps.max(handling.pitch_down_dps).to_radians();
    let thrust_lift_n = flow.thrust_n * state.power * FORWARD.dot(&flow.lift_axis);
    // Pitch is about the axis that changes the angle of attack alone, even in a sideslip.
    let pitch_rate = state.angular_velocity.dot(&flow.side_axis);
    let pitch_to_reach = |angle: f64| {
        let rate = path_swing.dot(&flow.lift_axis) + (angle - flow.angle_of_attack) * LIMITER_GAIN;
        (rate.clamp(-fastest, fastest) - pitch_rate) * (1.0 / LIMITER_RESPONSE_S)
    };
    let limit = |load_g| pitch_to_reach(airframe.angle_for_load(flow.speed_mps, load_g, thrust_lift_n));
    let pitch_dps = handling.pitch_dps(controls.pitch);
    let wanted = (controls.pitch * pitch_dps.to_radians() * authority - pitch_rate) / handling.response_s;
    // Where the limits lie on each side of no angle of attack, only one of them needs finding.
    let (least_g, most_g) = (handling.min_g + LIMITER_MARGIN_G, handling.max_g - LIMITER_MARGIN_G);
    let pitch = match airframe.has_no_lift_at_no_angle() && least_g <= 0.0 {
        true if wanted > pitch_to_reach(0.0) => wanted.min(limit(most_g)),
        true => wanted.max(limit(least_g)),
        false => wanted.max(limit(least_g)).min(limit(most_g)),
    };

    let weathervane = WEATHERVANE.min(0.25 / handling.response_s) * flow.sideslip;
    let yaw_rate =
        (controls.yaw * handling.yaw_dps.to_radians() * authority + weathervane).clamp(-fastest, fastest);
    // Rolling about the nose would turn angle of attack into sideslip, so roll about the path.
    let roll_rate = controls.roll * handling.roll_dps.to_radians() * authority;
    let roll_axis = if flow.path_axis.z > 0.5 { flow.path_axis } else { FORWARD };
    let roll_and_yaw = across(roll_axis * roll_rate - UP * yaw_rate - state.angular_velocity, flow.side_axis)
        / handling.response_s;

    (flow.side_axis * pitch + roll_and_yaw) * inertia(airframe.stats)
}
