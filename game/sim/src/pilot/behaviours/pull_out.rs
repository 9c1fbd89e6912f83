//! A pull-out flown in a pilot's head, in the aircraft that it really has.

use super::Situation;
use crate::{
    maths::{Direction, Portable},
    world::{
        GRAVITY_MPS2,
        geometry::{UP, Vec3, across, turn_toward},
    },
};
use fyrox::core::{algebra::Vector3, arrayvec::ArrayVec};
use std::f64::consts::FRAC_PI_2;

const PROBE_STEP_S: f64 = 0.4;
/// The probe looks at least this far ahead, and on until the dive has ended.
const PROBE_S: f64 = 8.0;
const LONGEST_PROBE_S: f64 = 40.0;
/// The share of the available g that the probe counts on.
const PULL_MARGIN: f64 = 0.8;
/// Time for the g to build once the wings are level.
const ONSET_S: f64 = 0.7;
const STEEPEST_CLIMB: f64 = 0.6;
/// It keeps this share of its ground clearance from an obstacle.
const OBSTACLE_ROOM: f64 = 0.3;
/// It stops looking this many clearances deep, having seen enough to rank one way against another.
const DEEPEST: f64 = 3.0;
/// An engine that gives less than this makes it look further ahead, by up to three times.
const AMPLE_THRUST_MPS2: f64 = 7.0;
const MOST_LEGS: usize = (LONGEST_PROBE_S / PROBE_STEP_S) as usize + 2;

/// It is kept small, since a hundred are copied at a time.
#[derive(Clone, Copy)]
struct Leg {
    /// A level unit vector.
    course: Vector3<f32>,
    /// The sine and cosine of the climb.
    climb: (f32, f32),
    length_m: f32,
}

pub struct PullOut {
    legs: ArrayVec<Leg, MOST_LEGS>,
    enough_m: f64,
    /// It stays `enough_m` over every peak and obstacle, whichever way it faces.
    pub is_above_all: bool,
}

/// The g that it spends on turning away. Its hardest turn would cost the speed that the climb needs.
pub fn turning_g(available_g: f64) -> f64 {
    0.85 * (available_g * available_g - 1.0).max(0.0).sqrt()
}

/// The climb in radians that an aircraft can afford at this multiple of its stall speed.
pub fn escape_climb(stalls: f64) -> f64 {
    STEEPEST_CLIMB * (1.25 * (stalls - 1.3)).clamp(0.02, 1.0)
}

impl PullOut {
    /// One that starts on a level course and turns to another. It ends once it is climbing `enough_m` above every peak.
    pub fn new(situation: &Situation, [mut course, wanted_course]: [Vec3; 2], enough_m: f64) -> Self {
        let (state, airframe) = (situation.state, &situation.airframe);
        let (mut altitude_m, mut speed) = (state.position.y, state.speed_mps().max(1.0));
        let mut climb = state.course().y.clamp(-1.0, 1.0).arcsine();
        let bank = state.canopy().angle_from(&across(UP, state.nose()));
        let roll_dps = airframe.handling.roll_dps * airframe.authority(speed).max(0.1);
        let onset_s = ONSET_S + 3.0 * airframe.handling.response_s;
        let (delay_s, stall_mps, safe_m) = (
            onset_s + bank.to_degrees() / roll_dps,
            airframe.stall_speed_mps(),
            situation.ground.highest_m() + enough_m,
        );
        let probe_s =
            PROBE_S * (AMPLE_THRUST_MPS2 * airframe.stats.mass_kg / airframe.thrust_n()).clamp(1.0, 3.0);

        let mut pull_out = Self {
            legs: ArrayVec::new(),
            enough_m,
            is_above_all: altitude_m > safe_m + situation.loadout.radius_m,
        };
        let mut time_s = 0.0;
        while time_s < LONGEST_PROBE_S && (time_s < probe_s || climb < 0.0) {
            let (sin, cos) = climb.sine_cosine();
            pull_out.legs.push(Leg {
                course: course.cast(),
                climb: (sin as f32, cos as f32),
                length_m: (speed * PROBE_STEP_S) as f32,
            });
            altitude_m += sin * (speed * PROBE_STEP_S);
            pull_out.is_above_all &= altitude_m > safe_m + situation.loadout.radius_m;
            if climb >= 0.0 && altitude_m > safe_m {
                break;
            }
            time_s += PROBE_STEP_S;
            speed = (speed - GRAVITY_MPS2 * sin * PROBE_STEP_S).max(1.0);
            if time_s < delay_s {
                // Until the wings are level, the lift that it has goes on bending the path, and then it has none.
                let lift_g = if time_s <= onset_s { state.load_g * state.canopy().y } else { 0.0 };
                climb =
                    (climb + GRAVITY_MPS2 * (lift_g - cos).min(0.0) / speed * PROBE_STEP_S).max(-FRAC_PI_2);
                continue;
            }
            let pull_g = (speed / stall_mps).powi(2).min(airframe.commanded_g(speed)) * PULL_MARGIN;
            let (steeper, wanted) = (
                climb + GRAVITY_MPS2 * (pull_g - cos) / speed * PROBE_STEP_S,
                escape_climb(speed / stall_mps),
            );
            let mut held_g = 1.0;
            if course != wanted_course {
                course = turn_toward(
                    course,
                    wanted_course,
                    turning_g(pull_g) * GRAVITY_MPS2 / speed * PROBE_STEP_S,
                );
                held_g = turning_g(pull_g).hypotenuse(1.0);
            }
            // It counts what the pull costs, and not what the engine may add.
            speed = (speed
                + airframe.spare_acceleration(speed, if climb < wanted { pull_g } else { held_g }).min(0.0)
                    * PROBE_STEP_S)
                .max(1.0);
            climb = steeper.clamp(-FRAC_PI_2, wanted);
        }
        pull_out
    }

    /// How near the ground it comes, as it was flown or else straight along another `course`.
    pub fn lowest_m(&self, course: Option<Vec3>, situation: &Situation) -> f64 {
        let (ground, enough_m) = (situation.ground, self.enough_m);
        let (room_m, drift) =
            (situation.loadout.radius_m + OBSTACLE_ROOM * enough_m, situation.wind() * PROBE_STEP_S);
        let (mut position, mut time_s, mut lowest) = (situation.state.position, 0.0, f64::INFINITY);
        for leg in &self.legs {
            let from = position;
            let [sin, cos, length_m] = [leg.climb.0, leg.climb.1, leg.length_m].map(f64::from);
            position += (course.unwrap_or(leg.course.cast()) * cos + UP * sin) * length_m + drift;
            // An obstacle has no height to measure, so the sooner it is met the worse it counts.
            let met = ground.first_obstacle(from, position, room_m).map(|_| -enough_m / (1.0 + time_s));
            let over_peaks_m = position.y - ground.highest_m();
            let clearance_m = met.unwrap_or(f64::INFINITY).min(if over_peaks_m > enough_m {
                over_peaks_m
            } else {
                ground.clearance_m(position)
            });
            situation.notes.probe(from, position, clearance_m < enough_m);
            (lowest, time_s) = (lowest.min(clearance_m), time_s + PROBE_STEP_S);
            if lowest <= -DEEPEST * enough_m {
                break;
            }
        }
        lowest
    }
}
