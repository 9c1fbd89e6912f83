//! The Fyrox scripts of what moves, and `Mission`. Each owns its state, and calls `run` for the rules.
//!
//! What `story` says of UUIDs and saved fields holds here too.

mod bomb;
mod bullet;
mod burst;
pub mod custom;
mod flare;
mod missile;
mod mission;
mod mission_access;
mod node;
mod plane;
mod plugin;
mod rocket;
mod run_nodes;
mod scenery_watch;
mod shot_nodes;
mod shot_script;
mod switch;
mod unit;

pub use bomb::Bomb;
pub use bullet::Bullet;
pub use missile::Missile;
pub use mission::{LONGEST_BRIEFING, Mission};
pub use mission_access::MissionAccess;
pub use plane::Plane;
pub use plugin::GamePlugin;
pub use switch::Switch;
pub use unit::Unit;

use crate::story::{Objective, Route, Runway, Site, Spawn, SurfaceGroup, Trigger, Waypoint, Zone};
use fyrox::{
    core::pool::Handle,
    engine::SerializationContext,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::{Script, ScriptTrait, constructor::ScriptConstructorContainer},
};
use std::sync::LazyLock;

/// Lets an engine load and save scenes that use the game's scripts.
pub fn register_scripts(context: &SerializationContext) {
    (context.script_constructors)
        .add::<Mission>("Mission")
        .add::<Spawn>("Spawn")
        .add::<SurfaceGroup>("Surface Group")
        .add::<Zone>("Zone")
        .add::<Runway>("Runway")
        .add::<Site>("Site")
        .add::<Route>("Route")
        .add::<Waypoint>("Waypoint")
        .add::<Objective>("Objective")
        .add::<Trigger>("Trigger")
        .add::<Switch>("Switch")
        .add::<Unit>("Unit")
        .add::<Plane>("Plane");
    shot_nodes::register_shot_scripts(context);
    custom::register(&context.script_constructors);
}

/// Whether `script` is a designer's own, which may set any flag and move any node.
pub fn is_custom(script: &Script) -> bool {
    static CUSTOM: LazyLock<ScriptConstructorContainer> = LazyLock::new(|| {
        let scripts = ScriptConstructorContainer::new();
        custom::register(&scripts);
        scripts
    });
    CUSTOM.map().contains_key(&script.id())
}

/// The enabled nodes that carry a script of type `T`, in an order that saving keeps.
pub fn nodes_with<T: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &Node, &T)> {
    (graph.pair_iter())
        .filter(|(_, node)| node.is_globally_enabled())
        .filter_map(|(handle, node)| Some((handle, node, node.try_get_script()?)))
}
