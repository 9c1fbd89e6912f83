use super::{
    Event, Seat,
    event::{Action, Request, ShotId},
};
use crate::{
    pilot::PlayerInput,
    stats::Library,
    world::{Airspace, Boundary, Ground},
};
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    plugin::Plugin,
    resource::model::ModelResource,
};
use std::{collections::BTreeMap, sync::Arc};

/// Loaded scenes from `data/prefabs`, by name.
pub type Prefabs = BTreeMap<String, ModelResource>;

/// What the scripts of one run share. It is an engine plugin because every script can reach those.
#[derive(Clone, Debug, Default, Visit, Reflect)]
#[reflect(hide_all)]
pub struct Theatre {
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
    /// With none, the player's seat is flown by its AI.
    #[visit(skip)]
    pub input: Option<PlayerInput>,
    /// Someone reads the frames, so pilots should say what they think.
    #[visit(skip)]
    pub watched: bool,
    /// What happened in the last tick.
    #[visit(skip)]
    pub events: Vec<Event>,
    #[visit(skip)]
    pub(super) airspace: Airspace,
    #[visit(skip)]
    pub(super) requests: Vec<Request>,
}

impl Theatre {
    pub(super) fn request(&mut self, by: ShotId, action: Action) {
        self.requests.push(Request { by, action });
    }
}

impl Plugin for Theatre {}
