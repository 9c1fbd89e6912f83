//! Flies the nose to a direction, or loads the wing with a lift. The AI and the player's mouse aim share it.

use super::Situation;
use crate::{
    flight::Controls,
    maths::{Direction, Portable},
    stats::SteeringStats,
    world::{
        GRAVITY_MPS2,
        geometry::{RIGHT, UP, Vec3, across, approach, unit_or},
    },
};

/// For a pilot that only holds a course.
pub const GENTLE: SteeringStats = SteeringStats {
    stick_per_s: 3.0,
    turn_dps_per_deg: 1.5,
    roll_dps_per_deg: 2.0,
    push_angle_deg: 30.0,
    rudder_angle_deg: 5.0,
};

/// The overlay puts an aim point this long ahead.
const AIM_SHOWN_S: f64 = 3.0;
/// The share of a wanted turn that is met by banking. Banking for all of it would rock the wings at
/// every small correction.
const BANKED_SHARE: f64 = 0.4;
/// A little lift toward the canopy, so that the roll has a goal even when flying straight up.
const STEADYING_G: f64 = 0.3;
const MOST_PUSH_G: f64 = 1.3;

/// What a behaviour wants of the aircraft.
#[derive(Clone, Copy, Debug)]
pub struct Manoeuvre {
    /// For the overlay.
    pub doing: &'static str,
    /// The unit vector to put the nose on.
    pub aim: Vec3,
    /// How fast that vector is moving, per second.
    pub aim_drift: Vec3,
    /// From 1, full throttle, through 0, idle, to -1, idle with the airbrake open.
    pub power: f64,
    /// The lift wanted, in metres a second each second. With one, the aim is only for the overlay.
    pub lift: Option<Vec3>,
    /// It has looked at the ground along its way, so being low is no reason to pull up.
    pub minds_the_ground: bool,
}

impl Manoeuvre {
    /// Toward a fixed direction at full throttle.
    pub fn toward(doing: &'static str, aim: Vec3) -> Self {
        Self { doing, aim, aim_drift: Vec3::zeros(), power: 1.0, lift: None, minds_the_ground: false }
    }

    /// Bends the flight path with this `lift`, at full throttle.
    pub fn pulling(doing: &'static str, lift: Vec3, situation: &Situation) -> Self {
        let aim = unit_or(situation.state.velocity + lift - UP * GRAVITY_MPS2, situation.state.nose());
        Self { lift: Some(lift), ..Self::toward(doing, aim) }
    }
}

/// The hand on the stick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Steering {
    held: Controls,
}

impl Steering {
    /// Moves the stick, no faster than a hand can, toward what `manoeuvre` takes.
    pub fn fly(&mut self, stats: &SteeringStats, situation: &Situation, manoeuvre: Manoeuvre) -> Controls {
        let (state, handling) = (situation.state, &situation.airframe.handling);
        situation
            .notes
            .decide(manoeuvre.doing, state.position + manoeuvre.aim * (AIM_SHOWN_S * state.speed_mps()));
        let [pitch, roll, yaw] = manoeuvre.lift.map_or_else(
            || rates_for_aim(stats, situation, manoeuvre),
            |lift| rates_for_lift(stats, situation, lift),
        );
        let unasked = situation.airframe.hands_off_rates(state);
        let [pitch, roll, yaw] = [pitch - unasked.dot(&RIGHT), roll - unasked.z, yaw + unasked.y];
        let authority = situation.airframe.authority(state.speed_mps()).max(0.05);
        let moved = |held: f64, rate: f64, full_dps: f64| {
            approach(
                held,
                (rate.to_degrees() / (full_dps * authority)).clamp(-1.0, 1.0),
                stats.stick_per_s * situation.elapsed_s,
            )
        };
        self.held = Controls {
            pitch: moved(self.held.pitch, pitch, handling.pitch_dps(pitch)),
            roll: moved(self.held.roll, roll, handling.roll_dps),
            yaw: moved(self.held.yaw, yaw, handling.yaw_dps),
            throttle: manoeuvre.power.clamp(0.0, 1.0),
            airbrake: (-manoeuvre.power).clamp(0.0, 1.0),
            ..Controls::default()
        };
        self.held
    }
}

