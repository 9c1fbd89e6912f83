use super::*;
use crate::stats::WeaponKind;

#[test]
fn each_condition_comes_to_hold_when_the_flight_path_says_that_it_must() {
    let run = Harness::new().report_of(60.0, |mission| {
        mission.flood();
        let (group, who) = (mission.player, Who::Any);
        mission.objective("Live", Aim::Survive, 100.0);
        let [ahead, home] =
            [-5000.0, -10_000.0].map(|north| mission.zone(Shape::Cylinder, 1000.0, at(0.0, 0.0, north)));
        let gate = mission.zone(Shape::Gate, 100.0, at(0.0, 5000.0, -4000.0));
        let (_, waypoints) = mission.route(false, 200.0, &[at(0.0, 100.0, -2700.0)]);
        let [short, missed] = [Aim::Survive, Aim::ByTrigger].map(|aim| mission.objective("Short", aim, 12.0));
        mission.script::<Objective>(missed.0).optional = true;
        let height = |is, metres| Condition::Altitude { group, is, metres, above_ground: false };
        let conditions = [
            ("in", Condition::InZone { group, zone: ahead, who }),
            ("out", Condition::OutOfZone { group, zone: home, who }),
            ("gate", Condition::InZone { group, zone: gate, who }),
            ("waypoint", Condition::WaypointReached { group, waypoint: waypoints[0] }),
            ("done", Condition::ObjectiveDone { objective: short }),
            ("failed", Condition::ObjectiveFailed { objective: missed }),
            ("high", height(Compare::AtLeast, 4900.0)),
            ("low", height(Compare::Below, 4900.0)),
            ("fast", Condition::Speed { group, is: Compare::AtLeast, speed_mps: 260.0 }),
            ("all", Condition::All { conditions: vec![after(3.0), after(7.0)] }),
            ("any", Condition::Any { conditions: vec![after(3.0), after(7.0)] }),
            (
                "not",
                Condition::All {
                    conditions: vec![after(9.0), Condition::Not { conditions: vec![after(8.0)] }],
                },
            ),
        ];
        conditions
            .into_iter()
            .for_each(|(name, condition)| mission.once(name, condition, &[Step::Checkpoint]));
    });
    for (name, seconds) in [
        ("in", 20.0),
        ("out", 5.0),
        ("gate", 30.0),
        ("waypoint", 35.0),
        ("done", 12.0),
        ("failed", 12.0),
        ("high", 0.0),
        ("all", 7.0),
        ("any", 3.0),
    ] {
        let times = run.times(&format!("trigger {name} "));
        assert!(times.len() == 1 && (times[0] - seconds).abs() <= 0.03 * seconds, "{name}: {times:?}");
    }
    assert_eq!(run.unfired_triggers, ["low", "fast", "not"]);
}

#[test]
fn a_trigger_fires_once_or_every_time_or_for_as_long_as_it_holds() {
    let run = Harness::new().report_of(20.0, |mission| {
        mission.watch();
        let wait = |seconds| Step::Wait { seconds };
        mission.once(
            "Switch",
            after(1.0),
            &[
                set("on", true),
                wait(5.0),
                set("on", false),
                wait(4.0),
                set("on", true),
                wait(1.0),
                set("on", false),
            ],
        );
        let count = Step::AddToCounter { name: "count".into(), value: 1 };
        mission.trigger("Once", Repeat::Once, &[flag("on")], &[wait(2.0)]);
        mission.trigger("Every", Repeat::EveryTime, &[flag("on")], &[wait(2.0)]);
        mission.trigger("While", Repeat::WhileItHolds, &[flag("on")], &[count, wait(2.0)]);
        mission.once(
            "Third",
            Condition::Counter { name: "count".into(), is: Compare::Exactly, value: 3 },
            &[wait(0.0)],
        );
    });
    let whole = |name| Vec::from_iter(run.times(name).into_iter().map(f64::round));
    assert_eq!(
        [whole("Once"), whole("Every"), whole("While"), whole("Third")],
        [vec![1.0], vec![1.0, 10.0], vec![1.0, 3.0, 5.0, 10.0], vec![5.0]]
    );
}

#[test]
fn triggers_that_set_each_other_off_take_a_tick_each_and_the_timeline_stays_bounded() {
    let run = Harness::new().report_of(200.0, |mission| {
        mission.watch();
        mission.trigger(
            "Ping",
            Repeat::EveryTime,
            &[Condition::Not { conditions: vec![flag("ball")] }],
            &[set("ball", true)],
        );
        mission.trigger("Pong", Repeat::EveryTime, &[flag("ball")], &[set("ball", false)]);
    });
    assert_eq!(run.timeline.iter().take_while(|entry| entry.seconds <= 1.0).count(), 60);
    assert!(
        run.verdict.outcome == Outcome::Timeout
            && run.timeline.len() < 6000
            && run.times("timeline is full").len() == 1
    );
}

