//! The Fyrox scripts, which are the game.
//!
//! Their UUIDs never change, and a saved field is never renamed or retyped: `#[visit(optional)]`,
//! which lets old scenes load, would hide the loss.

mod bomb;
mod bullet;
mod choices;
mod combatant;
mod event;
mod failures;
mod flare;
mod flight_places;
mod frame;
mod hits;
mod launch;
mod missile;
mod mission;
mod mission_control;
mod names;
mod overrides;
mod pilot_state;
mod plane;
mod plane_state;
mod prefab_node;
mod roster;
mod run_context;
mod run_nodes;
mod runway;
mod score;
mod shot_nodes;
mod shot_script;
mod skirmish;
mod spawn;
mod story;
mod surface_group;
mod unit;
mod verdict;
mod waves;

pub use bomb::Bomb;
pub use bullet::Bullet;
pub use choices::Choices;
pub use event::{Event, Fate};
pub use failures::{Failures, Health, System};
pub use frame::{AircraftFrame, Frame, Instruments, Looks};
pub use missile::Missile;
pub use mission::{LONGEST_BRIEFING, Mission};
pub use mission_control::{Call, Guided, MissionControl};
pub use names::{AircraftName, PilotName, UnitName, WeaponName};
pub use overrides::Override;
pub use plane::Plane;
pub use roster::{Seat, first_waves, head_count, roster, seats_in};
pub use run_context::{Prefabs, RunContext};
pub use runway::Runway;
pub use score::{Score, ShotCount, Touchdown};
pub use skirmish::{Flight, Skirmish};
pub use spawn::{Formation, Spawn};
pub use story::*;
pub use surface_group::SurfaceGroup;
pub use unit::Unit;
pub use verdict::{Outcome, Verdict};
pub use waves::Waves;

use fyrox::{
    core::pool::Handle,
    engine::SerializationContext,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};

/// Lets an engine load and save scenes that use the game's scripts.
pub fn register_scripts(context: &SerializationContext) {
    (context.script_constructors)
        .add::<Mission>("Mission")
        .add::<Spawn>("Spawn")
        .add::<SurfaceGroup>("Surface Group")
        .add::<Zone>("Zone")
        .add::<Runway>("Runway")
        .add::<Route>("Route")
        .add::<Waypoint>("Waypoint")
        .add::<Objective>("Objective")
        .add::<Trigger>("Trigger")
        .add::<Unit>("Unit")
        .add::<Plane>("Plane");
    shot_nodes::register_shot_scripts(context);
}

/// The enabled nodes that carry a script of type `T`, in an order that saving keeps.
pub fn nodes_with<T: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &Node, &T)> {
    (graph.pair_iter())
        .filter(|(_, node)| node.is_globally_enabled())
        .filter_map(|(handle, node)| Some((handle, node, node.try_get_script()?)))
}
