//! A loaded mission, and who starts where in one run of it.

use super::Setup;
use crate::{
    files::{Fault, Faults, suggest},
    flight::Craft,
    scene::{SceneFile, roster, seats_in},
    scripts::{Mission, nodes_with},
    stats::Library,
    story::{Seat, Story},
    world::{Air, Boundary, Ground, empty_colliders},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, node::Node, terrain::Terrain},
};
use std::sync::Arc;

/// An aircraft that the game itself puts in the air starts at this multiple of its stall speed.
const STARTING_STALLS: f64 = 2.9;

/// A mission that has loaded and passed its check.
pub struct Level {
    pub title: String,
    pub briefing: String,
    /// What the player is told after a success, and after a failure.
    pub debriefs: [String; 2],
    /// When a simulation gives up, unless it is told otherwise.
    pub timeout_s: f64,
    pub story: Arc<Story>,
    pub ground: Arc<Ground>,
    pub boundary: Boundary,
    pub warnings: Vec<Fault>,
    pub(crate) scene: Scene,
    pub file: SceneFile,
    pub(crate) mission: Handle<Node>,
}

impl Level {
    /// The level in a checked `scene`. With no Mission script, its `warnings` come back.
    pub(crate) fn new(
        file: &SceneFile,
        mut scene: Scene,
        ground: Ground,
        warnings: Vec<Fault>,
    ) -> Result<Self, Faults> {
        empty_colliders(&mut scene.graph);
        // Each run copies the scene, and paint is large and only for the view.
        for terrain in scene.graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Terrain>()) {
            while terrain.pop_layer().is_some() {}
        }
        let mission = nodes_with::<Mission>(&scene.graph).next().map(|(mission, ..)| mission);
        mission.into_iter().for_each(|mission| Mission::watch_scenery(&mut scene.graph, mission));
        let Some((mission, node, rules)) = nodes_with::<Mission>(&scene.graph).next() else {
            return Err(Faults(warnings));
        };
        Ok(Self {
            title: rules.title.clone(),
            briefing: rules.briefing.clone(),
            timeout_s: rules.timeout_s.into(),
            debriefs: [rules.debrief_won.clone(), rules.debrief_lost.clone()],
            story: Arc::new(Story::of(&scene.graph)),
            ground: Arc::new(ground),
            boundary: rules.boundary(node),
            warnings,
            file: file.clone(),
            scene,
            mission,
        })
    }

    /// Everyone who takes part, with all their waves.
    pub fn seats(&self) -> Vec<Seat> {
        roster(&self.scene.graph, &self.ground)
    }

    /// The same, as they start in one run.
    pub(crate) fn seats_for(&self, setup: &Setup, library: &Library) -> Result<Vec<Seat>, String> {
        let flying_mps = |aircraft: &str, altitude_m| {
            let stall_mps = library
                .aircraft(aircraft)
                .map_or(0.0, |stats| Craft::new(stats, Air::at(altitude_m)).stall_speed_mps());
            (STARTING_STALLS * stall_mps).min(1000.0)
        };
        let mut seats = match &setup.skirmish {
            Some(skirmish) => skirmish.seats(
                &seats_in(&self.scene.graph),
                &self.ground,
                &self.boundary,
                setup.seed,
                flying_mps,
            ),
            None => self.seats(),
        };
        seats.iter_mut().for_each(|seat| seat.scatter(setup.seed, &self.ground));
        setup.head_start.move_player(&mut seats, &self.ground, &self.boundary, flying_mps);
        for seat in seats.iter_mut().filter(|seat| !seat.surface) {
            if let Some(pilot) = setup.autopilot.as_ref().filter(|_| seat.player) {
                seat.pilot.clone_from(pilot);
            }
            library.check_pilot_suits(&seat.aircraft, &seat.pilot)?;
        }
        Ok(seats)
    }

    pub(crate) fn triggers_named(&self, names: &[String]) -> Result<Vec<Handle<Node>>, Fault> {
        let story = &self.story;
        match names.iter().find(|name| !story.trigger_names().any(|known| known == *name)) {
            Some(name) => Err(Fault::new(
                &self.file.path,
                format!("no trigger named `{name}`; {}", suggest(name, story.trigger_names())),
            )),
            None => Ok(story
                .triggers
                .iter()
                .map(|(node, _)| *node)
                .filter(|node| names.iter().any(|name| name == story.name(*node)))
                .collect()),
        }
    }
}
