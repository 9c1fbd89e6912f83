//! Explosions, smoke and fire, as kinds of particle.

use fyrox::core::reflect::prelude::*;
use serde::Deserialize;

/// A file in `data/effects`.
#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(deny_unknown_fields)]
pub struct EffectStats {
    /// Format version of this file.
    #[reflect(hidden)]
    pub version: u32,
    /// The kinds of particle that it gives off.
    pub particles: Vec<ParticleStats>,
}

impl EffectStats {
    /// The most kinds of particle in one effect.
    pub const MOST_KINDS: usize = 16;
}

/// One kind of particle. What a file leaves out is as for a puff of dark smoke.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
pub struct ParticleStats {
    /// Particles given off at a time.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub count: u32,
    /// Time from one lot to the next, in an effect that lasts. At 0 they come every tick.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub interval_s: f64,
    /// How long a particle lasts.
    #[reflect(min_value = 0.05, max_value = 60.0)]
    pub life_s: f64,
    /// Its radius at birth.
    #[reflect(min_value = 0.01, max_value = 500.0)]
    pub start_radius_m: f64,
    /// Its radius at its end.
    #[reflect(min_value = 0.01, max_value = 500.0)]
    pub end_radius_m: f64,
    /// Its (red, green, blue, opacity) at birth.
    pub start_color: Rgba,
    /// Its (red, green, blue, opacity) at its end.
    pub end_color: Rgba,
    /// From 0 for smoke, which the sun lights, to 1 for light itself.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub glow: f64,
    /// At 1 it fades from its middle. More gives it an edge.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub hardness: f64,
    /// It starts this far above its source.
    #[reflect(min_value = -100.0, max_value = 500.0)]
    pub height_m: f64,
    /// The share of its source's velocity that it starts with.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    pub carried: f64,
    /// It is thrown up at this speed.
    #[reflect(min_value = -500.0, max_value = 500.0)]
    pub up_mps: f64,
    /// It is thrown any way at up to this speed.
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub spread_mps: f64,
    /// The lot is thrown outward in a level ring at this speed.
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub ring_mps: f64,
    /// Time for the air to take most of its speed.
    #[reflect(min_value = 0.01, max_value = 60.0)]
    pub coast_s: f64,
    /// It rises at this speed all its life. Below 0 it sinks.
    #[reflect(min_value = -100.0, max_value = 100.0)]
    pub rise_mps: f64,
    /// It is drawn out along this much time of its throw.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    pub streak_s: f64,
    /// It is drawn out along its source's path, so that a row of them makes a line.
    pub is_trail: bool,
}

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Reflect)]
pub struct Rgba(
    #[reflect(min_value = 0.0, max_value = 1.0)] pub f64,
    #[reflect(min_value = 0.0, max_value = 1.0)] pub f64,
    #[reflect(min_value = 0.0, max_value = 1.0)] pub f64,
    #[reflect(min_value = 0.0, max_value = 1.0)] pub f64,
);

impl Default for ParticleStats {
    fn default() -> Self {
        Self {
            count: 1,
            interval_s: 0.0,
            life_s: 5.0,
            start_radius_m: 2.5,
            end_radius_m: 13.0,
            start_color: Rgba(0.13, 0.12, 0.12, 0.85),
            end_color: Rgba(0.3, 0.3, 0.32, 0.0),
            glow: 0.0,
            hardness: 1.6,
            height_m: 0.0,
            carried: 0.0,
            up_mps: 0.0,
            spread_mps: 0.0,
            ring_mps: 0.0,
            coast_s: 0.3,
            rise_mps: 3.0,
            streak_s: 0.0,
            is_trail: false,
        }
    }
}
