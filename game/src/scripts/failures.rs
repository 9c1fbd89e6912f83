use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::Serialize;
use strum::VariantNames as _;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Something in the player's aircraft that a trigger can break.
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
#[type_uuid(id = "bc6ad752-98ee-42ea-a9c1-75d4a223b6c7")]
#[non_exhaustive]
pub enum System {
    /// The HUD's speed.
    #[default]
    Airspeed,
    /// The HUD's height.
    Altimeter,
    /// The HUD's pitch ladder and heading.
    Attitude,
    /// All that the HUD shows of the flight.
    Hud,
    /// The stabiliser, the auto-throttle, the autopilot and Otto.
    Autopilot,
    /// It sticks where it is.
    Airbrake,
    /// It does not answer its lever.
    Gear,
}

/// How a system is.
// Scenes store a variant's position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "9ee2ee4d-880f-4480-aab2-cdc4a6d1fd4e")]
#[non_exhaustive]
pub enum Health {
    /// It works.
    #[default]
    Working,
    /// An instrument goes blank. Anything else stops working.
    Failed,
    /// An instrument goes on showing what it showed, with no warning. Anything else stops working.
    Frozen,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Failures([Health; System::VARIANTS.len()]);

impl Failures {
    pub fn of(&self, system: System) -> Health {
        self.0[system as usize]
    }

    pub fn has(&self, system: System) -> bool {
        self.of(system) != Health::Working
    }

    pub fn set(&mut self, system: System, health: Health) {
        self.0[system as usize] = health;
    }
}
