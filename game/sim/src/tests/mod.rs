//! Real scenes, stepped with the real scripts.

mod airbases;
mod airfield;
mod allocation;
mod approaches;
mod autoflight;
mod balancing;
mod carried_flags;
mod checking;
mod climates;
mod combat;
mod damage;
mod demolition;
mod effects;
mod flight_states;
mod formation;
mod fuzzing;
mod generated_missions;
mod ground_attack;
mod inheritance;
mod keeping_together;
mod landings;
mod low_flying;
mod minds;
mod mission_builder;
mod models;
mod obstacles;
mod orders;
mod ordinary_missions;
mod out_of_weapons;
mod own_scripts;
mod piloting;
mod roads;
mod runs;
mod runway_checks;
mod runway_traffic;
mod saving;
mod scene_shapes;
mod scenery_checks;
mod sensors;
mod shipped_data;
mod sites;
mod starts;
mod stores;
mod story_checks;
mod surface;
mod triggers;
mod unit_defence;
mod water;
mod weather;

use crate::{
    check::*,
    files::{DataFolder, Faults},
    frame::Frame,
    pilot::PlayerInput,
    scene::*,
    scripts::nodes_with,
    simulate::{Flight, Skirmish, *},
    stats::Library,
    story::Spawn,
    testing::frozen,
    world::{
        TICKS_PER_SECOND, Team,
        geometry::{Vec3, facing},
    },
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, base::BaseBuilder, node::Node, pivot::PivotBuilder},
};
use mission_builder::*;
use std::sync::Arc;

struct Harness {
    simulator: Simulator,
    data: DataFolder,
}

/// One aircraft to put in a test's mission. The first Blue one is the player's.
#[derive(Clone, Copy)]
struct Start(Team, &'static str, Vec3, Vec3);

impl Harness {
    fn new() -> Self {
        Self::with(frozen())
    }

    fn for_combat() -> (Self, crate::testing::Scratch) {
        let scratch = crate::testing::Scratch::for_combat();
        (Self::with(scratch.data.clone()), scratch)
    }

    fn with(data: DataFolder) -> Self {
        route_engine_log();
        Self { simulator: Simulator::new(&data, &Arc::new(Library::load(&data).unwrap())).unwrap(), data }
    }

    fn duel_file(&self) -> SceneFile {
        SceneFile::read(&self.data.mission("duel".as_ref()).unwrap()).unwrap()
    }

    fn duel(&self) -> Level {
        self.simulator.load(&self.duel_file()).unwrap()
    }

    /// The frozen duel after `edit`, saved and loaded again.
    fn edited(&self, edit: impl FnOnce(&mut Scene)) -> Result<Level, Faults> {
        let mut scene = self.duel().scene;
        edit(&mut scene);
        self.simulator.load(&SceneFile::snapshot(&mut scene, "edited.rgs".as_ref()).unwrap())
    }

    /// Starts the duel's map with other aircraft, each of (team, pilot, position, velocity).
    fn start(&mut self, starts: &[Start]) {
        let level = self.edited(|scene| {
            let old = spawns(scene);
            for (index, Start(team, pilot, position, velocity)) in starts.iter().enumerate() {
                let mut spawn = Spawn {
                    team: *team,
                    player: index == 0,
                    speed_mps: velocity.norm() as f32,
                    ..Spawn::default()
                };
                spawn.pilot.0 = (*pilot).into();
                let node = PivotBuilder::new(BaseBuilder::new().with_script(spawn)).build(&mut scene.graph);
                scene.graph[node]
                    .local_transform_mut()
                    .set_position(position.cast())
                    .set_rotation(facing(*velocity).cast());
            }
            old.into_iter().for_each(|spawn| scene.graph.remove_node(spawn));
        });
        self.simulator.start(&level.unwrap(), &Setup::default()).unwrap();
        self.simulator.step(None);
    }

    /// Every frame of the next `seconds`, with the player's seat flown by `player` or by its AI.
    fn fly(&mut self, seconds: f64, mut player: impl FnMut(&Frame) -> Option<PlayerInput>) -> Vec<Frame> {
        let mut frames = vec![self.simulator.frame()];
        for _ in 0..(seconds * TICKS_PER_SECOND) as usize {
            self.simulator.step(player(frames.last().unwrap()));
            frames.push(self.simulator.frame());
        }
        frames
    }

    fn last_frame(&mut self, seconds: f64) -> Frame {
        self.fly(seconds, |_| None).pop().unwrap()
    }

    fn runs(&mut self, skirmish: Skirmish, count: u64) -> Vec<RunReport> {
        let level = self.duel();
        let setup = |seed| Setup { seed, skirmish: Some(skirmish.clone()), ..Setup::default() };
        (1..=count).map(|seed| self.simulator.run(&level, &setup(seed), 300.0).unwrap()).collect()
    }
}

fn spawns(scene: &Scene) -> Vec<Handle<Node>> {
    nodes_with::<Spawn>(&scene.graph).map(|(handle, ..)| handle).collect()
}

fn fighters(blue: (u32, &str), red: (u32, &str)) -> Skirmish {
    let side =
        |(count, pilot): (u32, &str)| vec![Flight { count, aircraft: "fighter".into(), pilot: pilot.into() }];
    Skirmish { blue: side(blue), red: side(red), ..Skirmish::default() }
}

fn flown_by(pool: &Pool, batch: &Batch) -> Vec<RunReport> {
    let mut runs = Vec::new();
    pool.fly(batch, &Arc::default(), |run| runs.push(run)).unwrap();
    runs
}
