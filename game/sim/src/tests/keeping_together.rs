//! Flights and escorts, which stay near each other and do not touch.

use super::*;
use crate::{stats::WeaponKind, story::Formation};

#[test]
fn every_kind_of_pilot_keeps_clear_of_its_own_flight_round_tight_corners_in_a_gale() {
    let mut harness = Harness::new();
    for (pilot, formation) in [
        ("otto", Formation::Vic),
        ("rookie", Formation::Abreast),
        ("veteran", Formation::Echelon),
        ("ace", Formation::Trail),
        ("wingman", Formation::Vic),
    ] {
        let frames = harness.glimpses_of(300.0, 1, |mission| {
            mission.watch_in_wind();
            mission.flood();
            mission.blow(300.0, 40.0);
            let task = mission
                .route(
                    true,
                    170.0,
                    &[at(0.0, 1500.0, 5000.0), at(5000.0, 900.0, -2000.0), at(-4000.0, 1500.0, 0.0)],
                )
                .0;
            let group = mission.squadron((4, "bomber"), at(0.0, 1500.0, -3000.0), &[task]);
            let spawn = mission.spawn(group);
            (spawn.pilot.0, spawn.formation, spawn.spacing_m) = (pilot.into(), formation, 60.0);
        });
        assert_eq!(harness.simulator.report().fates(), ["flying"; 4], "{pilot}");
        let is_together = |frame: &Frame| {
            frame.aircraft[2..]
                .iter()
                .all(|one| (one.state.position - frame.aircraft[1].state.position).norm() < 2000.0)
        };
        assert!(frames.iter().all(is_together), "{pilot}");
    }
}

#[test]
fn two_who_close_very_slowly_do_not_touch() {
    let run = Harness::new().report_of(120.0, |mission| {
        mission.watch();
        mission.flood();
        let task = mission.route(false, 180.0, &[at(0.0, 1000.0, 12_000.0)]).0;
        for east in [-12.0, 12.0] {
            mission.squadron((1, "fighter"), at(east, 1000.0, -8000.0), std::slice::from_ref(&task));
        }
    });
    assert_eq!(run.fates(), ["flying"; 2]);
}

#[test]
fn a_jet_weaves_over_a_slow_ward_and_stays_within_its_range() {
    let mut harness = Harness::new();
    for (ward, speed_mps) in [("trainer", 55.0), ("warbird", 80.0), ("warbird", 110.0)] {
        let frames = harness.glimpses_of(200.0, 1, |mission| {
            mission.watch();
            mission.flood();
            let task =
                mission.route(false, speed_mps, &[at(0.0, 1000.0, 3000.0), at(12_000.0, 1000.0, 3000.0)]).0;
            let group = mission.squadron((1, ward), at(0.0, 1000.0, -9000.0), &[task]);
            mission.squadron((2, "fighter"), at(500.0, 1300.0, -10_000.0), &[Task::Escort { group }]);
        });
        for frame in &frames {
            let [ward, escorts @ ..] = [1, 2, 3].map(|id| frame.aircraft[id].state);
            // A fighter stalls at 70 m/s up here.
            assert!(
                escorts.iter().all(|one| (one.position - ward.position).norm() < 3000.0
                    && one.position.y > ward.position.y
                    && one.speed_mps() > 100.0),
                "{speed_mps}: {escorts:?}"
            );
        }
    }
}

#[test]
fn rookies_head_on_vary_and_sometimes_hit() {
    let runs = Harness::new().runs(fighters((1, "rookie"), (1, "rookie")), 30);
    let lengths =
        std::collections::BTreeSet::from_iter(runs.iter().map(|run| (run.verdict.seconds / 10.0) as u32));
    let hits = runs
        .iter()
        .filter(|run| run.aircraft.iter().any(|one| one.score.shots[WeaponKind::Gun].hit > 0))
        .count();
    assert!(lengths.len() >= 8 && hits >= 2, "{lengths:?} {hits}");
}

#[test]
fn drones_that_turn_back_at_each_end_of_a_route_do_not_touch() {
    let run = Harness::new().report_of(300.0, |mission| {
        mission.watch();
        mission.flood();
        let task = mission.route(true, 60.0, &[at(0.0, 500.0, 600.0), at(0.0, 500.0, -600.0)]).0;
        let group = mission.squadron((8, "drone"), at(0.0, 500.0, 0.0), &[task]);
        let spawn = mission.spawn(group);
        (spawn.pilot.0, spawn.formation, spawn.spacing_m, spawn.speed_mps) =
            ("swarmer".into(), Formation::Trail, 40.0, 0.0);
    });
    assert_eq!(run.fates(), ["flying"; 8]);
}
