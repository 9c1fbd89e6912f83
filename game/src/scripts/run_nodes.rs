//! The nodes that a run has put into its scene.

use super::{
    AircraftFrame, Bomb, Bullet, Missile, Plane, RunContext, ShotFrame,
    combatant::Combatant,
    flare::Flare,
    flight_places::flight_places,
    plane_state::PlaneState,
    unit::{Unit, UnitState},
};
use crate::{
    weapons::Loadout,
    world::{
        AircraftId, Decoy,
        geometry::{Quat, Vec3},
    },
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder},
    script::{ScriptContext, ScriptTrait},
};
use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub(super) struct RunNodes {
    /// In order of id.
    combatants: Vec<Handle<Node>>,
    /// Those who have been changed from outside since they last reported.
    changed: Vec<AircraftId>,
    bombs: Vec<Handle<Node>>,
    missiles: Vec<Handle<Node>>,
    flares: Vec<Handle<Node>>,
    bullets: Vec<Handle<Node>>,
    spare_bullets: Vec<Handle<Node>>,
}

/// Moves a script's node. Nothing in a run reads a node's place, so one that nobody watches saves the engine that work.
pub(super) fn place(context: &mut ScriptContext, position: Vec3, orientation: Quat) {
    if context.plugins.get::<RunContext>().watched {
        context.scene.graph[context.handle]
            .local_transform_mut()
            .set_position(position.cast())
            .set_rotation(orientation.cast());
    }
}

/// Adds the node of a prefab that carries its `T` script. The models under it stay behind: only a
/// view needs them. A prefab with no such script, being just a model, gets a plain one.
fn instantiate<T: ScriptTrait + Default>(
    prefab: Option<&str>,
    run: &RunContext,
    graph: &mut Graph,
) -> Handle<Node> {
    let scripted = prefab.and_then(|name| run.prefabs.get(name)).and_then(|prefab| {
        let model = prefab.data_ref();
        let source = &model.get_scene().graph;
        let (handle, _) = source.pair_iter().find(|(_, node)| node.has_script::<T>())?;
        Some(source.copy_single_node(handle))
    });
    let mut node = scripted
        .unwrap_or_else(|| PivotBuilder::new(BaseBuilder::new().with_script(T::default())).build_node());
    node.set_enabled(true);
    graph.add_node(node)
}

fn weapon_prefab<'a>(weapon: &str, run: &'a RunContext) -> Option<&'a str> {
    Some(&run.library.weapon(weapon).ok()?.prefab)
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
            if let Some(body) = self.combatant_mut(id, graph) {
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

    pub fn collect_reports(&mut self, run: &mut RunContext, graph: &mut Graph) {
        while let Some(id) = self.changed.pop() {
            self.find(id, graph).into_iter().for_each(|body| body.report(run));
        }
    }

    pub fn combatant_mut<'a>(&mut self, id: AircraftId, graph: &'a mut Graph) -> Option<&'a mut Combatant> {
        self.changed.push(id);
        self.find(id, graph)
    }

    fn find<'a>(&self, id: AircraftId, graph: &'a mut Graph) -> Option<&'a mut Combatant> {
        let node = &mut graph[*self.combatants.get(id.0)?];
        match node.has_script::<Plane>() {
            true => Some(&mut node.try_get_script_mut::<Plane>()?.plane_state.as_mut()?.body),
            false => Some(&mut node.try_get_script_mut::<Unit>()?.unit_state.as_mut()?.body),
        }
    }

    pub fn add_bomb<'a>(
        &mut self,
        weapon: &str,
        run: &RunContext,
        graph: &'a mut Graph,
    ) -> Option<&'a mut Bomb> {
        let handle = instantiate::<Bomb>(weapon_prefab(weapon, run), run, graph);
        self.bombs.push(handle);
        graph[handle].try_get_script_mut()
    }

    pub fn bombs<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = ShotFrame> {
        self.bombs.iter().filter_map(|handle| Some(graph[*handle].try_get_script::<Bomb>()?.falling?.0))
    }

    /// A spent round's node if there is one, and otherwise a new one from the `weapon`'s prefab.
    pub fn take_bullet<'a>(
        &mut self,
        weapon: &str,
        run: &RunContext,
        graph: &'a mut Graph,
    ) -> Option<&'a mut Bullet> {
        let handle = self.spare_bullets.pop().unwrap_or_else(|| {
            let handle = instantiate::<Bullet>(weapon_prefab(weapon, run), run, graph);
            self.bullets.push(handle);
            handle
        });
        graph[handle].try_get_script_mut()
    }

    pub fn recycle_bullet(&mut self, handle: Handle<Node>) {
        self.spare_bullets.push(handle);
    }

    pub fn bullets<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = &'a Bullet> {
        self.bullets.iter().filter_map(|handle| graph[*handle].try_get_script())
    }

    pub fn add_missile<'a>(
        &mut self,
        weapon: &str,
        run: &RunContext,
        graph: &'a mut Graph,
    ) -> Option<&'a mut Missile> {
        let handle = instantiate::<Missile>(weapon_prefab(weapon, run), run, graph);
        self.missiles.push(handle);
        graph[handle].try_get_script_mut()
    }

    pub fn add_flare(&mut self, decoy: Decoy, burn_s: f64, graph: &mut Graph) {
        self.flares.push(
            graph.add_node(
                PivotBuilder::new(BaseBuilder::new().with_script(Flare { burning: Some((decoy, burn_s)) }))
                    .build_node(),
            ),
        );
    }

    pub fn flares<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = Decoy> {
        self.flares.iter().filter_map(|handle| Some(graph[*handle].try_get_script::<Flare>()?.burning?.0))
    }

    /// Takes a missile, a bomb or a flare out of the scene.
    pub fn remove(&mut self, handle: Handle<Node>, graph: &mut Graph) {
        for list in [&mut self.flares, &mut self.missiles, &mut self.bombs] {
            list.retain(|other| *other != handle);
        }
        graph.remove_node(handle);
    }

    pub fn missiles<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = &'a Missile> {
        self.missiles.iter().filter_map(|handle| graph[*handle].try_get_script())
    }
}
