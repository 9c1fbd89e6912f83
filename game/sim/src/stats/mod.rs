//! The RON stat files: the numbers' types, their ranges, and the library of them.
//!
//! A field's doc comment is its help text and its `reflect` attribute is its range. The check and
//! the editor read both through `Reflect`, so each is written once.

mod aircraft;
mod airframe;
mod arcade;
mod built_in;
mod campaign;
mod climate;
mod curve;
mod draft;
mod effect;
mod effect_names;
mod fields;
mod label;
mod library;
mod mounts;
mod parse;
mod pilot;
mod pylons;
mod references;
mod restructure;
mod sensors;
mod skills;
mod structure;
mod systems;
mod tweak;
mod unit;
mod watch;
mod weapon;
mod weapon_kind;

pub use aircraft::{Aerodynamics, AircraftStats, FlightModel, HoverStats, USUAL_COCKPITS};
pub use airframe::{DragStats, EngineStats, HandlingStats};
pub use arcade::Arcade;
pub use built_in::{built_in_names, built_in_text};
pub use campaign::{Branch, Campaign, Counters, Unlock};
pub use climate::{BuildingStats, ClimateStats, PlantStats, Tint};
pub use curve::Curve;
pub use draft::{Draft, STAT_FOLDERS, mean_the_same};
pub use effect::{EffectStats, ParticleStats, Rgba};
pub use effect_names::{BodyEffects, COMMON_EFFECTS, ShotEffects, effects_in};
pub(crate) use fields::objections;
pub use fields::{Field, Value};
pub use label::label_or_name;
pub use library::{Library, kind_of_weapon};
pub use mounts::{BombRack, FlareRack, GunMount, MissileRack, Offset, mounted_weapons};
pub use parse::StatFile;
pub use pilot::{
    AceStats, Mind, OttoStats, PilotStats, RookieStats, SwarmerStats, VeteranStats, WingmanStats,
};
pub use pylons::{FuelStats, NamedLoadout, PylonLoad, stores_of};
pub use restructure::{Examples, StatChange};
pub use sensors::RadarStats;
pub use skills::{
    DodgingStats, GunneryStats, LaunchStats, LongRangeStats, SafetyStats, SpeedStats, SpringStats,
    SteeringStats,
};
pub use structure::{StatEntry, StatForm};
pub use systems::{FlapStats, GearStats, Limits};
pub use tweak::Tweak;
pub use unit::{BlastStats, DefenceStats, GunnerStats, Surface, UnitStats};
pub use watch::Watcher;

pub use weapon::{
    BombStats, CannonStats, GuidanceStats, Locks, MissileStats, MotorStats, RadarSeekerStats, RocketStats,
    SeekerStats, WeaponModel, WeaponStats,
};
pub use weapon_kind::{Appearance, PerWeapon, WeaponFacts, WeaponKind};

#[cfg(test)]
mod manual;
#[cfg(test)]
mod tests;
