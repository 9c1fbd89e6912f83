//! Several aircraft and one runway.

use super::*;
use crate::story::Formation;

fn away(mission: &mut MissionBuilder) -> Task {
    mission.route(false, 150.0, &[at(0.0, 900.0, 7000.0)]).0
}

fn is_rolling(one: &AircraftFrame) -> bool {
    one.state.systems.wheels_touching() > 0
}

#[test]
fn a_flight_parked_in_any_formation_takes_off_one_at_a_time() {
    let mut harness = Harness::new();
    for (formation, spacing_m) in [
        (Formation::Vic, 25.0),
        (Formation::Abreast, 120.0),
        (Formation::Echelon, 15.0),
        (Formation::Trail, 30.0),
    ] {
        let frames = harness.glimpses_of(260.0, 2, |mission| {
            mission.watch();
            mission.plain_with_runway(2500.0);
            let task = away(mission);
            let group = mission.squadron((5, "fighter"), at(0.0, 100.0, 200.0), &[task]);
            (mission.spawn(group).formation, mission.spawn(group).spacing_m) = (formation, spacing_m);
        });
        let running = |frame: &Frame| {
            frame.aircraft.iter().filter(|one| is_rolling(one) && one.state.velocity.norm() > 20.0).count()
        };
        assert_eq!(frames.iter().map(running).max(), Some(1), "{formation:?}");
        assert!(
            frames.last().unwrap().aircraft.iter().all(|one| one.score.in_the_fight() && !is_rolling(one)),
            "{formation:?}"
        );
    }
}

#[test]
fn twelve_aircraft_of_three_kinds_hold_in_a_stack_land_in_turn_and_park_beside_the_runway() {
    let mut harness = Harness::new();
    let frames = harness.glimpses_of(1800.0, 3, |mission| {
        mission.watch();
        let runway = mission.plain_with_runway(2500.0);
        for (aircraft, east) in [("fighter", -4000.0), ("warbird", 0.0), ("trainer", 4000.0)] {
            mission.squadron((4, aircraft), at(east, 900.0, -6000.0), &[Task::Land { runway }]);
        }
    });
    assert_eq!(harness.simulator.report().fates(), ["landed"; 12]);
    assert!((1..=12).filter(|id| was_seen(&frames, *id, "in the stack")).count() >= 9);
    // The runway is 60 m wide.
    assert!(frames.last().unwrap().aircraft[1..].iter().all(|one| one.state.position.x.abs() > 40.0));
}

#[test]
fn a_pilot_goes_around_when_the_runway_is_taken_and_lands_once_it_is_clear() {
    let mut harness = Harness::new();
    let frames = harness.glimpses_of(400.0, 1, |mission| {
        mission.watch();
        let runway = mission.plain_with_runway(2500.0);
        let lander = mission.squadron((1, "fighter"), at(0.0, 300.0, -3000.0), &[Task::Land { runway }]);
        mission.spawn(lander).speed_mps = 100.0;
        let group = mission.squadron((1, "trainer"), at(0.0, 100.0, 700.0), &[]);
        (mission.spawn(group).pilot.0, mission.spawn(group).waves.waits) = ("dummy".into(), true);
        mission.once(
            "Block",
            after(10.0),
            &[Step::Spawn { group }, Step::Wait { seconds: 40.0 }, Step::Remove { group }],
        );
    });
    assert!(was_seen(&frames, 1, "going around"));
    assert_eq!(harness.simulator.report().fates(), ["landed", "removed"]);
}

#[test]
fn one_who_waits_on_the_runway_makes_way_and_one_who_cannot_move_is_passed() {
    let mut harness = Harness::new();
    for (pilot, north) in [("veteran", 600.0), ("dummy", 600.0), ("veteran", 230.0)] {
        harness.glimpses_of(700.0, 1, |mission| {
            mission.watch();
            let runway = mission.plain_with_runway(2500.0);
            let task = away(mission);
            mission.squadron((1, "fighter"), at(0.0, 100.0, 200.0), &[task, Task::Land { runway }]);
            let group =
                mission.squadron((1, "trainer"), at(0.0, 100.0, north), &[Task::Hold { seconds: 0.0 }]);
            mission.spawn(group).pilot.0 = pilot.into();
        });
        assert_eq!(harness.simulator.report().fates(), ["landed", "flying"], "{pilot} at {north}");
    }
}

