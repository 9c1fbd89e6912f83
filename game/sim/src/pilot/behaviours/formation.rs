use super::{
    Situation,
    spring::{Rest, pull_toward},
    steering::Manoeuvre,
};
use crate::{
    stats::SpringStats,
    world::{
        Contact,
        geometry::{FORWARD, Quat, UP, across, facing, turn_toward, unit_or},
    },
};

/// For a pilot whose file has no spring of its own.
pub const USUAL_SPRING: SpringStats = SpringStats { mass: 1.0, stiffness: 0.6, damping: 1.6 };
/// Radians a second at which the formation comes upright again after a loop.
const RIGHTING: f64 = 0.2;
const BRAKING_MPS2: f64 = 2.5;
/// It is out of its place at about this distance.
const ASTRAY_M: f64 = 80.0;
const MOST_STEPS: usize = 12;

/// The distance between two of a flight that keeps them safely apart.
pub fn step_m(situation: &Situation) -> f64 {
    2.0 * situation.loadout.radius_m + 10.0
}

/// Holds a slot beside a leader. The slot stays level when the leader banks, so no roll flings it about.
#[derive(Clone, Copy, Debug, Default)]
pub struct HoldFormation {
    axes: Option<Quat>,
}

impl HoldFormation {
    pub fn hold(
        &mut self,
        leader: &Contact,
        spring: &SpringStats,
        situation: &Situation,
    ) -> Option<Manoeuvre> {
        let air_velocity = situation.air_velocity_of(leader);
        let course = unit_or(air_velocity, leader.orientation * FORWARD);
        let upright = facing(course) * UP;
        let carried = self.axes.map_or(upright, |axes| unit_or(across(axes * UP, course), upright));
        let axes = *self.axes.insert(Quat::face_towards(
            &course,
            &turn_toward(carried, upright, RIGHTING * situation.elapsed_s),
        ));
        let offset = axes * (situation.flight_place?.slot - leader.flight_place?.slot);
        let turn_rate = course.cross(&leader.acceleration) / air_velocity.norm().max(1.0);
        // Out of its place, each keeps to a height of its own, so that none cuts through another.
        let astray = ((leader.position + offset - situation.state.position).xz().norm() / ASTRAY_M - 0.25)
            .clamp(0.0, 1.0);
        let raised_m = if astray > 0.0 {
            astray * step_m(situation) * situation.rank().min(MOST_STEPS) as f64
        } else {
            0.0
        };
        let rest = Rest {
            position: leader.position + offset + UP * raised_m,
            velocity: leader.velocity + turn_rate.cross(&offset),
            acceleration: leader.acceleration + turn_rate.cross(&turn_rate.cross(&offset)),
            braking_mps2: BRAKING_MPS2,
        };
        Some(pull_toward("in formation", rest, spring, situation))
    }
}
