use super::{
    AircraftFrame, Call, NodeChange, Ruin, event::Event, failures::Failures, mission_control::MissionControl,
    story::StoryFrame, verdict::Verdict,
};
use crate::{
    weapons::Shot,
    world::{AircraftId, Outlook, RunwayStates, Sky, geometry::Vec3},
};
use serde::Serialize;

/// A run as it stands after one tick.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Frame {
    pub tick: u64,
    /// Every aircraft and surface unit of the run, gone or not, so an id is also an index.
    pub aircraft: Vec<AircraftFrame>,
    /// Everything that has been fired and is still flying, kind by kind.
    pub shots: Vec<Shot>,
    pub events: Vec<Event>,
    pub verdict: Option<Verdict>,
    pub story: StoryFrame,
    pub outlook: Outlook,
    pub surface_wind: Vec3,
    /// Of the player's aircraft.
    pub failures: Failures,
    /// At `Sky::LEVELS_M`.
    pub winds: [Vec3; Sky::LEVELS_M.len()],
    pub mission_control: MissionControl,
    /// What mission control did in this tick.
    pub calls: Vec<Call>,
    /// The nodes of the mission's own that scripts have moved, shown or hidden.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub scenery: Vec<NodeChange>,
    #[serde(skip_serializing_if = "RunwayStates::is_empty")]
    pub runways: RunwayStates,
    /// In the order that they were first hit hard.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ruins: Vec<Ruin>,
}

impl Frame {
    /// Whether anyone flies on the wing of `id`.
    pub fn leads(&self, id: AircraftId) -> bool {
        self.aircraft.iter().any(|other| other.id != id && other.leader == Some(id))
    }

    /// What `aircraft` has as its target, while that is in the fight.
    pub fn target_of(&self, aircraft: &AircraftFrame) -> Option<&AircraftFrame> {
        self.aircraft.get(aircraft.controls.target?.0).filter(|target| target.score.in_the_fight())
    }

    #[cfg(test)]
    pub fn shots_of(&self, weapon: crate::stats::WeaponKind) -> impl Iterator<Item = &Shot> {
        self.shots.iter().filter(move |shot| shot.weapon == weapon)
    }

    pub fn missiles_chasing(&self, id: AircraftId) -> impl Iterator<Item = &Shot> {
        self.shots.iter().filter(move |shot| shot.target == Some(id))
    }

    pub fn player(&self) -> Option<&AircraftFrame> {
        self.aircraft.iter().find(|aircraft| aircraft.player)
    }
}