#[test]
fn flights_that_face_each_other_on_one_runway_both_get_away() {
    let frames = Harness::new().glimpses_of(400.0, 3, |mission| {
        mission.watch();
        mission.plain_with_runway(2500.0);
        let task = [away(mission)];
        mission.squadron((2, "fighter"), at(0.0, 100.0, 900.0), &task);
        let group = mission.squadron((2, "fighter"), at(0.0, 100.0, 1300.0), &task);
        mission.scene.graph[group.0].local_transform_mut().set_rotation(facing(-FORWARD).cast());
    });
    assert!(frames.last().unwrap().aircraft.iter().all(|one| one.score.in_the_fight() && !is_rolling(one)));
}

#[test]
fn a_parked_flight_stays_down_until_its_time_a_trigger_or_an_enemy_comes() {
    let mut harness = Harness::new();
    for cause in ["time", "trigger", "enemy"] {
        let frames = harness.glimpses_of(110.0, 2, |mission| {
            mission.watch();
            mission.plain_with_runway(2500.0);
            let (task, seconds) = (away(mission), if cause == "time" { 60.0 } else { 0.0 });
            let group = mission.squadron(
                (1, "fighter"),
                at(0.0, 100.0, 200.0),
                &[Task::Hold { seconds }, task.clone()],
            );
            mission.spawn(group).orders[0].engage = Engage::InRange;
            let raider = mission.flight("Raider", Team::Red, "orbiter", at(500.0, 1500.0, 0.0));
            mission.spawn(raider).waves.waits = true;
            match cause {
                "trigger" => mission.once(
                    "Go",
                    after(60.0),
                    &[Step::GiveOrder { group, order: order(task, Engage::Never) }],
                ),
                "enemy" => mission.once("Raid", after(60.0), &[Step::Spawn { group: raider }]),
                _ => {}
            }
        });
        assert!(
            track(&frames[..120], 1)
                .all(|one| one.state.velocity.norm() < 0.1 && one.state.systems.engine_off),
            "{cause}"
        );
        assert!(frames.last().unwrap().aircraft[1].state.position.y > 150.0, "{cause}");
    }
}

#[test]
fn a_flight_that_has_landed_takes_its_next_order() {
    let mut harness = Harness::new();
    let frames = harness.glimpses_of(700.0, 1, |mission| {
        mission.watch();
        let (runway, task) = (mission.plain_with_runway(1500.0), away(mission));
        mission.squadron(
            (2, "warbird"),
            at(0.0, 500.0, -5000.0),
            &[Task::Land { runway }, Task::Hold { seconds: 20.0 }, task],
        );
    });
    assert!(frames.iter().any(|frame| frame.aircraft[1..].iter().all(|one| one.score.fate == Fate::Landed)));
    assert_eq!(harness.simulator.report().fates(), ["flying"; 2]);
    assert_eq!(harness.simulator.report().times("has carried out").len(), 1);
}

#[test]
fn a_parked_aircraft_stays_where_it_is_in_a_gale() {
    let frames = Harness::new().glimpses_of(20.0, 1, |mission| {
        mission.watch_in_wind();
        mission.plain_with_runway(1500.0);
        mission.blow(70.0, 45.0);
        mission.squadron((1, "trainer"), at(0.0, 100.0, 200.0), &[Task::Hold { seconds: 0.0 }]);
    });
    assert!(
        track(&frames, 1)
            .all(|one| one.score.in_the_fight()
                && (one.state.position - at(0.0, 0.0, 200.0)).xz().norm() < 1.0)
    );
}

