//! Which of the weapons that are left suit a target.

use super::{Armament, Loadout, Store, store::is_useful};
use crate::{
    stats::{BombStats, WeaponKind, WeaponModel},
    world::Contact,
};

impl Armament {
    /// The bomb that it would drop on `target`, if it has one that is of use.
    pub fn bomb_for(&self, target: &Contact, loadout: &Loadout) -> Option<BombStats> {
        let index = self.best_among(target, 0.0, loadout, |store| store.kind() == WeaponKind::Bomb)?;
        if let WeaponModel::Bomb(bomb) = loadout.stores[index].model { Some(bomb) } else { None }
    }

    /// Whether it has a missile left that is meant for what is on the ground, and suits `target`.
    pub fn has_ground_missile_for(&self, target: &Contact, loadout: &Loadout) -> bool {
        self.loaded(loadout)
            .any(|(_, store)| store.missile().is_some() && store.is_for(true) && store.suits(target))
    }

    /// The number of the store to use on `target` from `range_m`, of those that `is_allowed`.
    pub fn best_among(
        &self,
        target: &Contact,
        range_m: f64,
        loadout: &Loadout,
        is_allowed: impl Fn(&Store) -> bool,
    ) -> Option<usize> {
        let rank = |(_, store): &(usize, &Store)| {
            let seeker_m = store.model.seeker().map_or(0, |seeker| seeker.range_m as i64);
            let lacks_piercing = f64::from(target.armour_mm) > store.pierces_mm;
            match target.is_on_the_ground() {
                // From as far off as it can, and bombs before rockets.
                true => (!store.is_for(true), lacks_piercing, -seeker_m, store.kind() as u8),
                // The shortest that reaches, which keeps the long ones for when they are needed.
                false if 0.8 * seeker_m as f64 > range_m => (false, false, seeker_m, 0),
                false => (true, false, -seeker_m, 0),
            }
        };
        let suited = self.loaded(loadout).filter(|(_, store)| store.suits(target) && is_allowed(store));
        suited.min_by_key(rank).map(|(index, _)| index)
    }

    /// Whether it has anything left to shoot some surface unit with, or else an aircraft.
    pub fn can_hurt(&self, surface: bool, loadout: &Loadout) -> bool {
        loadout.rams
            || self.rounds_left(loadout) > 0
            || self.loaded(loadout).any(|(_, store)| store.is_for(surface))
    }

    /// Whether its gun has rounds, and gets through the armour of `target`.
    pub fn has_gun_for(&self, target: &Contact, loadout: &Loadout) -> bool {
        self.rounds_left(loadout) > 0 && is_useful(loadout.cannon_pierces_mm, target)
    }

    /// Whether it has anything left that is of use against `target`.
    pub fn can_attack(&self, target: &Contact, loadout: &Loadout) -> bool {
        loadout.rams
            || self.has_gun_for(target, loadout)
            || self.loaded(loadout).any(|(_, store)| store.suits(target))
    }
}
