//! The obvious fixes, which the editor offers beside a problem.

use super::Problem;
use fyrox::{core::pool::Handle, scene::node::Node};

/// A change that mends a problem. It is made to the problem's own node, unless it names another.
#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    TurnSensorsOn,
    TickInland,
    /// A group or an objective is to wait for its trigger.
    MakeWait(Handle<Node>),
    SwitchOn(Handle<Node>),
    /// A site is to have a target.
    GiveTarget(Handle<Node>),
    /// A link leads nowhere.
    ChooseLink,
    AddSpawningTrigger,
    ReplaceLosses,
    MakePlayer(Handle<Node>),
    UntickPlayer,
    /// Clear of the ground, with room to turn.
    Raise,
    StartAt {
        speed_mps: f32,
    },
    ParkOnRunway,
    /// Onto dry land, or for a ship into water.
    MoveIntoElement,
    WidenBoundary,
    /// The leg to a waypoint is to follow the ground.
    FollowGround,
    TakeLoadout {
        group: Handle<Node>,
        loadout: String,
    },
    LengthenRunway {
        runway: Handle<Node>,
        length_m: f32,
    },
    /// To the heading with the clearest approaches.
    TurnRunway(Handle<Node>),
    Delete,
}

impl Remedy {
    pub fn of(problem: &Problem) -> Option<&Self> {
        problem.remedy.as_ref()
    }
}
