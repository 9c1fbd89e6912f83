//! Tracers, smoke, fire and shadows.

mod airfield;
mod causes;
mod fires;
mod glare;
mod glows;
mod particles;
mod scorches;
mod sprites;

use super::{Daylight, camera::Viewpoint, models::SceneModels};
use boresight_sim::{
    frame::{AircraftFrame, Event, Frame},
    stats::{Appearance, Library},
    world::{AircraftId, Ground, RunwayState, TICK, geometry::Vec3},
};
use fires::Fires;
use fyrox::scene::graph::Graph;
use particles::{EffectSource, Particles};
use scorches::Scorches;
use sprites::SpriteMesh;

const WRECK_BURNS_S: f64 = 60.0;

pub struct Effects {
    particles: Particles,
    mesh: SpriteMesh,
    light: Daylight,
    /// Where it was last drawn from.
    eye: Vec3,
    fires: Fires,
    scorches: Scorches,
    /// Who has hit land, where, and in which tick.
    wrecks: Vec<(AircraftId, Vec3, u64)>,
}

impl Effects {
    pub fn new(light: &Daylight, graph: &mut Graph) -> Self {
        Self {
            particles: Particles::new(),
            mesh: SpriteMesh::new(light, graph),
            light: *light,
            eye: Vec3::zeros(),
            fires: Fires::default(),
            scorches: Scorches::default(),
            wrecks: Vec::new(),
        }
    }

    /// Takes away all smoke and fire.
    pub fn forget(&mut self) {
        (self.particles, self.wrecks) = (Particles::new(), Vec::new());
        (self.fires, self.scorches) = Default::default();
    }

    /// Starts the particles that one tick gives off.
    pub fn emit(&mut self, frame: &Frame, models: &SceneModels, ground: &Ground, library: &Library) {
        self.particles.set_tick(frame.tick);
        for event in &frame.events {
            self.scorches.take_in(event, ground);
            if let Event::Exploded { aircraft, position } = *event
                && position.y > 1.0
                && (frame.aircraft[aircraft.0].is_surface() || !ground.is_water(position))
                && frame.aircraft[aircraft.0].instruments.clearance_m < 1.0
            {
                self.wrecks.push((aircraft, position, frame.tick));
            }
        }
        self.wrecks.retain(|(.., tick)| frame.tick.saturating_sub(*tick) as f64 * TICK < WRECK_BURNS_S);

        let known = |(name, source)| Some((library.effect(name)?, source));
        let bursts = frame
            .events
            .iter()
            .filter_map(|event| causes::of_event(event, frame, ground))
            .chain(self.fires.take_in(frame, ground));
        bursts.filter_map(known).for_each(|(effect, source)| self.particles.burst(effect, source));

        let wrecks = self.wrecks.iter().map(|(id, position, _)| {
            (frame.aircraft[id.0].looks.effects.wreck(), EffectSource::new(*position, Vec3::zeros()))
        });
        let trails = frame.shots.iter().filter_map(|shot| causes::of_shot(shot, frame));
        let flying = frame.aircraft.iter().filter(|aircraft| !aircraft.gone);
        let lasting = wrecks
            .chain(self.fires.lasting(frame, ground, self.eye))
            .chain(trails)
            .chain(flying.flat_map(|aircraft| causes::of_aircraft(aircraft, models.fittings(aircraft.id))));
        lasting.filter_map(known).for_each(|(effect, source)| self.particles.sustain(effect, source));
    }

    pub fn relight(&mut self, light: &Daylight) {
        self.light = *light;
        self.mesh.relight(light);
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
        self.eye = view.position;
        let mut sprites =
            Vec::from_iter(self.particles.sprites(seconds).chain(self.scorches.sprites(view.position)));
        sprites.extend(glare::glare(&self.light, view, ground));
        for shot in &frame.shots {
            match shot.weapon.facts().appearance {
                Appearance::Tracer => sprites.push(glows::tracer(shot, frame)),
                Appearance::Glow => sprites.extend(glows::flare(shot)),
                Appearance::PoweredModel | Appearance::Flame => sprites.push(glows::missile_flame(shot)),
                Appearance::FallingModel | Appearance::Cloud => {}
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
            sprites.extend(
                glows::shadow(aircraft, fittings, self.light.sun.cast(), ground).into_iter().flatten(),
            );
        }
        ground.runways.iter().filter(|strip| frame.runways.of(strip, ground) != RunwayState::Dark).for_each(
            |strip| {
                airfield::lights(
                    strip,
                    frame.surface_wind,
                    view.position,
                    |place| ground.height_m(place),
                    &mut sprites,
                )
            },
        );
        self.mesh.draw(sprites, view, graph);
    }
}
