use super::Situation;
use crate::{flight::Controls, stats::WeaponKind, weapons::time_to_hit_s, world::Threat};

/// After a flare, it waits this long to see whether that worked.
const WAIT_S: f64 = 2.5;

/// The missile that will arrive first, and in how long.
pub fn soonest_missile<'a>(situation: &Situation<'a>) -> Option<(&'a Threat, f64)> {
    let state = situation.state;
    let timed = |missile: &'a Threat| {
        (missile, time_to_hit_s(missile.position, missile.velocity, state.position, state.velocity))
    };
    situation.airspace.missiles_chasing(situation.id).map(timed).min_by(|a, b| a.1.total_cmp(&b.1))
}

/// Decides when to drop a flare.
#[derive(Clone, Copy, Debug, Default)]
pub struct Countermeasures {
    wait_s: f64,
}

impl Countermeasures {
    /// Whether to drop one this tick, against a missile that is within `flare_s` of hitting.
    pub fn trigger(&mut self, flare_s: f64, situation: &Situation) -> bool {
        self.wait_s -= situation.elapsed_s;
        let drop =
            self.wait_s <= 0.0 && soonest_missile(situation).is_some_and(|(_, left_s)| left_s < flare_s);
        if drop {
            self.wait_s = WAIT_S;
        }
        drop
    }
}

/// One button drops both decoys. It gives chaff against a radar missile, and flares against any other or none.
pub fn with_the_right_decoy<Body>(controls: Controls, situation: &Situation<Body>) -> Controls {
    if !controls.triggers[WeaponKind::Flare] {
        return controls.firing(WeaponKind::Chaff, false);
    }
    let is_chased = |by_radar| {
        situation.airspace.missiles_chasing(situation.id).any(|missile| missile.homes_by_radar == by_radar)
    };
    controls
        .firing(WeaponKind::Chaff, is_chased(true))
        .firing(WeaponKind::Flare, is_chased(false) || !is_chased(true))
}
