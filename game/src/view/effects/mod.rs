//! Tracers, smoke, fire and shadows.

mod airfield;
mod glows;
mod particles;
mod recipes;
mod sprites;

use super::{Daylight, camera::Viewpoint, models::SceneModels};
use boresight_sim::{
    frame::{AircraftFrame, Event, Frame},
    stats::Appearance,
    world::{Ground, TICK, geometry::Vec3},
};
use fyrox::scene::graph::Graph;
use particles::Particles;
use sprites::SpriteMesh;

pub struct Effects {
    particles: Particles,
    mesh: SpriteMesh,
    sun: Vec3,
    /// Where aircraft have hit land, and in which tick.
    wrecks: Vec<(Vec3, u64)>,
}

impl Effects {
    pub fn new(light: &Daylight, graph: &mut Graph) -> Self {
        Self {
            particles: Particles::new(),
            mesh: SpriteMesh::new(light, graph),
            sun: light.sun.cast(),
            wrecks: Vec::new(),
        }
    }

    /// Takes away all smoke and fire.
    pub fn forget(&mut self) {
        (self.particles, self.wrecks) = (Particles::new(), Vec::new());
    }

    /// Starts the particles that one tick gives off.
    pub fn emit(&mut self, frame: &Frame, models: &SceneModels) {
        self.particles.set_clock(frame.tick as f64 * TICK);
        for event in &frame.events {
            recipes::for_event(event, frame, models, &mut self.particles);
            if let Event::Exploded { aircraft, position } = *event
                && position.y > 1.0
                && frame.aircraft[aircraft.0].instruments.clearance_m < 1.0
            {
                self.wrecks.push((position, frame.tick));
            }
        }
        for (position, tick) in &self.wrecks {
            recipes::burning_wreck(
                *position,
                (frame.tick - tick) as f64 * TICK,
                frame.tick,
                &mut self.particles,
            );
        }
        for shot in &frame.shots {
            match shot.weapon.facts().appearance {
                Appearance::Glow => recipes::flare_trail(shot, &mut self.particles),
                Appearance::PoweredModel => recipes::missile_trail(shot, &mut self.particles),
                Appearance::Tracer | Appearance::FallingModel => {}
            }
        }
        for aircraft in frame.aircraft.iter().filter(|aircraft| !aircraft.gone) {
            recipes::aircraft_trails(aircraft, models.fittings(aircraft.id), frame.tick, &mut self.particles);
        }
    }

    /// Draws everything as it is at game time `seconds`, which `frame` shows.
    pub fn draw(
        &mut self,
        frame: &Frame,
        models: &SceneModels,
        ground: &Ground,
        seconds: f64,
        view: Viewpoint,
        graph: &mut Graph,
    ) {
        let mut sprites: Vec<_> = self.particles.sprites(seconds).collect();
        for shot in &frame.shots {
            match shot.weapon.facts().appearance {
                Appearance::Tracer => sprites.push(glows::tracer(shot, frame)),
                Appearance::Glow => sprites.extend(glows::flare(shot)),
                Appearance::PoweredModel => sprites.push(glows::missile_flame(shot)),
                Appearance::FallingModel => {}
            }
        }
        for event in &frame.events {
            if let Event::Fired { shooter, weapon, position } = *event
                && weapon.facts().appearance == Appearance::Tracer
            {
                // The frame is shown a little before the tick that the event is from.
                let AircraftFrame { state, turret, .. } = &frame.aircraft[shooter.0];
                sprites.push(glows::muzzle_flash(
                    position + state.velocity * (seconds - frame.tick as f64 * TICK),
                    turret.unwrap_or(state.nose()),
                ));
            }
        }
        for aircraft in frame.aircraft.iter().filter(|aircraft| !aircraft.gone && !aircraft.is_surface()) {
            let fittings = models.fittings(aircraft.id);
            glows::aircraft_glows(aircraft, fittings, seconds, view, &mut sprites);
            sprites.extend(glows::shadow(aircraft, fittings, self.sun, ground).into_iter().flatten());
        }
        ground.runways.iter().for_each(|strip| {
            airfield::lights(
                strip,
                frame.surface_wind,
                view.position,
                |place| ground.height_m(place),
                &mut sprites,
            )
        });
        self.mesh.draw(sprites, view, graph);
    }
}
