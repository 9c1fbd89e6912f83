use crate::pilot::Cue;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use strum::VariantArray as _;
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
}

impl System {
    /// What mission control does, in order, to reset it.
    pub(crate) fn checklist(self) -> &'static [&'static str] {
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Failures([Health; System::VARIANTS.len()]);

impl Failures {
    /// What misreading instruments do: the factor on the speed, and the metres and degrees added to height and heading.
    pub fn errors(&self) -> (f64, f64, f64) {
        let error = |system, by: f64| {
            if self.of(system) == Health::Misreading || self.of(System::Hud) == Health::Misreading {
                by
            } else {
                0.0
            }
        };
        (1.0 + error(System::Airspeed, 0.25), error(System::Altimeter, 400.0), error(System::Attitude, 30.0))
    }

    /// What a pilot really flies, who follows `cue` on these instruments.
    pub fn as_flown(&self, cue: Cue) -> Cue {
        let (factor, height_m, turn_deg) = self.errors();
        Cue {
            heading_deg: cue.heading_deg.map(|read| read - turn_deg),
            altitude_m: cue.altitude_m.map(|read| read - height_m),
            speed_mps: cue.speed_mps.map(|read| read / factor),
            ..cue
        }
    }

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
