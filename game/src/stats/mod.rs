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
mod library;
mod mounts;
mod near_miss;
mod outline;
mod parse;
mod pilot;
mod rewrite;
mod skills;
mod systems;
mod tweak;
mod unit;
mod watch;
mod weapon;
mod write;

pub use aircraft::{
    Aerodynamics, AircraftStats, DragStats, EngineStats, FlightModel, HandlingStats, HoverStats,
};
pub use arcade::Arcade;
pub use campaign::Campaign;
pub use curve::Curve;
pub use draft::{Draft, STAT_FOLDERS};
pub(crate) use fault::suggest;
pub use fault::{Fault, Faults, Severity};
pub(crate) use fields::objections;
pub use fields::{Field, Value};
pub use folder::DataFolder;
pub(crate) use folder::read_text;
pub use library::Library;
pub use mounts::{BombRack, FlareRack, GunMount, MissileRack, Offset};
pub(crate) use outline::has_field;
pub use parse::StatFile;
pub(crate) use parse::{deserialize, dialect, fault_at};
pub use pilot::{
    AceStats, Mind, OttoStats, PilotStats, RookieStats, SwarmerStats, VeteranStats, WingmanStats,
};
pub use skills::{
    DodgingStats, GunneryStats, LaunchStats, SafetyStats, SpeedStats, SpringStats, SteeringStats,
};
pub use systems::{FlapStats, GearStats, Limits};
pub use tweak::Tweak;
pub use unit::{GunnerStats, Surface, UnitStats};
pub use watch::Watcher;
#[cfg(test)]
pub use weapon::Locks;
pub use weapon::{BombStats, CannonStats, MissileStats, SeekerStats, WeaponKind, WeaponStats};
pub use write::write_atomically;
pub(crate) use write::{Replacement, cannot_write};

#[cfg(test)]
mod tests;
