use super::{HeadStart, Skirmish};
use crate::{pilot::Difficulty, scene::Alteration, stats::Counters};
use fyrox::{core::pool::Handle, scene::node::Node};

/// What differs between runs of one mission.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub seed: u64,
    pub skirmish: Option<Skirmish>,
    /// The pilot of the player's seat, in place of the one that the mission names.
    pub autopilot: Option<String>,
    /// What the player's flight carries, in place of what the mission says.
    pub loadout: Option<String>,
    /// What it flies instead, as "AIRCRAFT" or "AIRCRAFT+LOADOUT".
    pub aircraft: Option<String>,
    /// The flags and counters that do not start at 0.
    pub counters: Counters,
    pub difficulty: Difficulty,
    /// Changes to try, on top of those of the difficulty.
    pub alterations: Vec<Alteration>,
    /// A group whose members are each lost the moment that they come.
    pub left_out: Option<Handle<Node>>,
    pub head_start: HeadStart,
    /// There is a mission control.
    pub coop: bool,
}
