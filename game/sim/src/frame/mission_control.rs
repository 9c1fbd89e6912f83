//! Mission control's calls, and what stands from them.

use crate::{
    pilot::{Action, Cue, Uplink},
    story::System,
};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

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
    /// The switch that it waits for the pilot to throw.
    #[serde(skip)]
    pub awaited: Option<Action>,
    #[serde(skip)]
    pub is_switched: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct MissionControl {
    /// As it was sent.
    pub cue: Cue,
    /// Its cue is the one that the instruments lead to.
    pub uplink: Uplink,
    /// In the order of `System`.
    pub repairs: [Repair; System::VARIANTS.len()],
    /// Whether each of [`Action::SWITCHES`] is up. Only moving it matters.
    #[serde(skip)]
    pub switches: [bool; Action::SWITCHES.len()],
}
