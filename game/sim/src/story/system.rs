//! The parts of the player's aircraft that can fail.

use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantArray, VariantNames};

/// Something in the player's aircraft that a trigger can break.
// Scenes store a variant's position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "bc6ad752-98ee-42ea-a9c1-75d4a223b6c7")]
#[serde(rename_all = "snake_case")]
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
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Health {
    /// It works.
    #[default]
    Working,
    /// An instrument goes blank. Anything else stops working.
    Failed,
    /// An instrument goes on showing what it showed, with no warning. Anything else stops working.
    Frozen,
    /// An instrument reads wrong, with no warning: a quarter too fast, 400 m too high, or 30° to the right. Anything else stops working.
    Misreading,
    /// It has failed, and its checklist ends with one of the cockpit's switches, which only mission control can name.
    #[doc(hidden)]
    Tripped,
}

impl System {
    /// What mission control does, in order, to reset it.
    #[doc(hidden)]
    pub fn checklist(self) -> &'static [&'static str] {
        match self {
            Self::Airspeed => &["Probe heat on", "Air data to standby", "Air data to operate"],
            Self::Altimeter => {
                &["Static source to alternate", "Send the field's pressure", "Altimeter reset"]
            }
            Self::Attitude => {
                &["Platform caged", "Send the state vector", "Platform aligned", "Platform released"]
            }
            Self::Hud => &["Display bus off", "Symbol generator 2", "Display bus on"],
            Self::Autopilot => {
                &["Servos off", "Computer 5 to run", "Reload the flight program", "Servos armed"]
            }
            Self::Airbrake => &["Hydraulic loop 1 isolated", "Loop 2 pressure up", "Actuator cycled"],
            Self::Gear => &["Uplocks armed", "Pyrotechnics armed", "Uplocks fired"],
        }
    }
}
