//! How an order wants what is on the ground attacked.

use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The shape of an attack on the ground.
// Scenes store a variant's position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "6c1e9a73-42bd-4f08-a5d7-93b8e0f4c216")]
#[non_exhaustive]
pub enum AttackProfile {
    /// Missiles first, then bombs from level flight, then the gun. An order that follows the terrain pops up.
    #[default]
    Auto,
    /// Bombs from level flight.
    Level,
    /// Bombs from a dive.
    Dive,
    /// Comes in low, climbs late, and dives.
    LowPopUp,
    /// The gun first, from a shallow dive.
    Strafe,
}

/// How an Attack goes for what is on the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect)]
#[visit(optional)]
#[non_exhaustive]
pub struct AttackPlan {
    /// The shape of each pass. With no weapon left that suits it, a pilot uses what it has.
    pub profile: AttackProfile,
    /// Metres above the target that a level run is flown at, or a dive begins at, up to 10,000. At 0 the pilot chooses.
    #[reflect(min_value = 0.0, max_value = 10000.0, step = 50.0, precision = 0, display_name = "Height (m)")]
    pub height_m: f32,
    /// The heading in degrees to run in on, up to 360, which is north. At 0 the pilot chooses.
    #[reflect(min_value = 0.0, max_value = 360.0, step = 10.0, precision = 0, display_name = "Heading")]
    pub heading_deg: f32,
    /// Each aircraft stops after firing in this many passes, up to 100. At 0 there is no limit.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 1.0)]
    pub passes: u32,
}
