//! The named sets of weapons that an aircraft can carry, and its fuel.

use super::{AircraftStats, parse::Objection};
use crate::files::{named, suggest};
use fyrox::core::reflect::prelude::*;
use serde::Deserialize;

/// What hangs on an aircraft's pylons for one kind of job.
#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct NamedLoadout {
    /// What missions and the briefing call it.
    pub name: String,
    /// In the order that the player goes through them.
    pub stores: Vec<PylonLoad>,
}

/// One weapon, on some pylons.
#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct PylonLoad {
    /// The file in data/weapons of a missile, a bomb or a rocket pod.
    pub weapon: String,
    /// Places in `pylons_m`, counted from 1.
    pub pylons: Vec<u32>,
    /// How many hang on each of those pylons.
    #[serde(default = "one")]
    #[reflect(min_value = 1.0, max_value = 6.0)]
    pub count: u32,
}

fn one() -> u32 {
    1
}

/// An aircraft's tanks, and what its engines take from them.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct FuelStats {
    /// Fuel in full tanks. It is part of the flying mass.
    #[reflect(min_value = 1.0, max_value = 300000.0)]
    pub capacity_kg: f64,
    /// Burnt each second with the throttle closed.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub idle_kgps: f64,
    /// Burnt each second at full throttle. Half throttle adds an eighth of the difference.
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub full_kgps: f64,
}

impl FuelStats {
    /// Kilograms a second at a `power` from 0 to 1.
    pub fn flow_kgps(&self, power: f64) -> f64 {
        self.idle_kgps + (self.full_kgps - self.idle_kgps) * power.powi(3)
    }
}

impl AircraftStats {
    /// The loadout of this `name`. With no name, it is the first, unless the file has racks of its own.
    pub(crate) fn loadout(&self, name: &str) -> Result<Option<&NamedLoadout>, String> {
        let names = || self.loadouts.iter().map(|loadout| (&*loadout.name, loadout));
        match name.trim() {
            "" => Ok(self.loadouts.first().filter(|_| self.missiles.is_none() && self.bombs.is_none())),
            name if self.loadouts.is_empty() => Err(format!("no loadout named `{name}`: its file has none")),
            name => named(name, names()).map(Some).ok_or_else(|| {
                format!("no loadout named `{name}`; {}", suggest(name, names().map(|(name, _)| name)))
            }),
        }
    }

    /// The names of its loadouts.
    #[doc(hidden)]
    pub fn loadout_names(&self) -> impl Iterator<Item = &String> {
        self.loadouts.iter().map(|loadout| &loadout.name)
    }

    /// Each weapon that a loadout names, with the path of the field that names it.
    pub(super) fn pylon_weapons(&self) -> impl Iterator<Item = (String, &String)> {
        self.loadouts.iter().enumerate().flat_map(|(number, loadout)| {
            (loadout.stores.iter().enumerate())
                .map(move |(index, load)| (format!("loadouts.{number}.stores.{index}.weapon"), &load.weapon))
        })
    }

    /// Names that cannot be told apart, and pylons that are not there or are taken.
    pub(super) fn loadout_objections(&self) -> Vec<Objection> {
        let mut found = Vec::new();
        for (number, NamedLoadout { name, stores }) in self.loadouts.iter().enumerate() {
            let mut object = |field: String, cause: String| {
                found.push((format!("loadouts.{number}.{field}"), format!("the loadout `{name}` {cause}")))
            };
            if name.trim().is_empty() || name.trim() != name {
                object("name".into(), "needs a name with no space at either end".into());
            } else if self.loadouts[..number]
                .iter()
                .any(|other| other.name.to_lowercase() == name.to_lowercase())
            {
                object("name".into(), "has the name of an earlier one".into());
            }
            let mut taken = vec![false; self.pylons_m.len()];
            for (index, load) in stores.iter().enumerate() {
                let field = || format!("stores.{index}.pylons");
                if load.pylons.is_empty() {
                    object(field(), format!("has no pylon for `{}`", load.weapon));
                }
                for pylon in &load.pylons {
                    match (*pylon as usize).checked_sub(1).and_then(|place| taken.get_mut(place)) {
                        Some(true) => object(field(), format!("uses pylon {pylon} twice")),
                        Some(is_taken) => *is_taken = true,
                        None => object(
                            field(),
                            format!(
                                "uses pylon {pylon}, and `pylons_m` has {}, counted from 1",
                                self.pylons_m.len()
                            ),
                        ),
                    }
                }
            }
        }
        found
    }
}

/// Each weapon of the loadout of this `name`, and how many it has in all. With no name, a rack that never runs out has 0.
pub fn stores_of<'a>(aircraft: &'a AircraftStats, name: &str) -> Vec<(&'a str, u32)> {
    let stores = aircraft.loadout(name).ok().flatten().into_iter().flat_map(|loadout| &loadout.stores);
    let racks = (aircraft.missiles.iter().map(|rack| (&*rack.weapon, rack.count)))
        .chain(aircraft.bombs.iter().map(|rack| (&*rack.weapon, rack.count)))
        .filter(|_| name.trim().is_empty());
    stores.map(|load| (&*load.weapon, load.count * load.pylons.len() as u32)).chain(racks).collect()
}
