//! The story in a frame.

use super::TimelineEntry;
use crate::{
    stats::Counters,
    world::{Area, Ids, Strip},
};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, strum_macros::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum State {
    /// No trigger has activated it yet.
    #[default]
    Waiting,
    Open,
    Done,
    Failed,
}

/// What the HUD marks for an objective.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Sign {
    Destroy(Ids),
    Protect(Ids),
    /// The one to make for, and the one after it.
    Zones(Area, Option<Area>),
    Runway(Strip),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ObjectiveFrame {
    /// Its node's name.
    pub name: String,
    pub title: String,
    pub primary: bool,
    pub hidden: bool,
    pub state: State,
    /// How many are destroyed, alive or flown through, and out of how many.
    pub count: Option<(usize, usize)>,
    pub left_s: Option<f64>,
    #[serde(skip)]
    pub sign: Option<Sign>,
}

impl ObjectiveFrame {
    /// Whether the players may know of it. A hidden one shows once it is done, or has cost them the mission.
    pub fn is_known(&self) -> bool {
        match self.state {
            State::Waiting => false,
            State::Done => true,
            state => !self.hidden || (self.primary && state == State::Failed),
        }
    }
}

/// The story as it stands after a tick.
#[derive(Clone, Debug, Default, Serialize)]
pub struct StoryFrame {
    pub objectives: Vec<ObjectiveFrame>,
    /// What happened in this tick.
    pub news: Vec<TimelineEntry>,
    /// Why the mission ended, once it has.
    pub reason: String,
    #[serde(skip)]
    pub counters: Arc<Counters>,
}

impl StoryFrame {
    /// The counter called `score`, once the mission has set it.
    pub fn score(&self) -> Option<i32> {
        self.counters.get("score").copied()
    }
}
