//! Which store the player has chosen, and so what their missile button fires.

use super::{Action, Situation, Taps};
use crate::{
    flight::Controls,
    stats::WeaponKind,
    world::{AircraftId, Contact},
};

/// The weapon that suits the target is chosen for the player, since a gamepad has no button to spare. One that they
/// choose themselves stays until it is used up, or they take a target that it does not suit.
#[derive(Clone, Copy, Debug, Default)]
pub struct WeaponChoice {
    by_hand: Option<usize>,
    target: Option<AircraftId>,
    /// The button went down for another weapon. Rockets that are chosen when that runs out wait for a new press.
    is_press_spent: bool,
}

impl WeaponChoice {
    /// The store and the triggers of `pressed`, as they are meant.
    pub fn work<Body>(
        &mut self,
        pressed: Controls,
        taps: Taps,
        target: Option<&Contact>,
        situation: &Situation<Body>,
    ) -> Controls {
        let (armament, loadout, id) = (situation.armament, situation.loadout, target.map(|target| target.id));
        let loaded = || armament.loaded(loadout).map(|(index, _)| index);
        let is_new_target = std::mem::replace(&mut self.target, id) != id;
        self.by_hand.take_if(|own| {
            !loaded().any(|index| index == *own)
                || (is_new_target && target.is_some_and(|target| !loadout.stores[*own].suits(target)))
        });
        if taps.has(Action::NextWeapon) {
            self.by_hand = loaded().find(|index| *index > armament.chosen).or(loaded().next());
        }
        let best = || {
            target.and_then(|target| {
                armament.best_among(target, situation.range_m(target), loadout, |store| {
                    target.surface || store.kind() != WeaponKind::Bomb
                })
            })
        };
        let store =
            self.by_hand.or_else(best).or_else(|| loaded().min_by_key(|index| *index != armament.chosen));

        let (kind, is_tapped) = (
            loadout.stores.get(armament.chosen).map(|store| store.kind()),
            pressed.triggers[WeaponKind::Missile],
        );
        let is_held = pressed.triggers[WeaponKind::Rocket];
        self.is_press_spent =
            is_held && if is_tapped { kind != Some(WeaponKind::Rocket) } else { self.is_press_spent };
        // Running out of missiles in a dogfight is no reason to drop a bomb.
        let means_to_bomb = self.by_hand.is_some() || target.is_none_or(|target| target.surface);
        Controls { store: store.map(|index| index as u16), ..pressed }
            .firing(WeaponKind::Missile, is_tapped && kind == Some(WeaponKind::Missile))
            .firing(
                WeaponKind::Bomb,
                pressed.triggers[WeaponKind::Bomb]
                    || (is_tapped && kind == Some(WeaponKind::Bomb) && means_to_bomb),
            )
            .firing(WeaponKind::Rocket, is_held && !self.is_press_spent && kind == Some(WeaponKind::Rocket))
    }
}
