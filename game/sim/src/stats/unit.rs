use super::{
    BodyEffects, FlareRack, GunMount, MissileRack, RadarStats, WeaponKind, mounts::mounted_weapons,
    sensors::usual_eyes_m,
};
use fyrox::core::reflect::prelude::*;
use serde::Deserialize;

/// A file in `data/units`: something that stands, drives or sails.
#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct UnitStats {
    /// Format version of this file.
    #[reflect(hidden)]
    pub version: u32,
    /// Its scene in data/prefabs, or its model in data/models.
    pub prefab: String,
    /// What briefings and the HUD call it. Leave this out for the name of its file.
    pub(crate) label: Option<String>,
    /// Where it belongs: Land or Sea.
    pub stands_on: Surface,
    /// Radius of the sphere that rounds and blasts hit. Its centre is half of this above the ground.
    #[reflect(min_value = 0.5, max_value = 200.0)]
    pub radius_m: f64,
    /// Damage that destroys it. It smokes below half.
    #[reflect(min_value = 1.0, max_value = 100000.0)]
    pub health: f64,
    /// A weapon that pierces less than this does less damage: a quarter, if it pierces half.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub armour_mm: f64,
    /// Its crew sees a fighter this far off, on a clear day.
    #[serde(default = "usual_eyes_m")]
    #[reflect(min_value = 0.0, max_value = 50000.0)]
    pub eyes_m: f64,
    /// Its radar. Leave this out for none.
    pub radar: Option<RadarStats>,
    /// What it does to its neighbours as it is destroyed. Leave this out for nothing.
    pub blast: Option<BlastStats>,
    /// What its crew does about missiles. Leave this out for nothing.
    pub defence: Option<DefenceStats>,
    /// The fastest that it follows a route. At 0 it stays where it is.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub top_speed_mps: f64,
    /// Who works its weapons. Leave this out if it has none.
    pub gunner: Option<GunnerStats>,
    /// Its gun. Leave this out for none.
    pub gun: Option<GunMount>,
    /// Its missiles. Leave this out for none.
    pub missiles: Option<MissileRack>,
    /// The files in data/effects that it uses. Leave this out for the usual ones.
    #[serde(default)]
    pub effects: BodyEffects,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect, strum_macros::VariantNames)]
pub enum Surface {
    Land,
    Sea,
}

impl UnitStats {
    /// Height of its centre above the ground, in radii.
    pub const CENTRE: f64 = 0.5;

    /// The kind and the name of each weapon that it carries.
    pub fn weapons(&self) -> impl Iterator<Item = (WeaponKind, &String)> {
        mounted_weapons(&self.gun, &self.missiles, &None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct GunnerStats {
    /// It shoots at aircraft in plain sight inside this range.
    #[reflect(min_value = 50.0, max_value = 50000.0)]
    pub range_m: f64,
    /// It launches no missile inside this range.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub min_launch_range_m: f64,
    /// Time from first seeing a target to shooting at it.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub reaction_s: f64,
    /// How fast its turret turns.
    #[reflect(min_value = 1.0, max_value = 720.0)]
    pub slew_dps: f64,
    /// Each burst is aimed up to this far off.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub aim_error_deg: f64,
    /// Length of a burst.
    #[reflect(min_value = 0.05, max_value = 30.0)]
    pub burst_s: f64,
    /// Pause between bursts.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub pause_s: f64,
    /// It shoots only at what a friendly surface radar within this distance sees. At 0 it needs none.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub radar_within_m: f64,
}

/// How a unit's crew defends it against a missile.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct DefenceStats {
    /// Its crew can notice a missile that is after it, in plain sight inside this range.
    #[reflect(min_value = 100.0, max_value = 50000.0)]
    pub notice_m: f64,
    /// The time that that takes, on average. A missile that arrives sooner is often not noticed.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub notice_s: f64,
    /// It turns its radar off for this long, against a missile that homes on that. At 0 it never does.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 600.0)]
    pub radar_off_s: f64,
    /// The flares that it throws up against any other missile. Leave this out for none.
    pub flares: Option<FlareRack>,
}

/// The explosion of a unit that is full of fuel or ammunition.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct BlastStats {
    /// It fades to nothing at this distance from a hit sphere.
    #[reflect(min_value = 1.0, max_value = 2000.0)]
    pub radius_m: f64,
    /// Health that it takes from what touches it.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub damage: f64,
}
