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
    /// What the HUD calls it. Leave this out for the name of its file.
    pub(crate) label: Option<String>,
    /// The armour that it goes through with no loss. At 0 it is the usual for its kind.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub(crate) pierces_mm: f64,
    /// What each one on a pylon adds to the aircraft's mass.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 20000.0)]
    pub(crate) mass_kg: f64,
    /// What each one on a pylon adds to the aircraft's drag: its drag coefficient times its area.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub(crate) drag_m2: f64,
    pub(crate) kind: WeaponModel,
    /// The files in data/effects that it uses. Leave this out for the usual ones.
    #[serde(default)]
    pub(crate) effects: ShotEffects,
}

impl WeaponStats {
    /// The armour that it goes through with no loss.
    pub(crate) fn piercing_mm(&self) -> f64 {
        if self.pierces_mm > 0.0 { self.pierces_mm } else { self.kind.kind().facts().pierces_mm }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
pub enum WeaponModel {
    Cannon(CannonStats),
    Missile(MissileStats),
    Bomb(BombStats),
    Rockets(RocketStats),
}

impl WeaponModel {
    pub fn kind(&self) -> WeaponKind {
        match self {
            Self::Cannon(_) => WeaponKind::Gun,
            Self::Missile(_) => WeaponKind::Missile,
            Self::Bomb(_) => WeaponKind::Bomb,
            Self::Rockets(_) => WeaponKind::Rocket,
        }
    }

    /// What it locks with, if it is guided.
    pub fn seeker(&self) -> Option<&SeekerStats> {
        match self {
            Self::Missile(missile) => Some(&missile.seeker),
            Self::Bomb(bomb) => Some(&bomb.guidance.as_ref()?.seeker),
            Self::Cannon(_) | Self::Rockets(_) => None,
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
    /// What steers it onto a locked target. Leave this out for a bomb that only falls.
    pub guidance: Option<GuidanceStats>,
}

/// The fins and the seeker of a guided bomb.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct GuidanceStats {
    /// How hard it can bend its fall.
    #[reflect(min_value = 0.01, max_value = 5.0)]
    pub turn_g: f64,
    pub seeker: SeekerStats,
}

/// A pod of rockets, which fly straight. The weapon's prefab is the pod.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct RocketStats {
    /// Rockets in one pod.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub per_pod: u32,
    /// Speed of a rocket, on top of the shooter's own.
    #[reflect(min_value = 10.0, max_value = 3000.0)]
    pub speed_mps: f64,
    /// Shortest time between two rockets.
    #[reflect(min_value = 0.02, max_value = 30.0)]
    pub interval_s: f64,
    /// Furthest that a rocket strays from the nose.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub spread_deg: f64,
    /// The blast fades to nothing at this distance from a hit sphere.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub blast_radius_m: f64,
    /// Health that a direct hit takes.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub damage: f64,
    /// Time until a rocket that hit nothing is gone.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    pub life_s: f64,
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
    /// Its speed from launch to end or, with a motor, at burnout.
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
    /// A motor that burns out. Leave this out for a missile that keeps its speed.
    pub motor: Option<MotorStats>,
    pub seeker: SeekerStats,
}

/// What speeds a missile up, and what slows it after.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct MotorStats {
    /// Time from launch to full speed.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub boost_s: f64,
    /// Time for which it then holds that speed.
    #[reflect(min_value = 0.0, max_value = 120.0)]
    pub sustain_s: f64,
    /// After burnout it loses half its speed in this distance at sea level, and goes further in thin air.
    #[reflect(min_value = 100.0, max_value = 100000.0)]
    pub coast_m: f64,
}

/// What a seeker that homes by radar falls for.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct RadarSeekerStats {
    /// Chance that it takes chaff dropped at the best moment, by a target that is side-on.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub chaff_chance: f64,
    /// It loses a low target that moves toward it, or away, more slowly than this.
    #[reflect(min_value = 0.0, max_value = 300.0)]
    pub notch_mps: f64,
    /// A target is low within this height of the ground.
    #[reflect(min_value = 0.0, max_value = 20000.0)]
    pub clutter_m: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct SeekerStats {
    /// What it can lock: Air, Surface, Both, Radars or Ships.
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
    /// It homes by radar, and its shooter needs one. Leave this out for any other seeker.
    pub radar: Option<RadarSeekerStats>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Reflect, strum_macros::VariantNames)]
pub enum Locks {
    #[default]
    Air,
    Surface,
    Both,
    /// Surface units that have a radar.
    Radars,
    Ships,
}

impl Locks {
    /// Whether some surface unit, or else an aircraft, can be locked.
    pub fn takes(self, surface: bool) -> bool {
        if surface { self != Self::Air } else { matches!(self, Self::Air | Self::Both) }
    }
}