#[test]
fn more_than_fit_in_the_near_rows_land_and_park() {
    let mut harness = Harness::new();
    harness.glimpses_of(4000.0, 1, |mission| {
        mission.watch_in_wind();
        let runway = mission.plain_with_runway(450.0);
        mission.squadron((30, "trainer"), at(0.0, 600.0, -3000.0), &[Task::Land { runway }]);
    });
    assert_eq!(harness.simulator.report().fates(), ["landed"; 30]);
}

#[test]
fn nobody_hits_a_unit_on_the_runway_short_of_it_beside_it_or_crossing_it() {
    let mut harness = Harness::new();
    for (unit, place, drives_to) in [
        ("truck", at(0.0, 0.0, 600.0), None),
        ("building", at(0.0, 0.0, -100.0), None),
        ("building", at(62.0, 0.0, 270.0), None),
        ("truck", at(-150.0, 0.0, 700.0), Some(at(2000.0, 0.0, 700.0))),
    ] {
        harness.glimpses_of(1500.0, if drives_to.is_some() { 2 } else { 1 }, |mission| {
            mission.watch();
            let (runway, task) = (mission.plain_with_runway(2500.0), away(mission));
            let flight =
                mission.squadron((4, "fighter"), at(0.0, 100.0, 400.0), &[task, Task::Land { runway }]);
            mission.spawn(flight).formation = Formation::Abreast;
            let group = mission.units(unit, place);
            let orders = Vec::from_iter(
                drives_to.map(|end| order(mission.route(false, 12.0, &[end]).0, Engage::Never)),
            );
            mission.script::<SurfaceGroup>(group.0).orders = orders;
        });
        assert_eq!(harness.simulator.report().fates(), ["landed"; 4], "{unit} at {place}");
    }
}

#[test]
fn a_parked_wave_does_not_appear_in_front_of_one_who_is_rolling() {
    let run = Harness::new().report_of(90.0, |mission| {
        mission.watch();
        mission.plain_with_runway(2500.0);
        let task = [away(mission)];
        mission.squadron((1, "fighter"), at(0.0, 100.0, 100.0), &task);
        let group = mission.squadron((1, "fighter"), at(0.0, 100.0, 500.0), &task);
        mission.spawn(group).waves.waits = true;
        mission.once("Call", after(5.0), &[Step::Spawn { group }]);
    });
    assert!(run.times("arrives")[0] > 10.0 && run.fates() == ["flying"; 2], "{:?}", run.timeline);
}

#[test]
fn an_escort_waits_for_its_ward_to_fly_and_lands_after_it() {
    let mut harness = Harness::new();
    let frames = harness.glimpses_of(1200.0, 2, |mission| {
        mission.watch();
        let runway = mission.plain_with_runway(2500.0);
        let group = mission.squadron(
            (1, "warbird"),
            at(0.0, 100.0, 500.0),
            &[Task::Hold { seconds: 40.0 }, Task::Land { runway }],
        );
        mission.squadron(
            (1, "fighter"),
            at(0.0, 100.0, 100.0),
            &[Task::Escort { group }, Task::Land { runway }],
        );
    });
    assert!(track(&frames[..80], 2).all(|escort| escort.state.velocity.norm() < 0.1));
    assert_eq!(harness.simulator.report().fates(), ["landed"; 2]);
}

#[test]
fn two_who_stand_nose_to_nose_pivot_and_get_away() {
    let frames = Harness::new().glimpses_of(300.0, 3, |mission| {
        mission.watch();
        mission.plain_with_runway(2500.0);
        let task = [away(mission)];
        // Each has a radius of 3.4 m.
        mission.squadron((1, "warbird"), at(0.0, 100.0, 900.0), &task);
        let group = mission.squadron((1, "warbird"), at(0.0, 100.0, 908.0), &task);
        mission.scene.graph[group.0].local_transform_mut().set_rotation(facing(-FORWARD).cast());
    });
    assert!(frames.last().unwrap().aircraft.iter().all(|one| one.score.in_the_fight() && !is_rolling(one)));
}
