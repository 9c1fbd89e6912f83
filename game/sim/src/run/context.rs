use super::{
    request::{Change, Request, Shock},
    standing::Standing,
};
use crate::{
    frame::{Call, Event, Failures, MissionControl},
    pilot::{Assignment, Clearance, PlayerInput},
    stats::{Counters, Library},
    story::{Seat, Step, Story},
    weapons::ShotId,
    world::{Airspace, Boundary, Contact, Detections, Ground, Sky},
};
use fyrox::{core::pool::Handle, resource::model::ModelResource, scene::node::Node};
use std::{collections::BTreeMap, sync::Arc};

/// Loaded prefabs and bare models, by name.
pub type Prefabs = BTreeMap<String, ModelResource>;

/// What the scripts of one run share.
#[derive(Clone, Debug, Default)]
pub struct RunContext {
    pub library: Arc<Library>,
    pub prefabs: Prefabs,
    pub ground: Arc<Ground>,
    pub boundary: Boundary,
    pub seed: u64,
    /// Who takes part, in order of id.
    pub seats: Vec<Seat>,
    pub story: Arc<Story>,
    /// Triggers that fire in the first tick, whatever their conditions.
    pub head_start: Vec<Handle<Node>>,
    /// With none, the player's seat is flown by its AI.
    pub input: Option<PlayerInput>,
    /// There is a mission control.
    pub coop: bool,
    /// What it does in this tick.
    pub calls: Vec<Call>,
    pub(crate) mission_control: MissionControl,
    /// Someone reads the frames, so pilots should say what they think.
    pub watched: bool,
    /// Someone asks why triggers do not fire, so each condition should be read by itself.
    pub explains: bool,
    /// What happened in the last tick.
    pub events: Vec<Event>,
    /// The story's flags and counters as the last tick left them, and what designers' scripts do to it in this one.
    pub(crate) counters: Arc<Counters>,
    pub(crate) script_actions: Vec<Step>,
    pub(crate) sky: Sky,
    /// Of the player's aircraft.
    pub(crate) failures: Failures,
    pub(crate) airspace: Airspace,
    pub(crate) detections: Detections,
    /// Aircraft burn their fuel, and hits break their parts.
    pub(crate) burns_fuel: bool,
    pub(crate) breaks_parts: bool,
    /// How each stands, and how others see it, in order of id. Each writes its own as it moves, since
    /// fetching them from the nodes would be slow in a large fight.
    pub(crate) standings: Vec<Standing>,
    pub(crate) sightings: Vec<Option<Contact>>,
    /// What each has been told to do, in order of id.
    pub(crate) assignments: Vec<Option<Assignment>>,
    /// What a tower has told each, in order of id. It is empty where there is no runway.
    pub(crate) clearances: Vec<Clearance>,
    pub(crate) requests: Vec<Request>,
    /// What the requests of this tick do to buildings.
    pub(crate) shocks: Vec<Shock>,
}

impl RunContext {
    /// The player's input, unless the AI flies their seat.
    pub(crate) fn human(&self) -> Option<PlayerInput> {
        self.input.filter(|input| !input.autopilot)
    }

    pub(crate) fn request(&mut self, by: ShotId, change: Change) {
        self.requests.push(Request { by, change });
    }
}
