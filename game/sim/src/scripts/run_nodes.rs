//! The nodes that a run has put into its scene.

use super::{Plane, node::instantiate, shot_nodes::ShotNodes, unit::Unit};
use crate::{
    frame::AircraftFrame,
    run::{Combatant, Launch, Nodes, PlaneState, RunContext, UnitState, flight_places},
    stats::WeaponKind,
    weapons::{Loadout, Shot},
    world::{AircraftId, Decoy},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub(crate) struct RunNodes {
    /// In order of id.
    combatants: Vec<Handle<Node>>,
    /// Those who have been changed from outside since they last reported.
    changed: Vec<AircraftId>,
    shots: ShotNodes,
}

fn add_plane(plane_state: PlaneState, run: &RunContext, graph: &mut Graph) -> Handle<Node> {
    let placed = Some(plane_state.body.seat.node)
        .filter(|own| graph.try_get_node(*own).is_ok_and(|node| node.has_script::<Plane>()));
    let handle =
        placed.unwrap_or_else(|| instantiate::<Plane>(Some(&plane_state.body.loadout.prefab), run, graph));
    if let Some(plane) = graph[handle].try_get_script_mut::<Plane>() {
        plane.plane_state = Some(Box::new(plane_state));
    }
    handle
}

fn add_unit(unit_state: UnitState, run: &RunContext, graph: &mut Graph) -> Handle<Node> {
    let handle = instantiate::<Unit>(Some(&unit_state.body.loadout.prefab), run, graph);
    if let Some(unit) = graph[handle].try_get_script_mut::<Unit>() {
        unit.unit_state = Some(Box::new(unit_state));
    }
    handle
}

impl RunNodes {
    /// Gives every seat a node. An aircraft that the designer placed is its own.
    pub fn add_combatants(&mut self, run: &mut RunContext, graph: &mut Graph) {
        (run.standings, run.sightings) =
            (vec![Default::default(); run.seats.len()], vec![None; run.seats.len()]);
        // Those who carry the same share one copy of it, which keeps a large fight in the cache.
        let mut last: Option<Arc<Loadout>> = None;
        let flight_places = flight_places(&run.seats, &run.library, |seat| run.story.has_orders(seat.node));
        for (id, seat) in (0..).map(AircraftId).zip(&run.seats) {
            let handle = match seat.surface {
                true => UnitState::new(id, seat, run).map(|unit_state| add_unit(unit_state, run, graph)),
                false => PlaneState::new(id, seat, flight_places[id.0], run)
                    .map(|plane_state| add_plane(plane_state, run, graph)),
            };
            let Some(handle) = handle else { continue };
            // Its transform is about to hold a world position.
            graph.link_nodes(handle, graph.get_root());
            graph[handle].set_name(&seat.name);
            self.combatants.push(handle);
            self.changed.push(id);
            if let Some(body) = self.find(id, graph) {
                body.loadout =
                    last.take().filter(|last| *last == body.loadout).unwrap_or_else(|| body.loadout.clone());
                last = Some(body.loadout.clone());
            }
        }
    }

    pub fn combatants<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = &'a Combatant> {
        self.read(graph, |plane_state| &plane_state.body, |unit_state| &unit_state.body)
    }

    pub fn frames(&self, graph: &Graph, run: &RunContext) -> Vec<AircraftFrame> {
        self.read(graph, |plane_state| plane_state.frame(run), |unit_state| unit_state.frame(run)).collect()
    }

    fn read<'a, T>(
        &'a self,
        graph: &'a Graph,
        of_plane: impl Fn(&'a PlaneState) -> T,
        of_unit: impl Fn(&'a UnitState) -> T,
    ) -> impl Iterator<Item = T> {
        self.combatants.iter().filter_map(move |handle| match graph[*handle].try_get_script::<Plane>() {
            Some(plane) => plane.plane_state.as_deref().map(&of_plane),
            None => graph[*handle].try_get_script::<Unit>()?.unit_state.as_deref().map(&of_unit),
        })
    }

    fn find<'a>(&self, id: AircraftId, graph: &'a mut Graph) -> Option<&'a mut Combatant> {
        let node = &mut graph[*self.combatants.get(id.0)?];
        match node.has_script::<Plane>() {
            true => Some(&mut node.try_get_script_mut::<Plane>()?.plane_state.as_mut()?.body),
            false => Some(&mut node.try_get_script_mut::<Unit>()?.unit_state.as_mut()?.body),
        }
    }

    /// These nodes, with the scene that they are in.
    pub fn within<'a>(&'a mut self, graph: &'a mut Graph) -> impl Nodes + 'a {
        InScene { nodes: self, graph }
    }

    pub fn shots(&self, graph: &Graph) -> Vec<Shot> {
        WeaponKind::ALL.iter().flat_map(|weapon| self.shots.flying(*weapon, graph)).collect()
    }
}

struct InScene<'a> {
    nodes: &'a mut RunNodes,
    graph: &'a mut Graph,
}

impl Nodes for InScene<'_> {
    fn combatant_mut(&mut self, id: AircraftId) -> Option<&mut Combatant> {
        self.nodes.changed.push(id);
        self.nodes.find(id, self.graph)
    }

    fn collect_reports(&mut self, run: &mut RunContext) {
        while let Some(id) = self.nodes.changed.pop() {
            self.nodes.find(id, self.graph).into_iter().for_each(|body| body.report(run));
        }
    }

    fn launch(&mut self, launch: &Launch, run: &RunContext) {
        self.nodes.shots.launch(launch, run, self.graph);
    }

    fn retire(&mut self, weapon: WeaponKind, node: Handle<Node>) {
        self.nodes.shots.retire(weapon, node, self.graph);
    }

    fn chasing_shots(&self) -> impl Iterator<Item = Shot> {
        let kinds = WeaponKind::ALL.iter().filter(|weapon| weapon.facts().chases);
        kinds.flat_map(|weapon| self.nodes.shots.flying(*weapon, self.graph))
    }

    fn threats(&self, armour_mm: impl Fn(AircraftId) -> f64) -> impl Iterator<Item = crate::world::Threat> {
        self.nodes.shots.missiles(self.graph).filter_map(move |missile| missile.threat(&armour_mm))
    }

    fn shots_fly(&self) -> bool {
        let mut kinds = WeaponKind::ALL.iter().filter(|weapon| !weapon.is_decoy());
        kinds.any(|weapon| self.nodes.shots.flying(*weapon, self.graph).next().is_some())
    }

    fn decoys(&self) -> impl Iterator<Item = Decoy> {
        self.nodes.shots.decoys(self.graph)
    }
}
