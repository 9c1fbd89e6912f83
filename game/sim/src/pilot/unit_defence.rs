//! What a surface unit's crew does about a missile that is after it.

use super::Situation;
use crate::{
    stats::DefenceStats,
    weapons::time_to_hit_s,
    world::{Chance, TICK, Threat, geometry::UP},
};
use rand::Rng;

/// A flare goes up this long before the hit, when a seeker is likeliest to take it and has room to turn.
const FLARE_S: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct UnitDefence {
    /// It has noticed a missile, and sees each that follows while any is in sight.
    is_alert: bool,
    /// Time until its radar comes on again.
    radar_off_s: f64,
}

impl UnitDefence {
    /// Watches for a tick, and says whether to throw a flare.
    pub fn watch(&mut self, stats: &DefenceStats, situation: &Situation<()>, rng: &mut Chance) -> bool {
        let own = situation.state;
        let eye = own.position + UP * situation.loadout.radius_m;
        let in_sight = || {
            situation.airspace.missiles_chasing(situation.id).filter(|missile| {
                (missile.position - eye).norm() < stats.notice_m
                    && situation.ground.first_hit(eye, missile.position).is_none()
            })
        };
        self.radar_off_s -= TICK;
        self.is_alert = in_sight().next().is_some() && (self.is_alert || rng.gen_bool(TICK / stats.notice_s));
        if !self.is_alert {
            return false;
        }
        if in_sight().any(|missile| missile.needs_a_beam) {
            self.radar_off_s = stats.radar_off_s;
        }
        let left_s =
            |missile: &Threat| time_to_hit_s(missile.position, missile.velocity, own.position, own.velocity);
        in_sight().any(|missile| !missile.needs_a_beam && left_s(missile) < FLARE_S)
    }

    pub fn is_radar_off(&self) -> bool {
        self.radar_off_s > 0.0
    }
}
