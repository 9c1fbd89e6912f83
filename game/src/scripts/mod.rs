//! The Fyrox scripts, which are the game.
//!
//! Their UUIDs never change, and a saved field is never renamed or retyped: `#[visit(optional)]`,
//! which lets old scenes load, would hide the loss.

mod bullet;
mod event;
mod flare;
mod frame;
mod missile;
mod mission;
mod names;
mod plane;
mod referee;
mod roster;
mod score;
mod settle;
mod sortie;
mod spawn;
mod stage;
mod stations;
mod theatre;

pub use bullet::Bullet;
pub use event::{Event, Fate, ShotId, Weapon};
pub use frame::{AircraftFrame, Frame, ShotFrame};
pub use missile::Missile;
pub use mission::{LONGEST_BRIEFING, Mission};
pub use names::{AircraftName, PilotName};
pub use plane::Plane;
pub use referee::{Outcome, Verdict};
pub use roster::{Flight, Seat, Skirmish, seats_in};
pub use score::Score;
pub use spawn::{Formation, Spawn};
pub use theatre::{Prefabs, Theatre};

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
        .add::<Plane>("Plane")
        .add::<Missile>("Missile")
        .add::<Bullet>("Bullet")
        .add::<flare::Flare>("Flare");
}

/// The enabled nodes that carry a script of type `T`, in an order that saving keeps.
pub fn nodes_with<T: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &Node, &T)> {
    (graph.pair_iter())
        .filter(|(_, node)| node.is_globally_enabled())
        .filter_map(|(handle, node)| Some((handle, node, node.try_get_script()?)))
}
