//! Tracers, smoke, fire and shadows.

mod glows;
mod particles;
mod recipes;
mod sprites;

use super::{camera::Viewpoint, daylight::Daylight, fleet::Fleet};
use crate::{
    scripts::{Event, Frame, Weapon},
    world::{Ground, TICK, geometry::Vec3},
};
use fyrox::scene::graph::Graph;
use particles::Particles;
use sprites::SpriteMesh;

pub struct Effects {
    particles: Particles,
    mesh: SpriteMesh,
    sun: Vec3,
}

impl Effects {
    pub fn new(light: &Daylight, graph: &mut Graph) -> Self {
        Self { particles: Particles::new(), mesh: SpriteMesh::new(light, graph), sun: light.sun.cast() }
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
    pub fn draw(
        &mut self,
        frame: &Frame,
        fleet: &Fleet,
        ground: &Ground,
        seconds: f64,
        view: Viewpoint,
        graph: &mut Graph,
    ) {
        let mut sprites: Vec<_> = self.particles.sprites(seconds).collect();
        sprites.extend(frame.rounds.iter().map(|round| glows::tracer(round, frame)));
        sprites.extend(frame.missiles.iter().map(glows::missile_flame));
        for event in &frame.events {
            if let Event::Fired { shooter, weapon: Weapon::Gun, position } = *event {
                // The frame is shown a little before the tick that the event is from.
                let state = &frame.aircraft[shooter.0].state;
                sprites.push(glows::muzzle_flash(
                    position + state.velocity * (seconds - frame.tick as f64 * TICK),
                    state.nose(),
                ));
            }
        }
        for aircraft in frame.aircraft.iter().filter(|aircraft| !aircraft.gone) {
            let fittings = fleet.fittings(aircraft.id);
            glows::aircraft_glows(aircraft, fittings, seconds, view, &mut sprites);
            sprites.extend(glows::shadow(aircraft, fittings, self.sun, ground).into_iter().flatten());
        }
        self.mesh.draw(sprites, view, graph);
    }
}
