use super::{Combatant, Launch, RunContext};
use crate::{
    stats::WeaponKind,
    weapons::Shot,
    world::{AircraftId, Decoy, Threat},
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// The nodes that move in a run, as its rules reach them. Their scripts own their state.
pub trait Nodes {
    /// An aircraft or a unit, to be changed from outside its own script.
    fn combatant_mut(&mut self, id: AircraftId) -> Option<&mut Combatant>;

    /// Has those who were so changed tell `run` how they stand now.
    fn collect_reports(&mut self, run: &mut RunContext);

    /// Gives a shot a node, and starts its script.
    fn launch(&mut self, launch: &Launch, run: &RunContext);

    /// Takes away the node of a shot that is over.
    fn retire(&mut self, weapon: WeaponKind, node: Handle<Node>);

    /// The shots of the kinds that chase, oldest first.
    fn chasing_shots(&self) -> impl Iterator<Item = Shot>;

    /// Those that are missiles, as pilots see them. `armour_mm` gives a target's.
    fn threats(&self, armour_mm: impl Fn(AircraftId) -> f64) -> impl Iterator<Item = Threat>;

    /// Whether any round, missile or bomb is on its way.
    fn shots_fly(&self) -> bool;

    /// The flares and then the chaff in the air, oldest first.
    fn decoys(&self) -> impl Iterator<Item = Decoy>;
}
