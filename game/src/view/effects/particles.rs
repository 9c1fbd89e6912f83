use super::sprites::Sprite;
use boresight_sim::world::geometry::{UP, Vec3};
use fyrox::core::algebra::Vector4;
use rand::Rng;
use rand_pcg::Pcg32;
use std::collections::VecDeque;

/// Past this, the oldest particles go early.
const MOST: usize = 8000;

/// How a kind of particle changes over its life.
#[derive(Clone, Copy, Debug)]
pub struct ParticleKind {
    pub life_s: f64,
    pub radius_m: (f64, f64),
    pub color: ([f32; 4], [f32; 4]),
    pub glow: f32,
    pub hardness: f32,
    /// Time for the air to take most of its speed.
    pub coast_s: f64,
    pub rise_mps: f64,
    /// In a burst, it is drawn out along this much of its throw.
    pub streak_s: f64,
}

struct Particle {
    kind: ParticleKind,
    born_s: f64,
    position: Vec3,
    velocity: Vec3,
    stretch: Vec3,
}

/// Particles move by formula from where they were born, so drawing them at any time changes nothing.
pub struct Particles {
    alive: VecDeque<Particle>,
    clock_s: f64,
    rng: Pcg32,
}

impl Particles {
    pub fn new() -> Self {
        Self { alive: VecDeque::new(), clock_s: 0.0, rng: Pcg32::new(0, 0) }
    }

    /// Sets the time at which new particles are born, and forgets the dead.
    pub fn set_clock(&mut self, seconds: f64) {
        self.clock_s = seconds;
        self.alive.retain(|particle| seconds - particle.born_s < particle.kind.life_s);
    }

    pub fn add(&mut self, kind: ParticleKind, position: Vec3, velocity: Vec3, stretch: Vec3) {
        if self.alive.len() == MOST {
            self.alive.pop_front();
        }
        self.alive.push_back(Particle { kind, born_s: self.clock_s, position, velocity, stretch });
    }

    /// `count` particles of varied size and life, thrown at up to `spread_mps` around `velocity`.
    pub fn burst(
        &mut self,
        kind: ParticleKind,
        count: usize,
        position: Vec3,
        velocity: Vec3,
        spread_mps: f64,
    ) {
        for _ in 0..count {
            let throw = Vec3::from_fn(|_, _| self.rng.gen_range(-1.0..1.0)).cap_magnitude(1.0) * spread_mps;
            let size = self.rng.gen_range(0.65..1.2);
            let kind = ParticleKind {
                life_s: kind.life_s * size,
                radius_m: (kind.radius_m.0 * size, kind.radius_m.1 * size),
                ..kind
            };
            self.add(kind, position, velocity + throw, throw * kind.streak_s);
        }
    }

    pub fn sprites(&self, seconds: f64) -> impl Iterator<Item = Sprite> {
        self.alive.iter().filter(move |particle| seconds >= particle.born_s).map(move |particle| {
            let (kind, age_s) = (&particle.kind, seconds - particle.born_s);
            let share = (age_s / kind.life_s).min(1.0);
            let coasted_s = kind.coast_s * (1.0 - (-age_s / kind.coast_s).exp());
            Sprite {
                position: particle.position + particle.velocity * coasted_s + UP * (kind.rise_mps * age_s),
                stretch: particle.stretch,
                radius_m: kind.radius_m.0 + (kind.radius_m.1 - kind.radius_m.0) * share.sqrt(),
                color: Vector4::from(kind.color.0).lerp(&kind.color.1.into(), share as f32),
                glow: kind.glow * (1.0 - share as f32),
                hardness: kind.hardness,
                lying_on: None,
            }
        })
    }
}
