//! The RON stat files: their types, and reading, checking and watching them.
//!
//! A field's doc comment is its help text and its `reflect` attribute is its range. The check and
//! the editor read both through `Reflect`, so each is written once.

mod aircraft;
mod arcade;
mod campaign;
mod curve;
mod draft;
mod fault;
mod fields;
mod folder;
mod lexer;
mod library;
mod mounts;
mod near_miss;
mod outline;
mod parse;
mod pilot;
mod references;
mod rewrite;
mod skills;
mod syntax;
mod systems;
mod text;
mod tweak;
mod unit;
mod watch;
mod weapon;
mod weapon_kind;
mod write;

pub use aircraft::{
    Aerodynamics, AircraftStats, DragStats, EngineStats, FlightModel, HandlingStats, HoverStats,
};
pub use arcade::Arcade;
pub use campaign::Campaign;
pub use curve::Curve;
pub use draft::{Draft, STAT_FOLDERS};
pub use fault::{Fault, Faults, Severity};
pub(crate) use fault::{named, suggest};
pub(crate) use fields::objections;
pub use fields::{Field, Value};
pub use folder::{DataFolder, user_folders};
pub use library::Library;
pub use mounts::mounted_weapons;
pub use mounts::{BombRack, FlareRack, GunMount, MissileRack, Offset};
pub(crate) use outline::has_field;
pub use parse::StatFile;
pub use pilot::{
    AceStats, Mind, OttoStats, PilotStats, RookieStats, SwarmerStats, VeteranStats, WingmanStats,
};
pub use skills::{
    DodgingStats, GunneryStats, LaunchStats, SafetyStats, SpeedStats, SpringStats, SteeringStats,
};
pub(crate) use syntax::{deserialize, dialect, fault_at};
pub use systems::{FlapStats, GearStats, Limits};
pub(crate) use text::{for_the_engine, read_file, read_text};
pub use tweak::Tweak;
pub use unit::{GunnerStats, Surface, UnitStats};
pub use watch::Watcher;
#[cfg(test)]
pub use weapon::Locks;
pub use weapon::{BombStats, CannonStats, MissileStats, SeekerStats, WeaponModel, WeaponStats};
pub use weapon_kind::Appearance;
pub use weapon_kind::PerWeapon;
pub use weapon_kind::WeaponFacts;
pub use weapon_kind::WeaponKind;
pub(crate) use write::{Replacement, cannot_write};
pub use write::{keep_backup, write_atomically};

#[cfg(test)]
mod manual;
#[cfg(test)]
mod tests;
