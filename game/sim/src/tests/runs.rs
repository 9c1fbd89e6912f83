use super::*;
use crate::{
    frame::Fate,
    scripts::{Mission, Plane},
    stats::WeaponKind,
    world::geometry::{FORWARD, UP},
};
use fyrox::resource::model::ModelResourceExtension;

#[test]
fn two_veterans_have_fair_dogfights_that_get_decided() {
    let runs = Harness::new().runs(fighters((1, "veteran"), (1, "veteran")), 200);
    let wins = |team| runs.iter().filter(|run| run.verdict.winner == Some(team)).count() as f64;
    let decided = wins(Team::Blue) + wins(Team::Red);
    assert!(
        decided >= 160.0 && (0.4..=0.6).contains(&(wins(Team::Blue) / decided)),
        "{} of {decided}",
        wins(Team::Blue)
    );

    let mut seconds: Vec<_> = runs.iter().map(|run| run.verdict.seconds).collect();
    seconds.sort_by(f64::total_cmp);
    // They meet after 14 s, so a first pass is over by 25.
    assert!((45.0..=150.0).contains(&seconds[100]) && seconds[39] > 25.0, "{seconds:?}");

    let scores = || runs.iter().flat_map(|run| &run.aircraft).map(|aircraft| aircraft.score);
    assert!(
        scores().any(|score| score.shots[WeaponKind::Gun].hit > 0)
            && scores().any(|score| score.shots[WeaponKind::Missile].hit > 0)
    );
    let hours = scores().map(|score| score.seconds_flown).sum::<f64>() / 3600.0;
    assert!((scores().filter(|score| score.fate == Fate::Crashed).count() as f64) < hours / 10.0);
}

#[test]
fn a_run_is_the_same_alone_or_in_a_batch_on_any_number_of_threads() {
    let harness = Harness::new();
    let (library, mission) = (Arc::new(Library::load(&harness.data).unwrap()), harness.duel_file());
    let batch = |seed, runs, jobs| {
        let setup =
            Setup { seed, skirmish: Some(fighters((2, "veteran"), (2, "veteran"))), ..Setup::default() };
        flown_by(
            &Pool::new(&harness.data, jobs),
            &Batch {
                library: library.clone(),
                mission: mission.clone(),
                setup,
                runs,
                time_limit_s: Some(90.0),
            },
        )
    };
    let all = batch(10, 5, 1);
    assert_eq!(all, batch(10, 5, 3));
    assert_eq!(all[3], batch(13, 1, 1)[0]);
    assert_ne!(all[0].state_hash, all[1].state_hash);
}

#[test]
fn the_order_in_which_scripts_run_does_not_matter() {
    let mut harness = Harness::new();
    let setup =
        Setup { seed: 3, skirmish: Some(fighters((3, "veteran"), (3, "veteran"))), ..Setup::default() };
    // New nodes fill the gaps in a scene last one first, so this reverses their order of update,
    // and puts them before the mission's own node.
    let with_gaps = harness.edited(|scene| {
        let gaps: Vec<_> =
            (0..300).map(|_| PivotBuilder::new(BaseBuilder::new()).build(&mut scene.graph)).collect();
        let (old, ..) = nodes_with::<Mission>(&scene.graph).next().unwrap();
        scene.graph.add_node(scene.graph.copy_single_node(old));
        scene.graph.remove_node(old);
        gaps.into_iter().for_each(|gap| scene.graph.remove_node(gap));
    });
    let mut order_and_report = |level: Level| {
        let report = harness.simulator.run(&level, &setup, 120.0).unwrap();
        (
            Vec::from_iter(
                nodes_with::<Plane>(harness.simulator.graph()).map(|(_, node, _)| node.name_owned()),
            ),
            report,
        )
    };
    let (shuffled, plain) = (order_and_report(with_gaps.unwrap()), order_and_report(Harness::new().duel()));
    assert_ne!(shuffled.0, plain.0);
    assert_eq!(shuffled.1, plain.1);
}

#[test]
fn an_aircraft_prefab_dragged_into_a_level_flies() {
    let mut harness = Harness::new();
    let engine = new_engine(&harness.data, Default::default()).unwrap();
    let mut prefabs = Default::default();
    load_prefabs(&engine, &harness.data, Library::load(&harness.data).unwrap().prefabs(), &mut prefabs)
        .unwrap();
    let level = harness.edited(|scene| {
        let node = prefabs["fighter"].instantiate(scene);
        scene.graph[node].set_position((UP * 6000.0).cast());
        scene.graph[node].try_get_script_mut::<Plane>().unwrap().pilot.0 = "dummy".into();
    });
    harness.simulator.start(&level.unwrap(), &Setup::default()).unwrap();
    harness.simulator.step(None);
    let placed = harness.last_frame(5.0).aircraft.remove(2);
    assert!((placed.state.position - UP * 6000.0 - FORWARD * 1100.0).norm() < 30.0);
    let (_, node, _) = nodes_with::<Plane>(harness.simulator.graph())
        .find(|(_, node, _)| node.name() == placed.name)
        .unwrap();
    assert!((node.global_position().cast() - placed.state.position).norm() < 0.01);
}

#[test]
fn a_skirmish_starts_head_on_at_the_range_and_height_asked_for() {
    let mut harness = Harness::new();
    let level = harness.duel();
    let skirmish =
        Skirmish { range_m: Some(9000.0), altitude_m: Some(700.0), ..fighters((1, "dummy"), (1, "dummy")) };
    harness
        .simulator
        .start(&level, &Setup { seed: 5, skirmish: Some(skirmish), ..Setup::default() })
        .unwrap();
    harness.simulator.step(None);
    let [blue, red] = [0, 1].map(|id| harness.simulator.frame().aircraft[id].state);
    assert!(((red.position - blue.position).norm() - 9000.0).abs() < 100.0);
    assert!(
        blue.course().dot(&red.course()) < -0.98 && blue.course().dot(&(red.position - blue.position)) > 0.0
    );
    let highest = level.ground.height_m(blue.position).max(level.ground.height_m(red.position));
    assert!([blue, red].iter().all(|state| (690.0..860.0).contains(&(state.position.y - highest))));
}

#[test]
fn five_hundred_a_side_start_apart_and_inside_the_boundary() {
    let mut harness = Harness::new();
    let (level, setup) = (
        harness.duel(),
        Setup { skirmish: Some(fighters((500, "veteran"), (500, "veteran"))), ..Setup::default() },
    );
    assert_eq!(harness.simulator.vet(&level, &setup), Ok(Vec::new()));
    let run = harness.simulator.run(&level, &setup, 3.0).unwrap();
    assert!(run.aircraft.len() == 1000 && run.aircraft.iter().all(|aircraft| aircraft.score.in_the_fight()));
}