/// A slow aircraft, or a pilot who decides only now and then, would overshoot at gains that suit a quick one.
fn steady_gain(wanted: f64, situation: &Situation) -> f64 {
    wanted.min(0.4 / situation.airframe.handling.response_s.max(situation.elapsed_s))
}

/// Radians a second of pitch, roll and yaw that put the aim overhead and pull. Near the nose it pushes
/// and uses the rudder instead.
fn rates_for_aim(stats: &SteeringStats, situation: &Situation, manoeuvre: Manoeuvre) -> [f64; 3] {
    let (state, airframe) = (situation.state, &situation.airframe);
    let (nose, canopy, right) = (state.nose(), state.canopy(), state.orientation * RIGHT);
    let speed = state.speed_mps();
    let off = nose.angle_from(&manoeuvre.aim);
    let may_push = off.to_degrees() < stats.push_angle_deg;
    let steady = |gain| steady_gain(gain, situation);
    let correction = unit_or(across(manoeuvre.aim, nose), canopy) * (off * steady(stats.turn_dps_per_deg));

    let mut banked =
        (correction * (BANKED_SHARE * speed)).cap_magnitude(airframe.available_g(speed) * GRAVITY_MPS2);
    if may_push {
        banked -= canopy * banked.dot(&canopy).min(0.0);
    }
    let lift = banked + manoeuvre.aim_drift * speed + (UP + canopy * STEADYING_G) * GRAVITY_MPS2;
    let roll = lift.dot(&right).arctangent_over(lift.dot(&canopy)) * steady(stats.roll_dps_per_deg);

    let turn = correction + manoeuvre.aim_drift;
    let pitch = if may_push { turn.dot(&canopy) } else { turn.dot(&canopy).max(0.0) };
    // The fin pulls back against the rudder, so it takes more pedal than the rate alone says.
    let yaw = if off.to_degrees() < stats.rudder_angle_deg { 2.0 * turn.dot(&right) } else { 0.0 };

    [pitch, roll, yaw]
}

/// The same, to put the canopy along `lift` and load the wing with it.
fn rates_for_lift(stats: &SteeringStats, situation: &Situation, lift: Vec3) -> [f64; 3] {
    let (state, airframe) = (situation.state, &situation.airframe);
    let (speed, right) = (state.speed_mps().max(1.0), state.orientation * RIGHT);
    let up = unit_or(right.cross(&state.course()), state.canopy());
    let gain = |wanted: f64| steady_gain(wanted, situation);
    // Upright, a small push is better than a half roll.
    let pushes = lift.y < 0.0 && up.y > 0.0 && lift.norm() < MOST_PUSH_G * GRAVITY_MPS2;
    let overhead = if pushes { -lift } else { lift } + up * (STEADYING_G * GRAVITY_MPS2);
    let roll = overhead.dot(&right).arctangent_over(overhead.dot(&up)) * gain(stats.roll_dps_per_deg);
    let load_g = (lift.dot(&up) / GRAVITY_MPS2).max(-MOST_PUSH_G);
    let short = airframe.angle_for_load(speed, load_g, 0.0) - state.angle_of_attack();
    let pitch = (state.load_g - up.y) * GRAVITY_MPS2 / speed + short * gain(2.0 * stats.turn_dps_per_deg);
    [pitch, roll, (lift - UP * GRAVITY_MPS2).dot(&right) / speed]
}

/// The power that brings the aircraft to a speed.
pub fn power_for(situation: &Situation, speed_mps: f64) -> f64 {
    const FULL_POWER_BELOW_MPS: f64 = 20.0;
    (0.3 + (speed_mps - situation.state.speed_mps()) / FULL_POWER_BELOW_MPS).clamp(-1.0, 1.0)
}