#[test]
fn a_chance_is_rolled_once_and_follows_the_seed() {
    let mut harness = Harness::new();
    let level = harness.try_story(|mission| {
        mission.watch();
        ["One", "Other"]
            .into_iter()
            .for_each(|name| mission.once(name, Condition::Chance { percent: 30.0 }, &[set("seen", true)]));
    });
    let level = level.unwrap();
    let mut unfired = |seed| {
        harness.simulator.run(&level, &Setup { seed, ..Setup::default() }, 0.2).unwrap().unfired_triggers
    };
    let runs = Vec::from_iter((0..400).map(&mut unfired));
    // Binomial, within three standard deviations: 120 ± 28 for one, and 36 ± 18 for both.
    assert!((92..=148).contains(&runs.iter().filter(|names| !names.contains(&"One".into())).count()));
    assert!((18..=54).contains(&runs.iter().filter(|names| names.is_empty()).count()));
    assert_eq!(unfired(7), runs[7]);
}

#[test]
fn when_success_and_failure_fall_in_the_same_tick_failure_wins_in_either_order() {
    let mut harness = Harness::new();
    for order in [[0, 1], [1, 0]] {
        for kind in 0..3 {
            let run = harness.report_of(9.0, |mission| {
                let objective = mission.objective("Job", Aim::ByTrigger, 0.0);
                let (done, failed) =
                    (Step::CompleteObjective { objective }, Step::FailObjective { objective });
                let pairs = [
                    [end(Ending::Success), end(Ending::Failure)],
                    [done.clone(), end(Ending::Failure)],
                    [done, failed],
                ];
                order
                    .into_iter()
                    .for_each(|index| mission.once("Both", after(2.0), &[pairs[kind][index].clone()]));
            });
            assert_eq!(
                (run.verdict.outcome, run.verdict.seconds),
                (Outcome::Failure, 2.0),
                "{order:?} {kind}"
            );
        }
    }
}

#[test]
fn a_waiting_objective_holds_the_mission_open_and_its_time_runs_from_its_activation() {
    let run = Harness::new().report_of(60.0, |mission| {
        mission.objective("First", Aim::Survive, 2.0);
        let objective = mission.objective("Second", Aim::ByTrigger, 10.0);
        mission.script::<Objective>(objective.0).waits = true;
        mission.once("Go", after(5.0), &[Step::ActivateObjective { objective }]);
    });
    assert_eq!((run.verdict.outcome, run.verdict.seconds), (Outcome::Failure, 15.0));
    assert_eq!(
        Vec::from_iter(run.objectives.iter().map(|objective| objective.state)),
        [State::Done, State::Failed]
    );
}

#[test]
fn gates_count_only_in_their_order_and_a_timeout_says_what_is_open() {
    let run = Harness::new().report_of(40.0, |mission| {
        let gates = [-9000.0, -7000.0, -8000.0]
            .map(|north| mission.zone(Shape::Gate, 100.0, at(0.0, 5000.0, north)))
            .into();
        mission.objective("Course", Aim::Gates { gates }, 0.0);
    });
    assert_eq!(run.open, ["objective Course is open, at 2 of 3"]);
}

/// Red aircraft that hit the sea soon after they arrive.
fn doomed(mission: &mut MissionBuilder) -> GroupLink {
    mission.flood();
    let group = mission.flight("Red", Team::Red, "dummy", at(3000.0, 20.0, 0.0));
    (mission.spawn(group).speed_mps, mission.spawn(group).count) = (0.0, 2);
    group
}

#[test]
fn a_wave_that_has_not_arrived_is_not_destroyed() {
    let write = |mission: &mut MissionBuilder| {
        let group = doomed(mission);
        let waves = &mut mission.spawn(group).waves;
        (waves.waits, waves.count, waves.gap_s) = (true, 2, 6.0);
        mission.once("Call", after(10.0), &[Step::Spawn { group }]);
        mission.once("Half", Condition::Destroyed { group, percent: 50.0 }, &[set("half", true)]);
        mission.once("Hurt", Condition::Damaged { group, percent: 75.0 }, &[set("hurt", true)]);
    };
    let mut harness = Harness::new();
    let early = harness.report_of(9.0, write);
    assert!(early.aircraft.len() == 1 && early.open == ["Red has 4 yet to arrive"], "{early:?}");
    let run = harness.report_of(60.0, write);
    let (arrivals, losses) = (run.times("Red arrives"), run.times("Red is destroyed"));
    assert!(arrivals[0] == 10.0 && (arrivals[1] - losses[0] - 6.0).abs() < 0.11, "{:?}", run.timeline);
    assert_eq!(
        [run.times("Half"), run.times("Hurt"), run.times("success")].concat(),
        [losses[0], losses[1], losses[1]]
    );
}

