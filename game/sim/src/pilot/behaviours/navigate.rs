//! Going to a place as nearly as the aircraft and the ground allow.

use super::{
    Situation,
    climb_first::{WantedPull, climb_first},
    steering::{Manoeuvre, power_for},
};
use crate::world::{
    GRAVITY_MPS2,
    geometry::{UP, Vec3, across, unit_or},
};

/// The g of an unhurried turn, which wingmen can follow.
const TURN_G: f64 = 2.2;
/// It stays this far above the ground, where avoiding the ground does not yet take over.
const FLOOR_M: f64 = 180.0;
/// It looks this many times at the ground ahead, this far apart in time.
const LOOKS: (u8, f64) = (12, 1.5);
/// In radians.
const STEEPEST: f64 = 0.4;
const SLOWEST_STALLS: f64 = 1.8;
/// Turn rate asked for, for each radian still to go.
const GAIN: f64 = 0.7;

/// The radius of an unhurried turn at a speed.
pub fn turn_radius_m(speed_mps: f64) -> f64 {
    speed_mps * speed_mps / (TURN_G * GRAVITY_MPS2)
}

/// Toward `point` at `speed_mps`, but never too slow, too steep or into a hill.
pub fn make_for(doing: &'static str, point: Vec3, speed_mps: f64, situation: &Situation) -> Manoeuvre {
    let (state, airframe, ahead) = (situation.state, &situation.airframe, situation.level_course());
    let (speed, right, offset) = (state.speed_mps().max(1.0), ahead.cross(&UP), point - state.position);
    let level = across(offset, UP);
    let stalls = speed / airframe.stall_speed_mps();
    let wanted = (offset.y / level.norm().max(2.0 * speed))
        .max(slope_over_ground(ahead, situation))
        .max(slope_over_ground(unit_or(level, ahead), situation))
        .atan()
        .clamp(-STEEPEST, STEEPEST * (2.0 * (stalls - 1.5)).clamp(-0.3, 1.0));
    let climb = state.course().y.clamp(-1.0, 1.0).asin();
    let pull = WantedPull {
        up_mps2: GRAVITY_MPS2 * climb.cos() + GAIN * speed * (wanted - climb),
        right_mps2: GAIN * speed * level.dot(&right).atan2(level.dot(&ahead)),
        least_g: 0.3,
        most_mps2: (0.85 * airframe.available_g(speed)).max(1.05) * GRAVITY_MPS2,
    };
    Manoeuvre {
        power: power_for(situation, speed_mps.max(SLOWEST_STALLS * airframe.stall_speed_mps()))
            + 2.0 * climb.max(0.0),
        ..climb_first(doing, pull, |_| TURN_G * GRAVITY_MPS2, situation)
    }
}

/// The least slope along the level unit vector `course` that stays above the floor.
pub fn slope_over_ground(course: Vec3, situation: &Situation) -> f64 {
    let (position, stride_m) = (situation.state.position, situation.state.speed_mps().max(1.0) * LOOKS.1);
    let slope = |look| {
        let distance_m = stride_m * f64::from(look);
        (situation.ground.height_m(position + course * distance_m) + FLOOR_M - position.y) / distance_m
    };
    (1..=LOOKS.0).map(slope).fold(f64::MIN, f64::max)
}

/// Round `centre` to the right, at its height.
pub fn circle(
    doing: &'static str,
    centre: Vec3,
    radius_m: f64,
    speed_mps: f64,
    situation: &Situation,
) -> Manoeuvre {
    let position = situation.state.position;
    let radius_m = radius_m.max(1.2 * turn_radius_m(situation.state.speed_mps())).max(1.0);
    let inward = across(centre - position, UP);
    let toward = unit_or(inward, situation.level_course());
    let course = (UP.cross(&toward) + toward * (0.3 + 3.0 * (inward.norm() / radius_m - 1.0))).normalize();
    make_for(doing, position + course * radius_m + UP * (centre.y - position.y), speed_mps, situation)
}

/// Flies on past a place that it has missed, until there is room to turn back and line up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Approach {
    leaving: bool,
}

impl Approach {
    /// `run_in_m` is how far off it must be lined up.
    pub fn fly(
        &mut self,
        doing: &'static str,
        point: Vec3,
        missed: bool,
        run_in_m: f64,
        situation: &Situation,
    ) -> Manoeuvre {
        let (state, speed_mps) = (situation.state, cruising_mps(situation));
        let room_m = run_in_m + 2.5 * turn_radius_m(state.speed_mps());
        self.leaving = missed || (self.leaving && (point - state.position).xz().norm() < room_m);
        match self.leaving {
            true => {
                let onward = state.position + situation.level_course() * room_m;
                make_for("going round again", Vec3::new(onward.x, point.y, onward.z), speed_mps, situation)
            }
            false => make_for(doing, point, speed_mps, situation),
        }
    }
}

/// Whether `point` is inside the circle of an unhurried turn, so that turning would only orbit it.
pub fn is_inside_turn(point: Vec3, room_m: f64, situation: &Situation) -> bool {
    let (offset, right) = (across(point - situation.state.position, UP), situation.level_course().cross(&UP));
    let radius_m = turn_radius_m(situation.state.speed_mps());
    (offset - right * radius_m.copysign(offset.dot(&right))).norm() < radius_m - room_m
}

/// The speed of a pilot who has been given none.
pub fn cruising_mps(situation: &Situation) -> f64 {
    situation.airframe.corner_speed_mps().max(2.4 * situation.airframe.stall_speed_mps())
}
