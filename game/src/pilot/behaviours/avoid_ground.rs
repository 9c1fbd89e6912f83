//! Flies a pull-out in its head, in the aircraft that it really has, and pulls up for real when
//! that one only just clears the ground, or an obstacle.

use super::{Situation, steering::Manoeuvre};
use crate::world::{
    GRAVITY_MPS2, TICK,
    geometry::{Quat, UP, Vec3, across, unit_or},
};

const PROBE_STEP_S: f64 = 0.4;
/// The probe looks at least this far ahead, and on until the dive has ended.
const PROBE_S: f64 = 8.0;
const LONGEST_PROBE_S: f64 = 40.0;
/// The share of the available g that the probe counts on.
const PULL_MARGIN: f64 = 0.8;
/// Time for the g to build once the wings are level.
const ONSET_S: f64 = 0.7;
const STEEPEST_CLIMB: f64 = 0.6;
/// The sine of a dive from which a pull-out could face any way.
const STEEP_DIVE: f64 = -0.7;
/// It keeps this share of its ground clearance from an obstacle.
const OBSTACLE_ROOM: f64 = 0.3;
const HOLD_S: f64 = 0.6;
/// Ways round ground that it cannot climb over, in radians from its course.
const DETOURS: [f64; 4] = [-0.6, 0.6, -1.3, 1.3];
/// The player is warned only when a pull-out begun now would be this close.
const WARNING_CLEARANCE_M: f64 = 30.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct AvoidGround {
    left_s: f64,
}

impl AvoidGround {
    pub fn react(&mut self, clearance_m: f64, situation: &Situation) -> Option<Manoeuvre> {
        let ahead = situation.level_course();
        let lowest = lowest_clearance_m(situation, ahead, clearance_m);
        let threatened = lowest < clearance_m || may_turn_into_ground(situation, clearance_m);
        self.left_s = if threatened { HOLD_S } else { self.left_s - TICK };
        if self.left_s <= 0.0 {
            return None;
        }
        let (state, airframe) = (situation.state, &situation.airframe);
        let pulled_out = state.velocity.y > 0.0;
        let course = if pulled_out && lowest < 0.3 * clearance_m {
            best_detour(situation, clearance_m, lowest)
        } else {
            ahead
        };
        let stalls = state.speed_mps() / airframe.stall_speed_mps();
        // Past corner speed, more speed only widens the pull-out.
        let too_fast = !pulled_out && stalls * stalls > 1.3 * airframe.model.handling.max_g;
        let aim = situation.nose_for(course, escape_climb(stalls));
        Some(Manoeuvre { power: if too_fast { -1.0 } else { 1.0 }, ..Manoeuvre::toward("pulling up", aim) })
    }
}

/// A hard turn or a steep dive can end on another heading than the one it has now.
fn may_turn_into_ground(situation: &Situation, clearance_m: f64) -> bool {
    let (state, ahead) = (situation.state, situation.level_course());
    let turning_to = unit_or(across(state.course() + state.canopy() * 0.7, UP), ahead);
    let all_round =
        [ahead.cross(&UP), -ahead, UP.cross(&ahead)].into_iter().filter(|_| state.course().y < STEEP_DIVE);
    all_round
        .chain([turning_to])
        .any(|course| lowest_clearance_m(situation, course, clearance_m) < 0.5 * clearance_m)
}

/// Whether this is the last moment for a pull-out.
pub fn must_pull_up(situation: &Situation) -> bool {
    // Level flight is the pilot's own business, however low.
    let limit_m = WARNING_CLEARANCE_M.min(0.5 * situation.ground.clearance_m(situation.state.position));
    lowest_clearance_m(situation, situation.level_course(), limit_m) < limit_m
}

/// The climb in radians that an aircraft can afford at this multiple of its stall speed.
fn escape_climb(stalls: f64) -> f64 {
    STEEPEST_CLIMB * (stalls - 1.1).clamp(0.05, 1.0)
}

fn best_detour(situation: &Situation, enough_m: f64, lowest_ahead_m: f64) -> Vec3 {
    let ahead = situation.level_course();
    let detours = DETOURS.map(|angle| Quat::from_scaled_axis(UP * angle) * ahead);
    let rated = detours.map(|course| (course, lowest_clearance_m(situation, course, enough_m).min(enough_m)));
    rated.into_iter().fold((ahead, lowest_ahead_m), |best, next| if next.1 > best.1 { next } else { best }).0
}

/// How near the ground a pull-out along the level unit vector `course` would come. It stops looking
/// once it is climbing `enough_m` above every peak.
fn lowest_clearance_m(situation: &Situation, course: Vec3, enough_m: f64) -> f64 {
    let (state, airframe) = (situation.state, &situation.airframe);
    let (mut position, mut speed) = (state.position, state.speed_mps().max(1.0));
    let mut climb = state.course().y.clamp(-1.0, 1.0).asin();
    let bank = state.canopy().angle(&across(UP, state.nose()));
    let roll_dps = airframe.model.handling.roll_dps * airframe.authority(speed).max(0.1);
    let delay_s = ONSET_S + 3.0 * airframe.model.handling.response_s + bank.to_degrees() / roll_dps;
    let stall_mps = airframe.stall_speed_mps();

    let (mut time_s, mut lowest) = (0.0, f64::INFINITY);
    while time_s < LONGEST_PROBE_S && (time_s < PROBE_S || climb < 0.0) && lowest > -enough_m {
        let (sin, cos) = climb.sin_cos();
        let from = position;
        position += (course * cos + UP * sin) * (speed * PROBE_STEP_S);
        let room_m = situation.loadout.aircraft.radius_m + OBSTACLE_ROOM * enough_m;
        // An obstacle has no height to measure, so the sooner it is met the worse it counts.
        let met = situation.ground.first_obstacle(from, position, room_m).map(|_| -enough_m / (1.0 + time_s));
        let clearance_m = met.unwrap_or(f64::INFINITY).min(situation.ground.clearance_m(position));
        situation.notes.probe(from, position, clearance_m < enough_m);
        lowest = lowest.min(clearance_m);
        if climb >= 0.0 && position.y > situation.ground.highest_m() + enough_m {
            break;
        }
        time_s += PROBE_STEP_S;
        speed = (speed - GRAVITY_MPS2 * sin * PROBE_STEP_S).max(1.0);
        if time_s >= delay_s {
            let pull_g = (speed / stall_mps).powi(2).min(airframe.commanded_g(speed)) * PULL_MARGIN;
            let steeper = climb + GRAVITY_MPS2 * (pull_g - cos) / speed * PROBE_STEP_S;
            climb = steeper.clamp(-std::f64::consts::FRAC_PI_2, escape_climb(speed / stall_mps));
        }
    }
    lowest
}
