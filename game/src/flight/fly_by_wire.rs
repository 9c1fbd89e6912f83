//! Turns the stick's rate commands into torque, inside the aircraft's limits.

use super::{Airframe, Controls, FlightState, aerodynamics::Airflow, state::inertia};
use crate::world::{
    GRAVITY_MPS2,
    geometry::{FORWARD, RIGHT, UP, Vec3},
};

/// The fin's pull on the nose, in radians a second for each radian of sideslip.
const WEATHERVANE: f64 = 2.0;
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
    let handling = &airframe.model.handling;
    let authority = airframe.authority(flow.speed_mps);
    let acceleration = force_n / airframe.stats.mass_kg - state.orientation.inverse() * UP * GRAVITY_MPS2;
    let path_swing = acceleration / flow.speed_mps.max(LEAST_TRACKED_SPEED_MPS);
    // The quickest approach to a limit that the aircraft's response can follow without overshoot.
    let gain = 0.25 / handling.response_s;

    let pitch_dps = if controls.pitch > 0.0 { handling.pitch_up_dps } else { handling.pitch_down_dps };
    let thrust_lift_n = flow.thrust_n * state.power * FORWARD.dot(&flow.lift_axis);
    let rate_to_reach = |load_g| {
        let room = airframe.angle_for_load(flow.speed_mps, load_g, thrust_lift_n) - flow.angle_of_attack;
        path_swing.dot(&flow.lift_axis) + gain * room
    };
    // The limits act whatever the authority. That is what drops a stalled nose.
    let fastest = 1.5 * handling.pitch_up_dps.max(handling.pitch_down_dps).to_radians();
    let pitch = (controls.pitch * pitch_dps.to_radians() * authority)
        .max(rate_to_reach(handling.min_g))
        .min(rate_to_reach(handling.max_g))
        .clamp(-fastest, fastest);

    let yaw =
        controls.yaw * handling.yaw_dps.to_radians() * authority + WEATHERVANE.min(gain) * flow.sideslip;
    // Rolling about the nose would turn angle of attack into sideslip, so roll about the path.
    let roll = controls.roll * handling.roll_dps.to_radians() * authority;
    let roll_axis = if flow.path_axis.z > 0.5 { flow.path_axis } else { FORWARD };

    let wanted = RIGHT * pitch - UP * yaw.clamp(-fastest, fastest) + roll_axis * roll;
    (wanted - state.angular_velocity) * (inertia(airframe.stats) / handling.response_s)
}
