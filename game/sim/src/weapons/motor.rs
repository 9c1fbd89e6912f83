//! The speed of a missile whose motor burns out, and how far that takes it.

use crate::{
    flight::FlightState,
    stats::{MissileStats, MotorStats},
    world::{Air, Contact, GRAVITY_MPS2, SEA_LEVEL_DENSITY, geometry::unit_or},
};
use std::f64::consts::LN_2;

/// It leaves its rail this much faster than its shooter.
pub const RAIL_MPS: f64 = 40.0;
/// After burnout, it falls out of the sky below this share of its top speed.
pub const SLOWEST_SHARE: f64 = 0.35;
/// Its fins give all their g down to this share of its top speed, at sea level.
const FULL_G_SHARE: f64 = 0.6;
/// Turning slows it by this share of the turn's acceleration.
const TURN_DRAG: f64 = 0.2;

/// The distance in which the air takes all but 1/e of its speed.
fn coasting_m(motor: &MotorStats, altitude_m: f64) -> f64 {
    motor.coast_m / LN_2 * SEA_LEVEL_DENSITY / Air::at(altitude_m).density.max(1e-3)
}

/// How a missile is moving.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub speed_mps: f64,
    pub age_s: f64,
    pub altitude_m: f64,
}

impl Motion {
    /// Its speed `dt` seconds on, while it turns at `turn_mps2` and climbs at an angle with this sine.
    pub fn next_speed_mps(self, stats: &MissileStats, turn_mps2: f64, climb: f64, dt: f64) -> f64 {
        match &stats.motor {
            Some(motor) if self.age_s < motor.boost_s => {
                self.speed_mps
                    + (stats.speed_mps - self.speed_mps) * (dt / (motor.boost_s - self.age_s)).min(1.0)
            }
            Some(motor) if self.age_s >= motor.boost_s + motor.sustain_s => {
                let slowed_mps =
                    self.speed_mps / (1.0 + self.speed_mps * dt / coasting_m(motor, self.altitude_m));
                (slowed_mps - (TURN_DRAG * turn_mps2 + GRAVITY_MPS2 * climb) * dt).max(1.0)
            }
            _ => stats.speed_mps,
        }
    }

    /// The hardest that it can turn.
    pub fn turn_mps2(self, stats: &MissileStats) -> f64 {
        let grip = stats.motor.map_or(1.0, |_| {
            Air::at(self.altitude_m).density / SEA_LEVEL_DENSITY
                * (self.speed_mps / (FULL_G_SHARE * stats.speed_mps)).powi(2)
        });
        stats.turn_g * GRAVITY_MPS2 * grip.min(1.0)
    }

    /// Whether its motor is out, and it is too slow to fly.
    pub fn is_spent(self, stats: &MissileStats) -> bool {
        stats.motor.is_some_and(|motor| {
            self.age_s > motor.boost_s && self.speed_mps < SLOWEST_SHARE * stats.speed_mps
        })
    }

    /// From how far it would catch a target that flies straight away at `away_mps`. Below 0, that comes toward it.
    pub fn reach_m(self, stats: &MissileStats, away_mps: f64) -> f64 {
        let left_s = (stats.fuel_s - self.age_s).max(0.0);
        let Some(motor) = &stats.motor else { return ((stats.speed_mps - away_mps) * left_s).max(0.0) };
        let boost_s = (motor.boost_s - self.age_s).clamp(0.0, left_s);
        let sustain_s = (motor.boost_s + motor.sustain_s - self.age_s - boost_s).clamp(0.0, left_s - boost_s);
        let burnout_mps = if boost_s + sustain_s > 0.0 { stats.speed_mps } else { self.speed_mps };
        let (length_m, last_mps) =
            (coasting_m(motor, self.altitude_m), away_mps.max(SLOWEST_SHARE * stats.speed_mps));
        let coast_s = (length_m * (1.0 / last_mps - 1.0 / burnout_mps))
            .clamp(0.0, (left_s - boost_s - sustain_s).max(0.0));
        let flown_m = 0.5 * (self.speed_mps + burnout_mps) * boost_s
            + burnout_mps * sustain_s
            + length_m * libm::log1p(burnout_mps * coast_s / length_m);
        (flown_m - away_mps * (boost_s + sustain_s + coast_s)).max(0.0)
    }
}

/// From how far a missile that `own` launched now would catch `target`, if that held its course.
pub fn reach_m(stats: &MissileStats, own: &FlightState, target: &Contact) -> f64 {
    let away_mps = target.velocity.dot(&unit_or(target.position - own.position, own.nose()));
    let altitude_m = 0.5 * (own.position.y + target.position.y);
    Motion { speed_mps: own.velocity.norm() + RAIL_MPS, age_s: 0.0, altitude_m }.reach_m(stats, away_mps)
}