#[test]
fn waves_called_together_wait_for_room_and_do_not_collide() {
    let run = Harness::new().report_of(10.0, |mission| {
        let group = mission.flight("Red", Team::Red, "dummy", at(3000.0, 5000.0, 0.0));
        (mission.spawn(group).waves.waits, mission.spawn(group).waves.count) = (true, 3);
        mission.once("Call", after(1.0), &[0, 1, 2, 3].map(|_| Step::Spawn { group }));
    });
    assert!(
        run.aircraft.len() == 4 && run.aircraft.iter().all(|aircraft| aircraft.score.fate == Fate::Flying)
    );
}

#[test]
fn a_removed_group_is_safe_and_can_no_longer_be_destroyed() {
    let mut harness = Harness::new();
    for (protects, outcome) in [(true, Outcome::Success), (false, Outcome::Failure)] {
        let run = harness.report_of(20.0, |mission| {
            let (group, percent) =
                (mission.flight("Red", Team::Red, "dummy", at(3000.0, 5000.0, 0.0)), 100.0);
            mission.objective(
                "Job",
                if protects { Aim::Protect { group, percent } } else { Aim::Destroy { group, percent } },
                9.0,
            );
            mission.once("Away", after(3.0), &[Step::Remove { group }]);
        });
        let score = run.aircraft[1].score;
        assert!(run.verdict.outcome == outcome && score.removed && score.seconds_flown == 3.0, "{run:?}");
        assert_eq!(run.verdict.seconds.round(), if protects { 9.0 } else { 3.0 });
    }
}

#[test]
fn going_back_to_a_checkpoint_in_the_thick_of_a_fight_gives_the_same_run_again() {
    let mut harness = Harness::new();
    let frames = harness.frames_of(60.0, |mission| {
        mission.spawn(mission.player).pilot.0 = "veteran".into();
        let red = mission.flight("Red", Team::Red, "veteran", at(0.0, 5000.0, -11_200.0));
        mission.spawn(red).overrides = vec![Override::Health { percent: 9000.0 }];
        mission.spawn(mission.player).overrides = vec![Override::Health { percent: 9000.0 }];
        mission.once(
            "Keep",
            after(3.0),
            &[
                Step::Checkpoint,
                Step::Wait { seconds: 20.0 },
                Step::Radio { speaker: "A".into(), text: "B".into() },
            ],
        );
    });
    let first = harness.simulator.report();
    for _ in 0..2 {
        harness.simulator.go_back_to_checkpoint();
        let frame = harness.simulator.frame();
        assert!(frame.tick == 180 && frame.shots_of(WeaponKind::Missile).count() > 0);
        (180..frames.last().unwrap().tick).for_each(|_| harness.simulator.step(None));
        assert_eq!(harness.simulator.report(), first);
    }
    assert!(first.timeline.iter().any(|entry| entry.kind == Happening::Radio && entry.seconds == 23.0));
}

#[test]
fn a_head_start_moves_the_player_and_fires_a_trigger_by_name() {
    let mut harness = Harness::new();
    let level = harness.try_story(|mission| {
        mission.watch();
        mission.once("Late", after(500.0), &[end(Ending::Success)]);
    });
    let level = level.unwrap();
    let setup = |name: &str| Setup {
        head_start: HeadStart { place: Some((at(2000.0, -50.0, 0.0), 90.0)), triggers: vec![name.into()] },
        ..Setup::default()
    };
    assert!(harness.simulator.run(&level, &setup("Late"), 9.0).unwrap().verdict.seconds < 0.1);
    let player = harness.simulator.frame().aircraft[0].state;
    assert!(
        player.course().dot(&RIGHT) > 0.99
            && level.ground.clearance_m(player.position) > 100.0
            && (player.position.x + 2000.0).abs() < 10.0
    );
    assert!(
        harness.simulator.run(&level, &setup("Lat"), 9.0).unwrap_err().cause.contains("did you mean `Late`?")
    );
}

#[test]
fn no_checkpoint_is_set_once_the_player_is_lost_and_no_gates_are_never_done() {
    let mut harness = Harness::new();
    let run = harness.report_of(20.0, |mission| {
        mission.scene.graph[mission.player.0].set_position(at(0.0, 20.0, -14_900.0).cast());
        mission.spawn(mission.player).speed_mps = 0.0;
        [Team::Blue, Team::Red]
            .into_iter()
            .zip([0.0, 900.0])
            .for_each(|(team, east)| _ = mission.flight("Other", team, "dummy", at(east, 5000.0, 0.0)));
        mission.once("Keep", after(10.0), &[Step::Checkpoint]);
    });
    assert!(
        run.aircraft[0].score.is_lost()
            && run.times("Keep fires") == [10.0]
            && run.times("checkpoint").is_empty()
    );
    assert_eq!(
        harness
            .report_of(1.0, |mission| _ = mission.objective("None", Aim::Gates { gates: Vec::new() }, 0.0))
            .verdict
            .outcome,
        Outcome::Timeout
    );
}
