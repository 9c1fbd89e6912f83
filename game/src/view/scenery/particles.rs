//! A scene's particle systems, worked out from the time. Only a moving system's path is remembered.

use boresight_sim::world::{MOST_PARTICLES, TICK, longest_life_s, particles_at_once, spawn_rate};
use fyrox::{
    core::{
        algebra::{Matrix4, Vector3},
        color_gradient::ColorGradient,
        reflect::Reflect,
    },
    scene::{
        mesh::buffer::{
            VertexAttributeDataType as Data, VertexAttributeDescriptor, VertexAttributeUsage as Usage,
        },
        particle_system::{
            CoordinateSystem, ParticleSystem, ParticleSystemRng,
            emitter::{Emit, Emitter, base::BaseEmitter},
            particle::Particle,
        },
    },
};
use std::collections::VecDeque;

/// A system fades out over this share of its visible distance more.
const FADING: f32 = 0.1;

const fn attribute(
    shader_location: u8,
    usage: Usage,
    data_type: Data,
    size: u8,
) -> VertexAttributeDescriptor {
    VertexAttributeDescriptor {
        usage,
        data_type,
        size,
        divisor: 0,
        shader_location,
        normalized: matches!(data_type, Data::U8),
    }
}

/// The engine's, so that a designer's own particle shader fits: place, corner, radius, angle and colour.
pub const LAYOUT: [VertexAttributeDescriptor; 5] = [
    attribute(0, Usage::Position, Data::F32, 3),
    attribute(1, Usage::TexCoord0, Data::F32, 2),
    attribute(2, Usage::Custom0, Data::F32, 1),
    attribute(3, Usage::Custom1, Data::F32, 1),
    attribute(4, Usage::Color, Data::U8, 4),
];

/// A particle's corners in that layout.
pub fn corners_of(particle: &Particle) -> [[u8; 32]; 4] {
    let Particle { position, size, rotation, color, .. } = *particle;
    [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|[u, v]| {
        let numbers = [position.x, position.y, position.z, u, v, size, rotation].map(f32::to_ne_bytes);
        let mut bytes = [0; 32];
        bytes[..28].copy_from_slice(numbers.as_flattened());
        bytes[28..].copy_from_slice(&[color.r, color.g, color.b, color.a]);
        bytes
    })
}

/// Where a system has been, and when, so that what it gave off in world axes stays behind.
#[derive(Clone, Debug, Default)]
pub struct EmitterPath(VecDeque<(f64, Matrix4<f32>)>);

impl EmitterPath {
    fn extend(&mut self, seconds: f64, transform: Matrix4<f32>, kept_s: f64) {
        self.0.retain(|(when_s, _)| (seconds - kept_s - 1.0..seconds).contains(when_s));
        // A standstill needs only its two ends.
        if self.0.iter().rev().take(2).filter(|(_, earlier)| *earlier == transform).count() == 2 {
            self.0.pop_back();
        }
        self.0.push_back((seconds, transform));
    }

    fn at(&self, seconds: f64) -> Matrix4<f32> {
        let next = self.0.partition_point(|(when_s, _)| *when_s < seconds).min(self.0.len() - 1);
        let ((from_s, from), (to_s, to)) = (self.0[next.saturating_sub(1)], self.0[next]);
        from + (to - from) * ((seconds - from_s) / (to_s - from_s).max(1e-9)).clamp(0.0, 1.0) as f32
    }
}

fn gradient_of(system: &ParticleSystem) -> ColorGradient {
    let mut gradient = ColorGradient::new();
    // It has no getter.
    system.field("color_over_lifetime", &mut |field| {
        field.into_iter().for_each(|field| {
            field.downcast_ref(&mut |found: Option<&ColorGradient>| {
                gradient = found.cloned().unwrap_or_default()
            })
        })
    });
    gradient
}

/// The number and age of each particle that may be alive, `played_s` after its start. A steady one that `has_always_run` is in full flow at once.
fn ages(
    emitter: &BaseEmitter,
    played_s: f64,
    has_always_run: bool,
) -> impl Iterator<Item = (i64, f64)> + use<> {
    let rate = f64::from(spawn_rate(emitter));
    let in_all = emitter.max_particles().filter(|_| !emitter.is_particles_resurrects()).map(i64::from);
    let earliest = if has_always_run && in_all.is_none() { i64::MIN } else { 1 };
    let first = (((played_s - f64::from(longest_life_s(emitter))) * rate).ceil() as i64).max(earliest);
    let last = ((played_s * rate).floor() as i64).min(in_all.unwrap_or(i64::MAX));
    (first..=last).filter(move |_| rate > 0.0).map(move |number| (number, played_s - number as f64 / rate))
}

fn newborn(emitter: &Emitter, seed: u64) -> Particle {
    let (mut particle, mut rng) = (Particle::default(), ParticleSystemRng::new(seed));
    // The engine's cylinder forgets to give a particle its speed, size and life.
    if matches!(emitter, Emitter::Cylinder(_)) {
        BaseEmitter::emit(emitter, &mut particle, &mut rng);
    }
    Emit::emit(emitter, &mut particle, &mut rng);
    particle
}

