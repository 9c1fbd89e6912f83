//! Mission control's side of a run: the calls that it makes, and what stands from them.

use super::{Failures, Health, System};
use crate::{
    pilot::{Cue, Uplink},
    world::{AircraftId, Airspace, Ground, TICK, Team},
};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// A system is back this long after the last step of its checklist.
const RESET_S: f64 = 4.0;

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

/// Something that mission control does. It takes effect as a tick ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Call {
    Ready {},
    Cue(Cue),
    Otto(Cue),
    Message {
        text: String,
    },
    /// Counted as in `Ground::runway_ends`.
    Runway {
        index: usize,
    },
    Mark {
        contact: Option<usize>,
    },
    Checklist {
        system: System,
        step: usize,
    },
}

/// How far a checklist has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Repair {
    pub steps_done: usize,
    pub resetting_s: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct MissionControl {
    /// As it was sent.
    pub cue: Cue,
    /// Its cue is the one that the instruments lead to.
    pub uplink: Uplink,
    /// In the order of `System`.
    pub repairs: [Repair; System::VARIANTS.len()],
}

impl MissionControl {
    pub(super) fn hear(&mut self, call: &Call, ground: &Ground) {
        match *call {
            Call::Ready {} | Call::Message { .. } => {}
            Call::Cue(cue) => self.cue = cue,
            Call::Otto(cue) => self.uplink.offer = Some(cue).filter(|cue| *cue != Cue::default()),
            Call::Runway { index } => self.uplink.runway = ground.runway_ends().nth(index),
            Call::Mark { contact } => self.uplink.marked = contact.map(AircraftId),
            Call::Checklist { system, step } => {
                let repair = &mut self.repairs[system as usize];
                // A step out of turn starts the list again. One that is repeated, as by a second console, does no harm.
                if step > repair.steps_done {
                    *repair = Repair::default();
                } else if step == repair.steps_done && step < system.checklist().len() {
                    repair.steps_done += 1;
                }
            }
        }
    }

    /// Lets a tick pass.
    pub(super) fn advance(&mut self, failures: &mut Failures, airspace: &Airspace) {
        for (system, repair) in System::VARIANTS.iter().zip(&mut self.repairs) {
            repair.resetting_s += if repair.steps_done == system.checklist().len() { TICK } else { 0.0 };
            if repair.resetting_s >= RESET_S || !failures.has(*system) {
                *repair = Repair::default();
                failures.set(*system, Health::Working);
            }
        }
        self.uplink
            .marked
            .take_if(|id| airspace.contact(*id).is_none_or(|contact| contact.team == Team::Blue));
        self.uplink.cue = failures.as_flown(self.cue);
    }
}
