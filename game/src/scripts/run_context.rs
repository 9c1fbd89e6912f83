use super::{
    Call, Event, Failures, MissionControl, Seat, Story,
    event::{Change, Request},
    story::Standing,
};
use crate::{
    pilot::{Assignment, PlayerInput},
    stats::Library,
    weapons::ShotId,
    world::{Airspace, Boundary, Contact, Ground, Sky},
};
use fyrox::{
    core::{pool::Handle, reflect::prelude::*, visitor::prelude::*},
    plugin::Plugin,
    resource::model::ModelResource,
    scene::node::Node,
};
use std::{collections::BTreeMap, sync::Arc};

/// Loaded prefabs and bare models, by name.
pub type Prefabs = BTreeMap<String, ModelResource>;

/// What the scripts of one run share. It is an engine plugin because every script can reach those.
#[derive(Clone, Debug, Default, Visit, Reflect)]
#[reflect(hide_all)]
pub struct RunContext {
    #[visit(skip)]
    pub library: Arc<Library>,
    #[visit(skip)]
    pub prefabs: Prefabs,
    #[visit(skip)]
    pub ground: Arc<Ground>,
    #[visit(skip)]
    pub boundary: Boundary,
    #[visit(skip)]
    pub seed: u64,
    /// Who takes part, in order of id.
    #[visit(skip)]
    pub seats: Vec<Seat>,
    #[visit(skip)]
    pub story: Arc<Story>,
    /// Triggers that fire in the first tick, whatever their conditions.
    #[visit(skip)]
    pub head_start: Vec<Handle<Node>>,
    /// With none, the player's seat is flown by its AI.
    #[visit(skip)]
    pub input: Option<PlayerInput>,
    /// There is a mission control.
    #[visit(skip)]
    pub coop: bool,
    /// What it does in this tick.
    #[visit(skip)]
    pub calls: Vec<Call>,
    #[visit(skip)]
    pub(super) mission_control: MissionControl,
    /// Someone reads the frames, so pilots should say what they think.
    #[visit(skip)]
    pub watched: bool,
    /// What happened in the last tick.
    #[visit(skip)]
    pub events: Vec<Event>,
    #[visit(skip)]
    pub(super) sky: Sky,
    /// Of the player's aircraft.
    #[visit(skip)]
    pub(super) failures: Failures,
    #[visit(skip)]
    pub(super) airspace: Airspace,
    /// How each stands, and how others see it, in order of id. Each writes its own as it moves, since
    /// fetching them from the nodes would be slow in a large fight.
    #[visit(skip)]
    pub(super) standings: Vec<Standing>,
    #[visit(skip)]
    pub(super) sightings: Vec<Option<Contact>>,
    /// What each has been told to do, in order of id.
    #[visit(skip)]
    pub(super) assignments: Vec<Option<Assignment>>,
    #[visit(skip)]
    pub(super) requests: Vec<Request>,
}

impl RunContext {
    /// The player's input, unless the AI flies their seat.
    pub(super) fn human(&self) -> Option<PlayerInput> {
        self.input.filter(|input| !input.autopilot)
    }

    pub(super) fn request(&mut self, by: ShotId, change: Change) {
        self.requests.push(Request { by, change });
    }
}

impl Plugin for RunContext {}
