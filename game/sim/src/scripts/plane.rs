use super::{node::place_combatant, plugin::run_of};
use crate::{
    run::PlaneState,
    story::{AircraftName, Balancing, PilotName, Seat},
    world::{
        Team,
        geometry::{FORWARD, unit_or},
    },
};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptTrait},
};

/// An aircraft. Placed in a mission, it starts where it stands, along its Z axis.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3f9d5c18-a4e7-4b62-9c0d-71e8b2f6a953")]
#[visit(optional)]
pub struct Plane {
    /// The side that it fights for. The player is on Blue.
    pub team: Team,
    /// How it flies: a file in data/aircraft.
    pub aircraft: AircraftName,
    /// Who flies it: a file in data/pilots. In the player's seat, this is the autopilot.
    pub pilot: PilotName,
    /// The player flies it. A mission has exactly one player.
    pub player: bool,
    /// Speed at the start in metres a second, from 0 to 1,000.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 5.0, precision = 0, display_name = "Speed (m/s)")]
    pub speed_mps: f32,
    /// What Balance may change about it, and how it differs on Easy and on Hard.
    #[doc(hidden)]
    pub balancing: Balancing,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) plane_state: Option<Box<PlaneState>>,
}

impl Default for Plane {
    fn default() -> Self {
        Self {
            team: Team::Red,
            aircraft: AircraftName::default(),
            pilot: PilotName::default(),
            player: false,
            speed_mps: 220.0,
            balancing: Balancing::default(),
            plane_state: None,
        }
    }
}

impl Plane {
    pub(crate) fn seat(&self, node: &Node) -> Seat {
        Seat {
            team: self.team,
            aircraft: self.aircraft.0.clone(),
            pilot: self.pilot.0.clone(),
            player: self.player,
            direction: unit_or(node.look_vector().cast(), FORWARD),
            speed_mps: self.speed_mps.into(),
            ..Seat::level_at(node)
        }
    }
}

/// A large fight outgrows the cache, so the next aircraft's state is fetched while this one flies.
fn prefetch_next(context: &ScriptContext) {
    let graph = &context.scene.graph;
    let next = graph.try_get_node(graph.handle_from_index(context.handle.index() + 1)).ok();
    if let Some(plane_state) = next.and_then(|node| node.try_get_script::<Plane>()?.plane_state.as_deref()) {
        prefetch(plane_state);
    }
}

#[cfg(target_arch = "x86_64")]
fn prefetch(plane_state: &PlaneState) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    for offset in (0..size_of::<PlaneState>()).step_by(64) {
        // SAFETY: it is only a hint, and every x86-64 processor has SSE.
        unsafe {
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(plane_state).cast::<i8>().wrapping_add(offset))
        };
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn prefetch(_: &PlaneState) {}

impl ScriptTrait for Plane {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        if let Some(plane_state) = &mut self.plane_state {
            prefetch_next(context);
            plane_state.update(run_of(&mut context.plugins));
            plane_state.body.report(run_of(&mut context.plugins));
            place_combatant(context, &plane_state.body);
        }
        Ok(())
    }
}
