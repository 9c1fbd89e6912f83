use super::sprites::Sprite;
use boresight_sim::{
    stats::{EffectStats, ParticleStats, Rgba},
    world::{
        TICK,
        geometry::{UP, Vec3, on_heading},
    },
};
use fyrox::core::algebra::Vector4;
use rand::Rng;
use rand_pcg::Pcg32;
use std::collections::VecDeque;

/// Past this, the oldest particles go early.
const MOST: usize = 8000;

/// What gives off an effect.
#[derive(Clone, Copy, Debug)]
pub struct EffectSource {
    pub position: Vec3,
    pub velocity: Vec3,
    /// How many times as many particles as the file says, thrown the root of that further.
    pub size: f64,
}

impl EffectSource {
    pub fn new(position: Vec3, velocity: Vec3) -> Self {
        Self { position, velocity, size: 1.0 }
    }
}

fn interval_ticks(kind: &ParticleStats) -> u64 {
    ((kind.interval_s / TICK).round() as u64).max(1)
}

struct Particle {
    kind: ParticleStats,
    born_s: f64,
    position: Vec3,
    velocity: Vec3,
    stretch: Vec3,
}

/// Particles move by formula from where they were born, so drawing them at any time changes nothing.
pub struct Particles {
    alive: VecDeque<Particle>,
    tick: u64,
    rng: Pcg32,
}

impl Particles {
    pub fn new() -> Self {
        Self { alive: VecDeque::new(), tick: 0, rng: Pcg32::new(0, 0) }
    }

    /// Sets the tick in which new particles are born, and forgets the dead.
    pub fn set_tick(&mut self, tick: u64) {
        self.tick = tick;
        self.alive.retain(|particle| tick as f64 * TICK - particle.born_s < particle.kind.life_s);
    }

    /// Gives off all of an effect, once.
    pub fn burst(&mut self, effect: &EffectStats, source: EffectSource) {
        effect.particles.iter().for_each(|kind| self.give_off(kind, source));
    }

    /// Gives off what is due in this tick of an effect that lasts.
    pub fn sustain(&mut self, effect: &EffectStats, source: EffectSource) {
        for kind in &effect.particles {
            if self.tick.is_multiple_of(interval_ticks(kind)) {
                self.give_off(kind, source);
            }
        }
    }

    fn give_off(&mut self, kind: &ParticleStats, source: EffectSource) {
        let count = ((f64::from(kind.count) * source.size).round() as u32).max(kind.count.min(1));
        for number in 0..count {
            let throw = Vec3::from_fn(|_, _| self.rng.gen_range(-1.0..1.0)).cap_magnitude(1.0)
                * kind.spread_mps
                * source.size.sqrt();
            let ring = on_heading(360.0 * f64::from(number) / f64::from(count)) * kind.ring_mps;
            // The pieces of a trail must match, and each covers the path since the last.
            let (size, path) = if kind.is_trail {
                (1.0, source.velocity * (interval_ticks(kind) as f64 * TICK))
            } else {
                (self.rng.gen_range(0.65..1.2), Vec3::zeros())
            };
            if self.alive.len() == MOST {
                self.alive.pop_front();
            }
            self.alive.push_back(Particle {
                kind: ParticleStats {
                    life_s: kind.life_s * size,
                    start_radius_m: kind.start_radius_m * size,
                    end_radius_m: kind.end_radius_m * size,
                    ..*kind
                },
                born_s: self.tick as f64 * TICK,
                position: source.position + UP * kind.height_m - path,
                velocity: source.velocity * kind.carried + UP * kind.up_mps + throw + ring,
                stretch: throw * kind.streak_s + path * 1.2,
            });
        }
    }

    pub fn sprites(&self, seconds: f64) -> impl Iterator<Item = Sprite> {
        self.alive.iter().filter(move |particle| seconds >= particle.born_s).map(move |particle| {
            let (kind, age_s) = (&particle.kind, seconds - particle.born_s);
            let share = (age_s / kind.life_s).min(1.0);
            let coasted_s = kind.coast_s * (1.0 - (-age_s / kind.coast_s).exp());
            let [start, end] = [kind.start_color, kind.end_color]
                .map(|Rgba(red, green, blue, opacity)| Vector4::new(red, green, blue, opacity));
            Sprite {
                position: particle.position + particle.velocity * coasted_s + UP * (kind.rise_mps * age_s),
                stretch: particle.stretch,
                radius_m: kind.start_radius_m + (kind.end_radius_m - kind.start_radius_m) * share.sqrt(),
                color: start.lerp(&end, share).cast(),
                glow: (kind.glow * (1.0 - share)) as f32,
                hardness: kind.hardness as f32,
                lying_on: None,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pieces_of_a_trail_meet_however_seldom_they_come() {
        for interval_s in [0.0, 0.1, 0.5] {
            let kind =
                ParticleStats { interval_s, is_trail: true, rise_mps: 0.0, ..ParticleStats::default() };
            let (effect, mut particles) =
                (EffectStats { version: 1, particles: vec![kind] }, Particles::new());
            for tick in 0..=60 {
                particles.set_tick(tick);
                particles
                    .sustain(&effect, EffectSource::new(Vec3::z() * (5.0 * tick as f64), Vec3::z() * 300.0));
            }
            let pieces = Vec::from_iter(particles.sprites(1.0));
            assert!(pieces.len() > 2);
            assert!(
                pieces.windows(2).all(|pair| pair[1].position.z - pair[0].position.z <= pair[0].stretch.z)
            );
        }
    }
}
