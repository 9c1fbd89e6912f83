//! Times what a designer waits for as a story grows.

use crate::{
    new_mission::create_mission,
    review::{ReviewSetting, Reviewer},
};
use boresight::authoring::{
    Aim, Condition, DataFolder, Faults, GroupLink, Library, Objective, ObjectiveLink, SceneFile, Spawn, Step,
    Team, Trigger, Who, Zone, ZoneLink, ground_of,
};
use boresight_sim::scene::script_node;
use boresight_sim::{
    generate::{POINTS, Preset, Recipe},
    scene::{new_engine, save_scene},
    simulate::{Setup, Simulator},
};
use fyrox::{core::algebra::Vector3, graph::SceneGraph, scene::graph::Graph};
use std::{
    path::Path,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

const REPEATS: usize = 5;

/// Adds a chain of stages of four nodes: a zone, a flight that waits, an objective to destroy it, and the trigger that starts both.
/// Each stage waits on the one after it, which is the worst order for a check.
pub fn add_story(graph: &mut Graph, nodes: u16) {
    let stages = nodes / 4;
    for stage in 0..stages {
        let place = Vector3::new(
            f32::from(stage % 32) * 400.0 - 6400.0,
            3000.0,
            f32::from(stage / 32) * 400.0 - 6400.0,
        );
        let (mut spawn, mut objective, mut trigger) =
            (Spawn::default(), Objective::default(), Trigger::default());
        (spawn.team, spawn.waves.waits) = (Team::Red, true);
        let group =
            GroupLink(graph.add_node(script_node(&format!("Flight {stage}"), spawn, place, Vector3::z())));
        let zone = ZoneLink(graph.add_node(script_node(
            &format!("Zone {stage}"),
            Zone::default(),
            place,
            Vector3::z(),
        )));
        (objective.aim, objective.waits) = (Aim::Destroy { group, percent: 100.0 }, true);
        let objective = ObjectiveLink(graph.add_node(script_node(
            &format!("Objective {stage}"),
            objective,
            place,
            Vector3::z(),
        )));
        let start = Condition::Flag { name: format!("stage {}", stage + 1) };
        trigger.conditions.extend((stage + 1 < stages).then_some(Condition::Any {
            conditions: vec![start, Condition::InZone { group, zone, who: Who::Any }],
        }));
        trigger.actions = vec![
            Step::Spawn { group },
            Step::ActivateObjective { objective },
            Step::SetFlag { name: format!("stage {stage}"), on: true },
        ];
        graph.add_node(script_node(&format!("Trigger {stage}"), trigger, place, Vector3::z()));
    }
}

fn milliseconds(start: Instant) -> f64 {
    1e3 * start.elapsed().as_secs_f64()
}

fn median(mut measure: impl FnMut() -> Result<f64, Faults>) -> Result<f64, Faults> {
    let mut times = (0..REPEATS).map(|_| measure()).collect::<Result<Vec<_>, _>>()?;
    times.sort_by(f64::total_cmp);
    Ok(times[REPEATS / 2])
}

/// Leaves its missions in `folder`, so that `boresight check` can be measured on them too.
pub fn run(data: &DataFolder, folder: &Path) -> Result<(), Faults> {
    let (library, engine) = (Arc::new(Library::load(data)?), new_engine(data, Default::default())?);
    let mut simulator = Simulator::new(data, &library)?;
    println!(
        "story nodes  load, check and start  Problems list  its slowest frame   (ms, median of {REPEATS})"
    );
    for nodes in [400, 4000] {
        let path = create_mission(
            folder,
            &format!("story {nodes}"),
            &Recipe::of(Preset::Plains).generate(POINTS).into(),
        )?;
        let mut scene = SceneFile::read(&path)?.load(&engine)?;
        add_story(&mut scene.graph, nodes);
        save_scene(&mut scene, &path)?;
        let loading = median(|| {
            let start = Instant::now();
            let level = simulator.load(&SceneFile::read(&path)?)?;
            simulator.start(&level, &Setup::default())?;
            simulator.step(None);
            Ok(milliseconds(start))
        })?;
        let (graph, ground) = (&scene.graph, Arc::new(ground_of(&scene.graph)));
        let review = || {
            let (mut reviewer, start, mut slowest) = (Reviewer::default(), Instant::now(), 0.0f64);
            reviewer.scene_changed();
            while reviewer.is_busy() {
                let (frame, setting) = (Instant::now(), || ReviewSetting {
                    ground: ground.clone(),
                    library: library.clone(),
                    unloaded: Vec::new(),
                    is_prefab: false,
                });
                reviewer.advance(graph, graph.get_root(), setting);
                slowest = slowest.max(milliseconds(frame));
                thread::sleep(Duration::from_micros(100));
            }
            [milliseconds(start), slowest]
        };
        println!(
            "{nodes:>11}{loading:>23.0}{:>15.0}{:>19.1}",
            median(|| Ok(review()[0]))?,
            median(|| Ok(review()[1]))?
        );
    }
    Ok(())
}
