use super::{ShotEffects, WeaponKind};
use fyrox::core::reflect::prelude::*;
use serde::Deserialize;

/// A file in `data/weapons`.
#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct WeaponStats {
    /// Format version of this file.
    #[reflect(hidden)]
    pub(crate) version: u32,
    /// The scene in data/prefabs that it fires.
    pub prefab: String,
    pub(crate) kind: WeaponModel,
    /// The files in data/effects that it uses. Leave this out for the usual ones.
    #[serde(default)]
    pub(crate) effects: ShotEffects,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
pub enum WeaponModel {
    Cannon(CannonStats),
    Missile(MissileStats),
    Bomb(BombStats),
}

impl WeaponModel {
    pub fn kind(&self) -> WeaponKind {
        match self {
            Self::Cannon(_) => WeaponKind::Gun,
            Self::Missile(_) => WeaponKind::Missile,
            Self::Bomb(_) => WeaponKind::Bomb,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct BombStats {
    /// The blast fades to nothing at this distance from a hit sphere.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub blast_radius_m: f64,
    /// Health that a direct hit takes.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub damage: f64,
    /// Shortest time between two drops.
    #[reflect(min_value = 0.02, max_value = 30.0)]
    pub interval_s: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct CannonStats {
    /// Speed of a round, on top of the shooter's own.
    #[reflect(min_value = 10.0, max_value = 5000.0)]
    pub muzzle_speed_mps: f64,
    /// Rate of fire, shared between the muzzles.
    #[reflect(min_value = 1.0, max_value = 12000.0)]
    pub rounds_per_minute: f64,
    /// Furthest that a round strays from the nose.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub spread_deg: f64,
    /// Health that one hit takes.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub damage: f64,
    /// Time until a round that hit nothing is gone.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    pub life_s: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct MissileStats {
    /// Its speed, from launch to end.
    #[reflect(min_value = 10.0, max_value = 3000.0)]
    pub speed_mps: f64,
    /// How hard it can turn.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub turn_g: f64,
    /// It explodes when this runs out.
    #[reflect(min_value = 0.5, max_value = 120.0)]
    pub fuel_s: f64,
    /// It explodes when its aim point is further than this off its nose.
    #[reflect(min_value = 1.0, max_value = 180.0)]
    pub tracking_angle_deg: f64,
    /// It explodes this near an enemy's hit sphere.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub fuse_radius_m: f64,
    /// The blast hurts every aircraft whose hit sphere is this near.
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub blast_radius_m: f64,
    /// Health that the blast takes.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub damage: f64,
    pub seeker: SeekerStats,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct SeekerStats {
    /// What it can lock: Air, Surface or Both.
    #[serde(default)]
    pub locks: Locks,
    /// Furthest target that it sees.
    #[reflect(min_value = 10.0, max_value = 50000.0)]
    pub range_m: f64,
    /// Furthest off the nose that it looks.
    #[reflect(min_value = 1.0, max_value = 90.0)]
    pub lock_angle_deg: f64,
    /// How fast it swings toward the target.
    #[reflect(min_value = 1.0, max_value = 720.0)]
    pub slew_dps: f64,
    /// Chance that it takes a flare dropped at the best moment, by a target that is side-on.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub flare_chance: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Reflect)]
pub enum Locks {
    #[default]
    Air,
    Surface,
    Both,
}

impl Locks {
    /// Whether a surface unit, or else an aircraft, can be locked.
    pub fn takes(self, surface: bool) -> bool {
        self != if surface { Self::Air } else { Self::Surface }
    }
}
