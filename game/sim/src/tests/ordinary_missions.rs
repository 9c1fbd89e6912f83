//! A few of the benchmark's missions. The benchmark itself gives the rates.

use super::*;
use crate::{
    benchmark::{Findings, Judge, fly_mission, ordinary_mission},
    generate::Errand,
    stats::Tweak,
    testing::library,
};

#[test]
fn the_first_ordinary_missions_are_flown_with_no_failure() {
    let (mut harness, mut total) = (Harness::new(), Findings::default());
    for seed in 1..=16 {
        let result = fly_mission(seed, &mut harness.simulator, &harness.data, &library()).unwrap();
        assert!(result.remarks.is_empty() || result.findings.left_out == 1, "{result:?}");
        total += &result.findings;
    }
    assert!(total.orders_carried_out >= 16 && total.left_out <= 2, "{total:?}");
}

#[test]
fn a_mission_that_is_written_to_a_file_flies_as_it_does_in_the_benchmark() {
    let (mut harness, folder) = (Harness::new(), tempfile::tempdir().unwrap());
    let (mut mission, path) =
        (ordinary_mission(3, &harness.data, &library()).unwrap(), folder.path().join("three.rgs"));
    save_scene(&mut mission.scene, &path).unwrap();
    let hashes = [SceneFile::snapshot(&mut mission.scene, &path), SceneFile::read(&path)].map(|file| {
        let level = harness.simulator.load(&file.unwrap()).unwrap();
        harness.simulator.run(&level, &Setup::default(), 60.0).unwrap().state_hash
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn overweight_fighters_turn_away_from_mountains_that_they_cannot_climb() {
    let mut harness = Harness::new();
    let heavy = Tweak { file: "fighter".into(), field: "mass_kg".into(), value: "18700".into() };
    harness.simulator.set_library(&Arc::new(library().tweaked(&harness.data, &[heavy]).unwrap())).unwrap();
    let runs =
        harness.runs(Skirmish { altitude_m: Some(120.0), ..fighters((5, "rookie"), (7, "rookie")) }, 15);
    let all = runs.iter().flat_map(|run| &run.aircraft);
    let (crashes, hours) = (
        all.clone().filter(|one| one.score.fate == Fate::Crashed).count(),
        all.map(|one| one.score.seconds_flown / 3600.0).sum::<f64>(),
    );
    assert!(hours > 10.0 && (crashes as f64) < hours / 10.0, "{crashes} in {hours} h");
}

#[test]
fn the_judge_passes_a_route_that_was_flown_and_fails_one_that_was_not() {
    let mut harness = Harness::new();
    let frames = harness.glimpses_of(100.0, 1, |mission| {
        mission.watch();
        mission.flood();
        let task = mission.route(false, 180.0, &[at(0.0, 1000.0, 5000.0)]).0;
        mission.squadron((1, "fighter"), at(0.0, 1000.0, 0.0), &[task]);
    });
    let timeline = harness.simulator.timeline();
    let failures = |errand: Errand| {
        let errands = [errand];
        let mut judge = Judge::new(&errands);
        for frame in &frames {
            judge.look(
                frame,
                &timeline[..timeline
                    .partition_point(|entry| entry.seconds < (frame.tick + 1) as f64 / TICKS_PER_SECOND)],
            );
        }
        judge.failures()
    };
    assert_eq!(failures(Errand::Route(vec![at(0.0, 1000.0, 5000.0)])), [""; 0]);
    assert_eq!(
        failures(Errand::Route(vec![at(900.0, 1000.0, 5000.0)])),
        ["order 1, route, missed waypoint 1"]
    );
    assert_eq!(failures(Errand::Land), ["order 1, land, got nobody down"]);
    assert_eq!(failures(Errand::Attack("Player".into(), true)), ["order 1, attack, left a target standing"]);
}

#[test]
fn a_pilot_who_keeps_missing_tries_another_way_and_a_hold_stays_near_in_a_gale() {
    let mut harness = Harness::new();
    for seed in [100_137, 100_254] {
        let result = fly_mission(seed, &mut harness.simulator, &harness.data, &library()).unwrap();
        assert!(result.remarks.is_empty(), "{result:?}");
    }
}
