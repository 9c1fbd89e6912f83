//! The particles that each thing in the game gives off.

use super::particles::{ParticleKind, Particles};
use crate::view::models::{Fittings, SceneModels};
use boresight_sim::{
    frame::{AircraftFrame, Event, Fate, Frame},
    weapons::Shot,
    world::{
        AircraftId, TICK,
        geometry::{UP, Vec3, on_heading},
    },
};

const SMOKE: ParticleKind = ParticleKind {
    life_s: 5.0,
    radius_m: (2.5, 13.0),
    color: ([0.13, 0.12, 0.12, 0.85], [0.30, 0.30, 0.32, 0.0]),
    glow: 0.0,
    hardness: 1.6,
    coast_s: 0.3,
    rise_mps: 3.0,
    streak_s: 0.0,
};
const WISP: ParticleKind = ParticleKind {
    life_s: 2.5,
    radius_m: (0.8, 5.0),
    color: ([0.2, 0.2, 0.21, 0.55], [0.4, 0.4, 0.42, 0.0]),
    hardness: 1.0,
    ..SMOKE
};
const BLAST_SMOKE: ParticleKind =
    ParticleKind { radius_m: (0.5, 24.0), coast_s: 0.6, hardness: 2.5, ..SMOKE };
const TRAIL: ParticleKind = ParticleKind {
    radius_m: (0.5, 6.0),
    color: ([0.87, 0.88, 0.86, 0.7], [0.82, 0.84, 0.84, 0.0]),
    hardness: 1.0,
    rise_mps: 0.5,
    ..SMOKE
};
const VAPOUR: ParticleKind = ParticleKind {
    life_s: 0.7,
    radius_m: (0.08, 0.35),
    color: ([0.84, 0.87, 0.86, 0.3], [0.84, 0.87, 0.86, 0.0]),
    rise_mps: 0.0,
    ..TRAIL
};
const SPRAY: ParticleKind = ParticleKind {
    life_s: 2.2,
    radius_m: (1.5, 5.0),
    color: ([0.92, 0.95, 0.96, 0.9], [0.85, 0.92, 0.95, 0.0]),
    coast_s: 0.6,
    rise_mps: -5.0,
    ..SMOKE
};
const DUST: ParticleKind =
    ParticleKind { color: ([0.55, 0.47, 0.36, 0.9], [0.6, 0.55, 0.47, 0.0]), rise_mps: 0.0, ..SPRAY };
const FLAME: ParticleKind = ParticleKind {
    life_s: 0.4,
    radius_m: (2.2, 4.2),
    color: ([1.0, 0.72, 0.25, 0.9], [0.85, 0.2, 0.05, 0.0]),
    glow: 0.7,
    ..SMOKE
};
const FIREBALL: ParticleKind = ParticleKind {
    life_s: 1.3,
    radius_m: (5.0, 17.0),
    color: ([1.0, 0.55, 0.16, 0.95], [0.6, 0.1, 0.03, 0.0]),
    glow: 0.45,
    coast_s: 0.45,
    hardness: 1.8,
    ..FLAME
};
const FLASH: ParticleKind = ParticleKind {
    life_s: 0.25,
    radius_m: (16.0, 42.0),
    color: ([1.0, 0.95, 0.75, 0.9], [1.0, 0.6, 0.2, 0.0]),
    glow: 1.0,
    hardness: 1.0,
    ..SMOKE
};
const SPARK: ParticleKind = ParticleKind {
    life_s: 0.5,
    radius_m: (0.16, 0.08),
    color: ([1.0, 0.9, 0.5, 1.0], [1.0, 0.4, 0.1, 0.3]),
    glow: 1.0,
    coast_s: 0.9,
    rise_mps: -8.0,
    streak_s: 0.025,
    ..SMOKE
};
const STRIKE: ParticleKind = ParticleKind { life_s: 0.12, radius_m: (1.0, 1.8), coast_s: 5.0, ..FLASH };
const EMBER: ParticleKind = ParticleKind { life_s: 2.2, radius_m: (0.5, 0.2), streak_s: 0.05, ..SPARK };

const WRECK_BURNS_S: f64 = 60.0;
const VAPOUR_G: f64 = 5.5;

