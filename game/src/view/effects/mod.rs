//! Tracers, smoke and fire.

mod particles;
mod recipes;
mod sprites;

use super::{chase::Viewpoint, fleet::Fleet};
use crate::{scripts::Frame, world::TICK};
use fyrox::scene::graph::Graph;
use particles::Particles;
use sprites::SpriteMesh;

pub struct Effects {
    particles: Particles,
    mesh: SpriteMesh,
}

impl Effects {
    pub fn new(graph: &mut Graph) -> Self {
        Self { particles: Particles::new(), mesh: SpriteMesh::new(graph) }
    }

    /// Starts the particles that one tick gives off.
    pub fn emit(&mut self, frame: &Frame, fleet: &Fleet) {
        self.particles.set_clock(frame.tick as f64 * TICK);
        for event in &frame.events {
            recipes::for_event(event, frame, &mut self.particles);
        }
        for missile in &frame.missiles {
            recipes::missile_trail(missile, &mut self.particles);
        }
        for aircraft in frame.aircraft.iter().filter(|aircraft| !aircraft.gone) {
            recipes::aircraft_trails(aircraft, fleet.fittings(aircraft.id), frame.tick, &mut self.particles);
        }
    }

    /// Draws everything as it is at game time `seconds`, which `frame` shows.
    pub fn draw(&mut self, frame: &Frame, fleet: &Fleet, seconds: f64, view: Viewpoint, graph: &mut Graph) {
        let mut sprites: Vec<_> = self.particles.sprites(seconds).collect();
        sprites.extend(frame.rounds.iter().map(|round| recipes::tracer(round, frame)));
        sprites.extend(frame.missiles.iter().map(recipes::missile_flame));
        for aircraft in frame.aircraft.iter().filter(|aircraft| !aircraft.gone) {
            recipes::aircraft_glows(aircraft, fleet.fittings(aircraft.id), seconds, view, &mut sprites);
        }
        self.mesh.draw(sprites, view, graph);
    }
}
