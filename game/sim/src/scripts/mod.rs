//! The Fyrox scripts of what moves, and `Mission`. Each owns its state, and calls `run` for the rules.
//!
//! What `story` says of UUIDs and saved fields holds here too.

mod bomb;
mod bullet;
mod flare;
mod missile;
mod mission;
mod node;
mod plane;
mod plugin;
mod run_nodes;
mod shot_nodes;
mod shot_script;
mod unit;

pub use bomb::Bomb;
pub use bullet::Bullet;
pub use missile::Missile;
pub use mission::{LONGEST_BRIEFING, Mission};
pub use plane::Plane;
pub use plugin::RunPlugin;
pub use unit::Unit;

use crate::story::{Objective, Route, Runway, Spawn, SurfaceGroup, Trigger, Waypoint, Zone};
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
