//! How many particles a scene's particle system has, which both the check and the view must know.

use fyrox::scene::particle_system::{ParticleSystem, emitter::base::BaseEmitter};

/// The most particles that one system may have at once.
pub const MOST_PARTICLES: f32 = 5000.0;

/// The particles that `emitter` gives off in a second, once its Max Particles has had its say.
pub fn spawn_rate(emitter: &BaseEmitter) -> f32 {
    let (life_s, rate) = (emitter.life_time_range(), emitter.spawn_rate() as f32);
    let most = emitter.max_particles().filter(|_| emitter.is_particles_resurrects());
    most.map_or(rate, |most| rate.min(most as f32 / (0.5 * (life_s.start + life_s.end)).max(1e-3)))
}

/// The longest that a particle of `emitter` lives, in seconds.
pub fn longest_life_s(emitter: &BaseEmitter) -> f32 {
    emitter.life_time_range().start.max(emitter.life_time_range().end).max(0.0)
}

/// The most that can be alive together.
pub fn particles_at_once(system: &ParticleSystem) -> f32 {
    let of = |emitter: &BaseEmitter| {
        let ranges = [
            emitter.life_time_range(),
            emitter.size_range(),
            emitter.size_modifier_range(),
            emitter.rotation_range(),
            emitter.rotation_speed_range(),
            emitter.x_velocity_range(),
            emitter.y_velocity_range(),
            emitter.z_velocity_range(),
        ];
        // The engine would panic as it drew a number from such a range.
        if !ranges.iter().all(|range| (range.end - range.start).is_finite()) {
            return f32::INFINITY;
        }
        let in_all = emitter.max_particles().filter(|_| !emitter.is_particles_resurrects());
        (spawn_rate(emitter) * longest_life_s(emitter)).min(in_all.map_or(f32::INFINITY, |most| most as f32))
    };
    system.emitters.iter().map(|emitter| of(emitter)).sum()
}