pub fn for_event(event: &Event, frame: &Frame, models: &SceneModels, particles: &mut Particles) {
    let still = Vec3::zeros();
    let velocity = |id: AircraftId| frame.aircraft[id.0].state.velocity;
    let over_sea = |position: Vec3| position.y < 0.01;
    match *event {
        Event::Hit { victim, position, .. } => {
            particles.burst(STRIKE, 1, position, velocity(victim), 0.0);
            particles.burst(SPARK, 9, position, velocity(victim), 45.0)
        }
        Event::ShotHitGround { position } => {
            particles.burst(if over_sea(position) { SPRAY } else { DUST }, 2, position, UP * 16.0, 7.0)
        }
        Event::GroundBurst { position } if over_sea(position) => splash(position, particles),
        Event::GroundBurst { position } => {
            explosion(position + UP * 12.0, UP * 40.0, 12, particles);
            let ring = ParticleKind { life_s: 4.0, radius_m: (5.0, 16.0), ..DUST };
            (0..12).for_each(|step| {
                particles.burst(ring, 1, position + UP * 9.0, on_heading(30.0 * f64::from(step)) * 80.0, 9.0)
            });
        }
        Event::TouchedDown { aircraft, position } => {
            let puff = ParticleKind { life_s: 1.8, radius_m: (0.6, 4.0), ..TRAIL };
            particles.burst(
                puff,
                8,
                position - UP * (frame.aircraft[aircraft.0].instruments.clearance_m - 1.0),
                velocity(aircraft) * 0.6,
                14.0,
            )
        }
        Event::AirBurst { position } => explosion(position, still, 6, particles),
        Event::Lost { aircraft, position, fate: Fate::ShotDown, .. } => {
            explosion(position, velocity(aircraft) * 0.7, 5, particles)
        }
        Event::Exploded { position, .. } if over_sea(position) => splash(position, particles),
        Event::Exploded { aircraft, position } => {
            let wreck = &frame.aircraft[aircraft.0];
            let size = (4.0 * models.fittings(aircraft).radius_m).min(20.0) as usize;
            match wreck.instruments.clearance_m > 1.0 {
                true => explosion(position, velocity(aircraft) * 0.4, size / 2 + 2, particles),
                // Raised, because the ground would cut a sprite along a straight line.
                false => explosion(position + UP * 12.0, UP * 45.0, size, particles),
            }
        }
        Event::Fired { .. } | Event::Lost { .. } | Event::LeftArea { .. } => {}
    }
}

/// A column of water in a ring of spray.
fn splash(position: Vec3, particles: &mut Particles) {
    let column = ParticleKind {
        life_s: 3.2,
        radius_m: (2.5, 7.0),
        coast_s: 0.9,
        rise_mps: -9.0,
        streak_s: 0.25,
        ..SPRAY
    };
    (1..=9).for_each(|step| particles.burst(column, 3, position, UP * (11.0 * f64::from(step)), 12.0));
    let ring = ParticleKind { life_s: 3.5, radius_m: (2.5, 8.0), rise_mps: 0.0, coast_s: 0.9, ..SPRAY };
    (0..24).for_each(|step| {
        particles.burst(ring, 1, position + UP * 3.0, on_heading(15.0 * f64::from(step)) * 48.0, 6.0)
    });
}

/// The fire where an aircraft hit land, `seconds` after it did.
pub fn burning_wreck(position: Vec3, seconds: f64, tick: u64, particles: &mut Particles) {
    if seconds < WRECK_BURNS_S && tick.is_multiple_of(8) {
        particles.burst(
            ParticleKind { life_s: 1.2, rise_mps: 7.0, ..FLAME },
            1,
            position + UP * 4.0,
            Vec3::zeros(),
            12.0,
        );
        particles.burst(
            ParticleKind { life_s: 9.0, radius_m: (3.0, 22.0), rise_mps: 11.0, ..SMOKE },
            usize::from(tick.is_multiple_of(16)),
            position + UP * 9.0,
            Vec3::zeros(),
            14.0,
        );
    }
}

pub fn flare_trail(flare: &Shot, particles: &mut Particles) {
    streak(
        ParticleKind { life_s: 2.0, radius_m: (0.4, 3.0), ..TRAIL },
        flare.position,
        flare.velocity,
        particles,
    );
}

fn explosion(position: Vec3, velocity: Vec3, size: usize, particles: &mut Particles) {
    let spread_mps = 14.0 * (size as f64).sqrt();
    particles.burst(BLAST_SMOKE, size, position, velocity * 1.2, spread_mps);
    particles.burst(FIREBALL, size, position, velocity, spread_mps);
    particles.burst(FLASH, 1, position, velocity, 0.0);
    particles.burst(EMBER, 2 * size, position, velocity, 2.2 * spread_mps);
}

/// A particle drawn out over the last tick's path, so that a row of them makes a line.
fn streak(kind: ParticleKind, position: Vec3, velocity: Vec3, particles: &mut Particles) {
    particles.add(kind, position - velocity * TICK, Vec3::zeros(), velocity * (1.2 * TICK));
}

pub fn missile_trail(missile: &Shot, particles: &mut Particles) {
    streak(TRAIL, missile.position, missile.velocity, particles);
}

pub fn aircraft_trails(aircraft: &AircraftFrame, fittings: &Fittings, tick: u64, particles: &mut Particles) {
    let state = &aircraft.state;
    let tail = state.point(fittings.exhausts.first().copied().unwrap_or_default());
    if aircraft.is_surface() {
        let is_due = aircraft.health < 0.5 && tick.is_multiple_of(20);
        particles.burst(
            ParticleKind { rise_mps: 8.0, ..SMOKE },
            is_due.into(),
            state.point(UP * 0.4 * fittings.radius_m),
            Vec3::zeros(),
            4.0,
        );
    } else if aircraft.score.fate.is_wreck() {
        particles.burst(FLAME, 1, state.position, state.velocity * 0.5, 9.0);
        particles.burst(SMOKE, usize::from(tick.is_multiple_of(2)), tail, Vec3::zeros(), 9.0);
    } else if aircraft.health < 0.5 {
        streak(WISP, tail, state.velocity, particles);
    }
    if state.load_g > VAPOUR_G {
        fittings.wingtips.iter().for_each(|tip| streak(VAPOUR, state.point(*tip), state.velocity, particles));
    }
}
