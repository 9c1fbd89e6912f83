//! What a pilot can see goes in, and `Controls` come out. Each mind is a short list of shared behaviours.

mod action;
mod airfield;
mod assignment;
mod attack_plan;
mod autoflight;
mod behaviours;
mod glide_path;
mod ground_attack;
mod guidance;
mod gunner;
mod handling;
mod human;
mod minds;
mod navigation;
mod notes;
mod picking;
mod placeholders;
mod situation;
mod unit_defence;
mod uplink;
mod weapon_choice;

use crate::flight::Craft;
pub use action::{Action, Press, Taps};
pub use airfield::{Clearance, Corridor, FieldPerformance, Hindrance};
pub use assignment::{Assignment, Engage, Goal};
pub use attack_plan::{AttackPlan, AttackProfile};
pub use autoflight::Modes;
pub use glide_path::GlidePath;
pub use guidance::Guidance;
pub use gunner::Gunner;
pub use handling::Difficulty;
pub use human::{Human, PlayerInput};
pub use minds::AiPilot;
pub use navigation::{low_way, turn_radius_m};
pub use notes::{Notes, Probe, Thought};
pub use placeholders::{fill_in, worded};
pub use situation::Situation;
pub use unit_defence::UnitDefence;
pub use uplink::{Cue, Uplink};

/// Whether this is the last moment for a pull-out.
pub fn must_pull_up(situation: &Situation<Craft>) -> bool {
    matches!(situation.airframe, Craft::Winged(airframe) if behaviours::avoid_ground::must_pull_up(&situation.flying(airframe)))
}
