//! Seeded fields of clutter for a swarmer to cross.

use boresight::authoring::{
    AircraftName, Faults, Library, Mission, PilotName, SceneFile, Spawn, Team, Tracer,
};
use boresight_sim::scene::{empty_scene, script_node};
use fyrox::{
    core::algebra::{UnitQuaternion, Vector3},
    graph::SceneGraph,
    scene::{
        Scene,
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        pivot::PivotBuilder,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
    },
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::sync::Arc;

type Position = Vector3<f32>;

const TIME_LIMIT_S: f64 = 120.0;
const HALF_LENGTH_M: f32 = 450.0;
/// The height of the start, of the target, and of the middle of every hollow thing.
const LEVEL_M: f32 = 40.0;

/// A box: its middle, its half sizes, and its turn about the upright.
type Block = (Position, Position, f32);

/// A square pipe along Z, 28 m wide inside, with a cap on one end if `cap` is 1 or -1.
fn pipe(middle: Position, half_length: f32, cap: f32, turn: f32) -> Vec<Block> {
    let walls = [1.0, -1.0].into_iter().flat_map(|side| {
        [
            (Position::x() * 16.0 * side, Position::new(2.0, 18.0, half_length)),
            (Position::y() * 16.0 * side, Position::new(18.0, 2.0, half_length)),
        ]
    });
    let end = (cap != 0.0).then(|| (Position::z() * half_length * cap, Position::new(18.0, 18.0, 2.0)));
    walls
        .chain(end)
        .map(|(offset, half)| {
            (middle + UnitQuaternion::from_scaled_axis(Position::y() * turn) * offset, half, turn)
        })
        .collect()
}

/// From the start: a dead end that faces it, pillars, a wall with a slit narrower than a drone, and more
/// pillars. In half the fields, the target is inside a tunnel or at the back of a cave that faces any way.
fn field(seed: u64) -> Vec<Block> {
    let mut rng = Pcg32::seed_from_u64(seed);
    let mut blocks =
        pipe(Position::new(rng.gen_range(-6.0..6.0), LEVEL_M, -310.0), rng.gen_range(30.0..80.0), 1.0, 0.0);
    let (slit, half_width, half_height) =
        (rng.gen_range(-20.0..20.0), rng.gen_range(40.0..100.0), rng.gen_range(50.0..110.0));
    blocks.extend([1.0, -1.0].map(|side| {
        (
            Position::new(slit + side * (half_width + 1.5), half_height, 0.0),
            Position::new(half_width, half_height, 3.0),
            0.0,
        )
    }));
    blocks.extend((0..60).map(|index| {
        let (along, half) = (
            rng.gen_range(30.0..200.0),
            Position::new(rng.gen_range(1.0..14.0), rng.gen_range(30.0..120.0), rng.gen_range(1.0..14.0)),
        );
        (
            Position::new(
                rng.gen_range(-220.0..220.0),
                half.y,
                if index % 2 == 0 { -along } else { 1.6 * along },
            ),
            half,
            rng.gen_range(0.0..3.2),
        )
    }));
    if seed % 4 > 1 {
        blocks.extend(pipe(
            Position::new(0.0, LEVEL_M, HALF_LENGTH_M),
            rng.gen_range(25.0..60.0),
            (seed % 2) as f32,
            rng.gen_range(0.0..6.3),
        ));
    }
    blocks
}

fn scene_of(blocks: &[Block]) -> Scene {
    let mut scene = empty_scene();
    PivotBuilder::new(BaseBuilder::new().with_script(Mission::default())).build(&mut scene.graph);
    for (team, pilot, along) in [(Team::Blue, "swarmer", -HALF_LENGTH_M), (Team::Red, "dummy", HALF_LENGTH_M)]
    {
        let mut spawn = Spawn::default();
        (spawn.team, spawn.player, spawn.speed_mps) = (team, team == Team::Blue, 0.0);
        (spawn.aircraft, spawn.pilot) = (AircraftName("unarmed-drone".into()), PilotName(pilot.into()));
        scene.graph.add_node(script_node(
            team.as_ref(),
            spawn,
            Position::new(0.0, LEVEL_M, along),
            Position::z(),
        ));
    }
    let body = RigidBodyBuilder::new(BaseBuilder::new())
        .with_body_type(RigidBodyType::Static)
        .build(&mut scene.graph);
    for (middle, half, turn) in blocks {
        let collider = ColliderBuilder::new(BaseBuilder::new())
            .with_shape(ColliderShape::cuboid(half.x, half.y, half.z))
            .build(&mut scene.graph);
        scene.graph[collider]
            .local_transform_mut()
            .set_position(*middle)
            .set_rotation(UnitQuaternion::from_scaled_axis(Position::y() * *turn));
        scene.graph.link_nodes(collider, body);
    }
    scene
}

/// How one crossing ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crossing {
    Reached,
    Lost,
    Crashed,
    PassedThrough,
}

/// Flies field number `seed`, with a `library` that has an `unarmed-drone`, so that only touching counts.
pub fn cross(seed: u64, tracer: &mut Tracer, library: &Arc<Library>) -> Result<(Crossing, f64), Faults> {
    let blocks = field(seed);
    let trace = tracer.trace(
        &SceneFile::snapshot(&mut scene_of(&blocks), "field".as_ref())?,
        library,
        None,
        seed,
        TIME_LIMIT_S,
    )?;
    // Checked against the boxes themselves, and not through the game's idea of them.
    let is_inside = |point: Position| {
        blocks.iter().any(|(middle, half, turn)| {
            ((UnitQuaternion::from_scaled_axis(Position::y() * -*turn) * (point - middle)).abs() - half).max()
                < 0.0
        })
    };
    let mut path = trace.tracks[0]
        .points
        .windows(2)
        .flat_map(|pair| (0..25).map(|step| pair[0].1.lerp(&pair[1].1, f64::from(step) / 25.0).cast()));
    let ending = match trace.marks.iter().find_map(|mark| mark.loss.as_deref()) {
        _ if path.any(is_inside) => Crossing::PassedThrough,
        Some(loss) if loss.ends_with("collided") => Crossing::Reached,
        Some(loss) if loss.ends_with("crashed") => Crossing::Crashed,
        _ => Crossing::Lost,
    };
    Ok((ending, trace.seconds))
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight::authoring::DataFolder;

    #[test]
    fn a_swarmer_gets_past_dead_ends_and_slits_to_a_target_in_a_cave() {
        fyrox::core::log::Log::enable_writing_to_stdout(false);
        let (_folder, data) =
            crate::benchmark::pilots::proving_ground(&DataFolder::find(None).unwrap()).unwrap();
        let (mut tracer, library) = (Tracer::new(&data).unwrap(), Arc::new(Library::load(&data).unwrap()));
        let endings = Vec::from_iter((0..20).map(|seed| cross(seed, &mut tracer, &library).unwrap().0));
        assert!(
            endings.iter().filter(|ending| **ending == Crossing::Reached).count() >= 19
                && !endings.contains(&Crossing::PassedThrough),
            "{endings:?}"
        );
    }
}
