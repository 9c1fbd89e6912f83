use super::{HeadStart, Skirmish};

/// What differs between runs of one mission.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub seed: u64,
    pub skirmish: Option<Skirmish>,
    /// The pilot of the player's seat, in place of the one that the mission names.
    pub autopilot: Option<String>,
    /// What the player's flight carries, in place of what the mission says.
    pub loadout: Option<String>,
    pub head_start: HeadStart,
    /// There is a mission control.
    pub coop: bool,
}
