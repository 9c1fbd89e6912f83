//! Flies a pull-out in its head, in the aircraft that it really has, and pulls up for real when
//! that one only just clears the ground, or an obstacle.

use super::{Situation, steering::Manoeuvre};
use crate::world::{
    GRAVITY_MPS2, TICK,
    geometry::{Quat, UP, Vec3, across, turn_toward, unit_or},
};

/// Probing is most of what a pilot costs, and little changes in a tick.
const TICKS_PER_PROBE: u64 = 4;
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
/// It stops looking this many clearances deep, having seen enough to rank one way against another.
const DEEPEST: f64 = 3.0;
const HOLD_S: f64 = 0.6;
/// Ways round ground that it cannot climb over, in radians from its course.
const DETOURS: [f64; 6] = [-0.6, 0.6, -1.3, 1.3, -2.8, 2.8];
const DETOUR_S: f64 = 0.7;
/// An engine that gives less than this makes it look further ahead, by up to three times.
const AMPLE_THRUST_MPS2: f64 = 7.0;
/// The player is warned only when a pull-out begun now would be this close.
const WARNING_CLEARANCE_M: f64 = 30.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct AvoidGround {
    left_s: f64,
    /// The way round that it has chosen, and the time until it thinks again.
    detour: Option<Vec3>,
    review_s: f64,
    ticks: u64,
    lowest_m: f64,
}

impl AvoidGround {
    pub fn react(&mut self, clearance_m: f64, situation: &Situation) -> Option<Manoeuvre> {
        let ahead = situation.level_course();
        self.left_s -= TICK;
        if self.ticks.is_multiple_of(TICKS_PER_PROBE) {
            self.lowest_m = lowest_clearance_m(situation, ahead, clearance_m);
            if self.lowest_m < clearance_m || may_turn_into_ground(situation, clearance_m) {
                self.left_s = HOLD_S;
            }
        }
        self.ticks += 1;
        if self.left_s <= 0.0 {
            self.detour = None;
            return None;
        }
        let (state, airframe) = (situation.state, &situation.airframe);
        let pulled_out = state.velocity.y > 0.0;
        self.review_s -= TICK;
        if !pulled_out {
            self.detour = None;
        } else if self.review_s <= 0.0 && (self.lowest_m < 0.8 * clearance_m || self.detour.is_some()) {
            (self.detour, self.review_s) =
                (Some(best_detour(situation, clearance_m, self.detour.unwrap_or(ahead))), DETOUR_S);
        }
        let stalls = state.speed_mps() / airframe.stall_speed_mps();
        // Past corner speed, more speed only widens the pull-out.
        let too_fast = !pulled_out && stalls * stalls > 1.3 * airframe.handling.max_g;
        if !pulled_out {
            let aim = situation.nose_for(ahead, escape_climb(stalls));
            return Some(Manoeuvre {
                power: if too_fast { -1.0 } else { 1.0 },
                ..Manoeuvre::toward("pulling up", aim)
            });
        }
        Some(climb_away(self.detour.unwrap_or(ahead), situation))
    }
}

/// Climbs first, and turns toward `course` with the g that is left.
fn climb_away(course: Vec3, situation: &Situation) -> Manoeuvre {
    let (state, airframe, ahead) = (situation.state, &situation.airframe, situation.level_course());
    let (speed, right, climb) =
        (state.speed_mps(), ahead.cross(&UP), state.course().y.clamp(-1.0, 1.0).asin());
    let most = airframe.available_g(speed).max(1.0) * GRAVITY_MPS2;
    let up = (GRAVITY_MPS2 * climb.cos()
        + 2.0 * speed * (escape_climb(speed / airframe.stall_speed_mps()) - climb))
        .clamp(0.5 * GRAVITY_MPS2, most);
    let spare = (most * most - up * up).sqrt().min(turning_g(most / GRAVITY_MPS2) * GRAVITY_MPS2);
    let aside = (speed * course.dot(&right).atan2(course.dot(&ahead))).clamp(-spare, spare);
    Manoeuvre::pulling("pulling up", right.cross(&state.course()) * up + right * aside, situation)
}

/// The g that it spends on turning away. Its hardest turn would cost the speed that the climb needs.
fn turning_g(available_g: f64) -> f64 {
    0.85 * (available_g * available_g - 1.0).max(0.0).sqrt()
}

