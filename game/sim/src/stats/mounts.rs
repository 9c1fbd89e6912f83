//! How aircraft and surface units carry their weapons.

use super::WeaponKind;
use fyrox::core::reflect::prelude::*;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct FlareRack {
    /// How many are carried.
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub count: u32,
    /// Shortest time between two.
    #[reflect(min_value = 0.05, max_value = 30.0)]
    pub interval_s: f64,
    /// How long one lasts.
    #[reflect(min_value = 0.5, max_value = 20.0)]
    pub burn_s: f64,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct BombRack {
    /// A bomb's file in data/weapons.
    pub weapon: String,
    /// Bombs carried.
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct GunMount {
    /// A cannon's file in data/weapons.
    pub weapon: String,
    /// Rounds carried.
    #[reflect(min_value = 0.0, max_value = 20000.0)]
    pub rounds: u32,
    /// Muzzles as (right, up, forward) from the centre. They fire in turn.
    pub muzzles_m: Vec<Offset>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct MissileRack {
    /// A missile's file in data/weapons.
    pub weapon: String,
    /// Missiles carried in all. At 0 they never run out.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub count: u32,
    /// Time for an empty hardpoint to get a new missile.
    #[reflect(min_value = 0.1, max_value = 3600.0)]
    pub reload_s: f64,
    /// Shortest time between two launches.
    #[reflect(min_value = 0.02, max_value = 30.0)]
    pub launch_interval_s: f64,
    /// Hardpoints as (right, up, forward) from the centre. Each holds one missile.
    pub hardpoints_m: Vec<Offset>,
}

/// A point on an aircraft: metres right, up and forward of its centre.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
pub struct Offset(
    #[reflect(min_value = -100.0, max_value = 100.0)] pub f64,
    #[reflect(min_value = -100.0, max_value = 100.0)] pub f64,
    #[reflect(min_value = -100.0, max_value = 100.0)] pub f64,
);

/// The kind and the name of the weapon on each mount that is fitted.
pub fn mounted_weapons<'a>(
    gun: &'a Option<GunMount>,
    missiles: &'a Option<MissileRack>,
    bombs: &'a Option<BombRack>,
) -> impl Iterator<Item = (WeaponKind, &'a String)> {
    [
        gun.as_ref().map(|gun| (WeaponKind::Gun, &gun.weapon)),
        missiles.as_ref().map(|rack| (WeaponKind::Missile, &rack.weapon)),
        bombs.as_ref().map(|rack| (WeaponKind::Bomb, &rack.weapon)),
    ]
    .into_iter()
    .flatten()
}
