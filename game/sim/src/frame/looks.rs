//! What does not change about an aircraft or a unit: its models, its effects and its reach.

use crate::{
    stats::{BodyEffects, Library, PerWeapon, ShotEffects, WeaponKind},
    weapons::{Loadout, Shot, Store},
    world::geometry::Vec3,
};
use serde::{Deserialize, Serialize};

/// The prefabs that show an aircraft or a unit, and what it carries.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Looks {
    /// Empty for a site's building, which the landscape draws.
    pub prefab: String,
    /// What its file calls it, if anything.
    pub label: Option<String>,
    /// Empty for a surface unit, and in older replays.
    pub cockpit: String,
    pub radius_m: f64,
    /// The prefab of the first of each kind of shot that it fires, and that has a model.
    pub shots: PerWeapon<Option<String>>,
    pub hardpoints: Vec<Vec3>,
    pub effects: BodyEffects,
    /// Of each weapon that it carries.
    pub shot_effects: Vec<(WeaponKind, ShotEffects)>,
    /// Empty in older replays.
    pub stores: Vec<StoreLooks>,
    /// How far a unit shoots.
    pub reach_m: Option<f64>,
    pub radar_m: Option<f64>,
}

/// One of the weapons that it carries. Replays store this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoreLooks {
    pub label: String,
    pub kind: WeaponKind,
    pub prefab: String,
    pub effects: ShotEffects,
    /// Where each hangs, in the aircraft's own axes. The first goes first.
    pub places: Vec<Vec3>,
}

impl Looks {
    pub(crate) fn of(loadout: &Loadout, library: &Library) -> Self {
        let of_store = |store: &Store| {
            let stats = library.weapon(&store.weapon).ok()?;
            let places = store.places.iter().map(|offset| (*offset).into()).collect();
            Some(StoreLooks {
                label: store.label.clone(),
                kind: store.kind(),
                prefab: stats.prefab.clone(),
                effects: stats.effects.clone(),
                places,
            })
        };
        Self {
            prefab: loadout.prefab.clone(),
            label: loadout.label.clone(),
            cockpit: loadout.cockpit.clone(),
            radius_m: loadout.radius_m,
            effects: loadout.effects.clone(),
            shot_effects: loadout
                .weapons()
                .filter_map(|(kind, name)| Some((kind, library.weapon(name).ok()?.effects.clone())))
                .collect(),
            shots: PerWeapon::from_fn(|kind| {
                loadout.prefab_of(kind, library).filter(|_| kind.has_model()).cloned()
            }),
            hardpoints: loadout
                .missiles
                .iter()
                .flat_map(|rack| &rack.hardpoints_m)
                .map(|offset| (*offset).into())
                .collect(),
            stores: loadout.stores.iter().filter_map(of_store).collect(),
            reach_m: loadout.gunner_range_m.filter(|_| loadout.weapons().next().is_some()),
            radar_m: loadout.senses.radar.map(|radar| radar.range_m),
        }
    }

    fn store(&self, number: Option<u16>) -> Option<&StoreLooks> {
        self.stores.get(usize::from(number?))
    }

    /// The effects that a `store` of its names, or else its first weapon of this `kind`.
    pub fn effects_of(&self, kind: WeaponKind, store: Option<u16>) -> Option<&ShotEffects> {
        let first = || self.shot_effects.iter().find(|(own, _)| *own == kind).map(|(_, effects)| effects);
        self.store(store).map(|store| &store.effects).or_else(first)
    }

    /// The prefab that shows one of its shots, if any does.
    pub fn prefab_of(&self, shot: &Shot) -> Option<&String> {
        let own = self.store(shot.store).map(|store| &store.prefab);
        own.or(self.shots[shot.weapon].as_ref()).filter(|_| shot.weapon.has_model())
    }

    /// Its own prefab, and those of its weapons.
    pub fn prefabs(&self) -> impl Iterator<Item = &String> {
        let of_shots = self.shots.iter().filter_map(|(_, prefab)| prefab.as_ref());
        Some(&self.prefab)
            .filter(|name| !name.is_empty())
            .into_iter()
            .chain(of_shots)
            .chain(self.stores.iter().map(|store| &store.prefab))
    }
}