/// A hard turn or a steep dive can end on another heading than the one it has now.
fn may_turn_into_ground(situation: &Situation, clearance_m: f64) -> bool {
    let (state, ahead) = (situation.state, situation.level_course());
    let turning_to =
        [0.25, 0.7].map(|bend| unit_or(across(state.course() + state.canopy() * bend, UP), ahead));
    let all_round =
        [ahead.cross(&UP), -ahead, UP.cross(&ahead)].into_iter().filter(|_| state.course().y < STEEP_DIVE);
    all_round
        .chain(turning_to)
        .any(|course| lowest_clearance_m(situation, course, clearance_m) < 0.7 * clearance_m)
}

/// Whether this is the last moment for a pull-out.
pub fn must_pull_up(situation: &Situation) -> bool {
    // Level flight is the pilot's own business, however low.
    let limit_m = WARNING_CLEARANCE_M.min(0.5 * situation.ground.clearance_m(situation.state.position));
    lowest_clearance_m(situation, situation.level_course(), limit_m) < limit_m
}

/// The climb in radians that an aircraft can afford at this multiple of its stall speed.
fn escape_climb(stalls: f64) -> f64 {
    STEEPEST_CLIMB * (1.25 * (stalls - 1.3)).clamp(0.02, 1.0)
}

/// The course that clears the ground best. It keeps to the `chosen` one unless another is clearly better.
fn best_detour(situation: &Situation, enough_m: f64, chosen: Vec3) -> Vec3 {
    let ahead = situation.level_course();
    let rated = |course: Vec3| (course, lowest_on_way_m(situation, [ahead, course], enough_m).min(enough_m));
    let others = DETOURS.into_iter().map(|angle| rated(Quat::from_scaled_axis(UP * angle) * ahead));
    others.fold(rated(chosen), |best, next| if next.1 > best.1 + 0.1 * enough_m { next } else { best }).0
}

/// How near the ground a pull-out along the level unit vector `course` would come. It stops looking
/// once it is climbing `enough_m` above every peak.
fn lowest_clearance_m(situation: &Situation, course: Vec3, enough_m: f64) -> f64 {
    lowest_on_way_m(situation, [course; 2], enough_m)
}

/// The same for a pull-out that starts on one course and turns to another.
fn lowest_on_way_m(situation: &Situation, [mut course, wanted_course]: [Vec3; 2], enough_m: f64) -> f64 {
    let (state, airframe) = (situation.state, &situation.airframe);
    let (mut position, mut speed) = (state.position, state.speed_mps().max(1.0));
    let mut climb = state.course().y.clamp(-1.0, 1.0).asin();
    let bank = state.canopy().angle(&across(UP, state.nose()));
    let roll_dps = airframe.handling.roll_dps * airframe.authority(speed).max(0.1);
    let delay_s = ONSET_S + 3.0 * airframe.handling.response_s + bank.to_degrees() / roll_dps;
    let stall_mps = airframe.stall_speed_mps();

    let probe_s =
        PROBE_S * (AMPLE_THRUST_MPS2 * airframe.stats.mass_kg / airframe.thrust_n()).clamp(1.0, 3.0);
    let (mut time_s, mut lowest) = (0.0, f64::INFINITY);
    while time_s < LONGEST_PROBE_S && (time_s < probe_s || climb < 0.0) && lowest > -DEEPEST * enough_m {
        let (sin, cos) = climb.sin_cos();
        let from = position;
        position += (course * cos + UP * sin) * (speed * PROBE_STEP_S);
        let room_m = situation.loadout.radius_m + OBSTACLE_ROOM * enough_m;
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
        if time_s < delay_s {
            // Until the wings are level, the lift that it has goes on bending the path, and then it has none.
            let lift_g = if time_s <= ONSET_S + 3.0 * airframe.handling.response_s {
                state.load_g * state.canopy().y
            } else {
                0.0
            };
            climb = (climb + GRAVITY_MPS2 * (lift_g - cos).min(0.0) / speed * PROBE_STEP_S)
                .max(-std::f64::consts::FRAC_PI_2);
        } else {
            let pull_g = (speed / stall_mps).powi(2).min(airframe.commanded_g(speed)) * PULL_MARGIN;
            let steeper = climb + GRAVITY_MPS2 * (pull_g - cos) / speed * PROBE_STEP_S;
            let wanted = escape_climb(speed / stall_mps);
            let turn_g = if course == wanted_course { 0.0 } else { turning_g(pull_g) };
            course = turn_toward(course, wanted_course, turn_g * GRAVITY_MPS2 / speed * PROBE_STEP_S);
            // It counts what the pull costs, and not what the engine may add.
            speed = (speed
                + airframe
                    .spare_acceleration(speed, if climb < wanted { pull_g } else { turn_g.hypot(1.0) })
                    .min(0.0)
                    * PROBE_STEP_S)
                .max(1.0);
            climb = steeper.clamp(-std::f64::consts::FRAC_PI_2, wanted);
        }
    }
    lowest
}