/// The particles of a `system` that started at `since_s`, in the world at game time `seconds`, furthest from the `eye` first.
pub fn particles_of(
    system: &ParticleSystem,
    since_s: f64,
    seconds: f64,
    eye: Vector3<f32>,
    path: &mut EmitterPath,
) -> Vec<Particle> {
    let opacity =
        (1.0 + (1.0 - (system.global_position() - eye).norm() / system.visible_distance()) / FADING).min(1.0);
    if !(system.is_playing() && opacity > 0.0 && particles_at_once(system) <= MOST_PARTICLES) {
        return Vec::new();
    }
    let (transform, gradient, mut alive) = (system.global_transform(), gradient_of(system), Vec::new());
    path.extend(
        seconds,
        transform,
        system.emitters.iter().map(|emitter| longest_life_s(emitter)).fold(0.0, f32::max).into(),
    );
    for (place, emitter) in system.emitters.iter().enumerate() {
        for (number, age_s) in ages(emitter, seconds - since_s, since_s <= TICK) {
            let mut particle = newborn(emitter, fyrox::fxhash::hash64(&(system.handle(), place, number)));
            let age = age_s as f32;
            if age >= particle.initial_lifetime {
                continue;
            }
            // The engine's velocities are in metres a tick.
            let travel =
                particle.velocity * (age_s / TICK) as f32 + system.acceleration() * (0.5 * age * age);
            particle.position = match system.coordinate_system() {
                CoordinateSystem::Local => {
                    transform.transform_point(&(particle.position + travel).into()).coords
                }
                CoordinateSystem::World => {
                    path.at(seconds - age_s).transform_point(&particle.position.into()).coords + travel
                }
            };
            particle.size = (particle.size + particle.size_modifier * age).max(0.0);
            particle.rotation += particle.rotation_speed * age;
            particle.color = gradient.get_color(age / particle.initial_lifetime);
            particle.color.a = (f32::from(particle.color.a) * opacity) as u8;
            alive.push(particle);
        }
    }
    alive.sort_by(|one, other| {
        (other.position - eye).norm_squared().total_cmp(&(one.position - eye).norm_squared())
    });
    alive
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::scene::{
        base::BaseBuilder,
        graph::Graph,
        particle_system::{
            ParticleSystemBuilder,
            emitter::{base::BaseEmitterBuilder, sphere::SphereEmitterBuilder},
        },
    };

    /// Ten a second, that live 4 s, leave at 6 m/s upward, and are blown along X at 2 m/s each second.
    fn chimney(emitter: BaseEmitterBuilder) -> ParticleSystemBuilder {
        let emitter =
            emitter.with_spawn_rate(10).with_lifetime_range(4.0..4.0).with_y_velocity_range(0.1..0.1);
        let emitter = emitter.with_x_velocity_range(0.0..0.0).with_z_velocity_range(0.0..0.0);
        ParticleSystemBuilder::new(BaseBuilder::new())
            .with_emitters(vec![SphereEmitterBuilder::new(emitter).with_radius(0.0).build()])
            .with_acceleration(Vector3::x() * 2.0)
            .with_visible_distance(1000.0)
    }

    fn places(system: &ParticleSystem, since_s: f64, seconds: f64) -> Vec<Vector3<f32>> {
        particles_of(system, since_s, seconds, Vector3::zeros(), &mut EmitterPath::default())
            .iter()
            .map(|particle| particle.position)
            .collect()
    }

    #[test]
    fn a_plume_is_where_the_engine_would_have_stepped_it_to() {
        let mut node = chimney(BaseEmitterBuilder::new()).build_node();
        let own = places(node.as_particle_system(), 100.0, 103.05);
        node.as_particle_system_mut().rewind(TICK as f32, 3.05);
        let engines = node.as_particle_system().particles();
        assert_eq!(own.len(), engines.len());
        assert!(
            own.iter().zip(engines).all(|(own, engines)| (own - engines.position).norm() < 0.5),
            "{own:?}"
        );
    }

    #[test]
    fn a_steady_plume_is_whole_from_the_start_and_a_burst_ends() {
        let steady = chimney(BaseEmitterBuilder::new()).build_node();
        assert_eq!(
            [0.05, 86_400.05].map(|seconds| places(steady.as_particle_system(), 0.0, seconds).len()),
            [40, 40]
        );
        let burst =
            chimney(BaseEmitterBuilder::new().with_max_particles(5).resurrect_particles(false)).build_node();
        assert_eq!(
            [0.05, 2.0, 5.0].map(|seconds| places(burst.as_particle_system(), 0.0, seconds).len()),
            [0, 5, 0]
        );
    }

    #[test]
    fn particles_in_world_axes_stay_behind_a_moving_system_in_bounded_memory() {
        let (mut graph, mut path, mut oldest) = (Graph::new(), EmitterPath::default(), 0.0);
        let node = chimney(BaseEmitterBuilder::new())
            .with_coordinate_system(CoordinateSystem::World)
            .build(&mut graph);
        for tenth in 0..1000u16 {
            let (seconds, place) = (0.1 * f64::from(tenth) + 0.05, Vector3::z() * 10.0 * f32::from(tenth));
            graph[node].set_position(place);
            graph.update_hierarchical_data();
            oldest = place.z - particles_of(&graph[node], 0.0, seconds, place, &mut path)[0].position.z;
        }
        assert!((oldest - 395.0).abs() < 1.0 && path.0.len() < 60, "{oldest} m, {}", path.0.len());
    }
}
