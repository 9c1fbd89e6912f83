use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// When the player's HUD and Otto know the way to the runway.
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
#[type_uuid(id = "0d5e7c3a-64b1-4f8e-92a7-3c81f6d4b950")]
#[non_exhaustive]
pub enum Guided {
    /// With or without mission control.
    #[default]
    Always,
    /// Only without mission control.
    WhenAlone,
    /// Only mission control knows it.
    Never,
}
