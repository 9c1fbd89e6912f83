use super::Shot;
use crate::{
    flight::FlightState,
    maths::Portable,
    stats::{CannonStats, Offset, WeaponKind},
    world::geometry::{FORWARD, RIGHT, UP, Vec3, facing},
};
use rand::Rng;
use std::f64::consts::TAU;

/// A cannon's running state.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gun {
    pub rounds_fired: u32,
    /// How far ahead the rounds cross the line of the nose. With none, they fly parallel to it.
    pub convergence_m: Option<f64>,
    wait_s: f64,
}

impl Gun {
    /// Lets `dt` seconds pass. While the trigger is held, time left over counts toward the next
    /// round, so the rate of fire does not depend on the tick.
    pub fn cool(&mut self, trigger_held: bool, dt: f64) {
        self.wait_s = (self.wait_s - dt).max(if trigger_held && self.wait_s > 0.0 { -dt } else { 0.0 });
    }

    /// Fires one round from the next of `muzzles`, if one is due.
    pub fn fire(
        &mut self,
        stats: &CannonStats,
        muzzles: &[Offset],
        own: &FlightState,
        rng: &mut impl Rng,
    ) -> Option<Shot> {
        if self.wait_s > 0.0 {
            return None;
        }
        let muzzle = muzzles[self.rounds_fired as usize % muzzles.len()];
        self.wait_s += 60.0 / stats.rounds_per_minute;
        self.rounds_fired += 1;

        let bore = self.convergence_m.map_or(FORWARD, |range_m| FORWARD * range_m - Vec3::from(muzzle));
        let direction = facing(bore) * scattered(stats.spread_deg, rng);
        Some(Shot::new(
            WeaponKind::Gun,
            own.point(muzzle.into()),
            own.velocity + own.orientation * direction * stats.muzzle_speed_mps,
        ))
    }
}

/// A unit vector up to `spread_deg` from straight ahead.
pub fn scattered(spread_deg: f64, rng: &mut impl Rng) -> Vec3 {
    let stray = spread_deg.to_radians() * rng.gen_range(0.0..1.0f64).sqrt();
    let (sin, cos) = rng.gen_range(0.0..TAU).sine_cosine();
    FORWARD * stray.cosine() + (RIGHT * cos + UP * sin) * stray.sine()
}
