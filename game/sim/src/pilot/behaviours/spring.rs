//! A mass, spring and damper that pulls toward a moving rest point. Its pull becomes stick and
//! throttle and never moves the aircraft itself, so that always flies nose first.

use super::{Situation, steering::Manoeuvre};
use crate::{
    maths::Direction,
    stats::SpringStats,
    world::{
        GRAVITY_MPS2,
        geometry::{UP, Vec3, across, unit_or},
    },
};

const SLOWEST_STALLS: f64 = 1.5;
/// The acceleration along its path that is asked of the whole throttle, as a share of what the engine gives.
const THROTTLE_SPAN: f64 = 0.6;
const CRUISE_POWER: f64 = 0.3;

/// Where a spring is at rest, and how that point moves.
#[derive(Clone, Copy, Debug)]
pub struct Rest {
    pub position: Vec3,
    pub velocity: Vec3,
    pub acceleration: Vec3,
    /// The spring is never stretched so far that slowing at this rate would overshoot.
    pub braking_mps2: f64,
}

pub fn pull_toward(
    doing: &'static str,
    rest: Rest,
    spring: &SpringStats,
    situation: &Situation,
) -> Manoeuvre {
    let (state, airframe) = (situation.state, &situation.airframe);
    let (stretch, course, speed) = (rest.position - state.position, state.course(), state.speed_mps());

    let rest = Rest { velocity: rest.velocity - state.wind, ..rest };
    // The spring and the damper balance at this velocity through the air.
    let balanced = rest.velocity
        + (stretch * (spring.stiffness / spring.damping))
            .cap_magnitude((2.0 * rest.braking_mps2 * stretch.norm()).sqrt());
    let rate = spring.damping / spring.mass;
    // A pull backward is a reason to turn round, and not to stop.
    let turn = unit_or(across(balanced, course), state.canopy())
        * (course.angle_from(&balanced) * speed.min(balanced.norm()) * rate);
    let spare_g = (airframe.available_g(speed) - 1.0).max(0.3);
    let lift =
        across(turn.cap_magnitude(spare_g * GRAVITY_MPS2) + rest.acceleration + UP * GRAVITY_MPS2, course);
    let slowest = SLOWEST_STALLS
        * airframe.stall_speed_mps()
        * (rest.acceleration.norm() / GRAVITY_MPS2).max(1.0).sqrt();
    let along =
        (balanced.norm().max(slowest.min(rest.velocity.norm()).max(1.2 * airframe.stall_speed_mps()))
            - speed)
            * rate
            + (rest.acceleration + UP * GRAVITY_MPS2).dot(&course);
    let engine_mps2 = (airframe.thrust_n() / airframe.stats.mass_kg).max(0.1);
    let power = (CRUISE_POWER + along / (THROTTLE_SPAN * engine_mps2)).clamp(-1.0, 1.0);
    Manoeuvre { power, ..Manoeuvre::pulling(doing, lift, situation) }
}
