use super::*;
use crate::stats::WeaponKind;

#[test]
fn every_kind_of_pilot_flies_a_route_at_its_heights_and_speed() {
    let (mut harness, places) =
        (Harness::new(), [at(0.0, 1500.0, 0.0), at(5000.0, 2200.0, 4000.0), at(9000.0, 1200.0, -3000.0)]);
    for pilot in ["rookie", "veteran", "ace", "wingman"] {
        let frames = harness.frames_of(130.0, |mission| {
            mission.flood();
            mission.watch();
            let (group, (task, _)) = (
                mission.flight("Blue", Team::Blue, pilot, at(-2000.0, 1000.0, -6000.0)),
                mission.route(false, 180.0, &places),
            );
            mission.spawn(group).orders = vec![order(task, Engage::Never)];
        });
        for place in places {
            let nearest = track(&frames, 1)
                .min_by_key(|aircraft| (aircraft.state.position - place).norm() as u64)
                .unwrap()
                .state;
            assert!(
                (nearest.position - place).norm() < 300.0 && (nearest.position.y - place.y).abs() < 60.0,
                "{pilot}: {nearest:?}"
            );
            assert!((nearest.speed_mps() - 180.0).abs() < 15.0, "{pilot}: {nearest:?}");
        }
        assert_eq!(harness.simulator.report().times("has carried out its orders").len(), 1);
    }
}

#[test]
fn a_route_that_is_too_slow_too_steep_too_tight_under_the_hills_and_off_the_map_is_flown_safely_to_its_end() {
    let mut harness = Harness::new();
    let places = [
        at(0.0, 0.0, -2000.0),
        at(3000.0, 0.0, 3000.0),
        at(3400.0, 12_000.0, 3000.0),
        at(3000.0, 0.0, 2500.0),
        at(-9000.0, 0.0, -1000.0),
        at(-40_000.0, 50.0, 0.0),
    ];
    for (aircraft, pilot) in [
        ("fighter", "veteran"),
        ("fighter", "rookie"),
        ("bomber", "rookie"),
        ("bomber", "ace"),
        ("warbird", "veteran"),
    ] {
        let run = harness.report_of(900.0, |mission| {
            mission.watch();
            let (group, (task, _)) = (
                mission.flight("Blue", Team::Blue, pilot, at(0.0, 1800.0, -9000.0)),
                mission.route(false, 5.0, &places),
            );
            let spawn = mission.spawn(group);
            (spawn.aircraft.0, spawn.speed_mps, spawn.count, spawn.orders) =
                (aircraft.into(), 140.0, 2, vec![order(task, Engage::Never)]);
        });
        assert!(
            run.aircraft.iter().all(|aircraft| aircraft.score.in_the_fight()),
            "{aircraft}:{pilot} {:?}",
            run.aircraft
        );
        assert_eq!(run.times("has carried out its orders").len(), 1, "{aircraft}:{pilot}");
    }
}

#[test]
fn a_patrol_stays_in_its_zone_and_an_escort_with_its_ward() {
    let centre = at(4000.0, 0.0, 4000.0);
    let frames = Harness::new().frames_of(300.0, |mission| {
        mission.flood();
        mission.watch();
        let zone = mission.zone(Shape::Cylinder, 4000.0, centre);
        let group = mission.flight("Patrol", Team::Blue, "veteran", at(0.0, 2000.0, -4000.0));
        mission.spawn(group).orders = vec![order(Task::Patrol { zone, seconds: 0.0 }, Engage::InRange)];
        for east in [-3000.0, 3000.0] {
            let escort = mission.flight("Escort", Team::Blue, "veteran", at(east, 1000.0, -7000.0));
            mission.spawn(escort).orders = vec![order(Task::Escort { group }, Engage::InRange)];
        }
    });
    for frame in &frames[120 * 60..] {
        let [patrol, one, other] = [1, 2, 3].map(|id| frame.aircraft[id].state.position);
        assert!(
            (patrol - centre).xz().norm() < 4000.0
                && (patrol - one).norm().max((patrol - other).norm()) < 1500.0
        );
        assert!((one - other).norm() > 300.0);
    }
}

#[test]
fn the_rules_of_engagement_decide_who_is_fought() {
    let mut harness = Harness::new();
    let mut fights = |engage, enemy, east| {
        let frames = harness.frames_of(6.0, |mission| {
            mission.watch();
            let group = mission.flight("Guard", Team::Blue, "veteran", at(0.0, 4000.0, 0.0));
            mission.spawn(group).orders = vec![order(Task::Hold { seconds: 0.0 }, engage)];
            mission.flight("Red", Team::Red, enemy, at(east, 4000.0, 0.0));
        });
        track(&frames, 1).any(|guard| guard.controls.target.is_some())
    };
    let table = [Engage::Never, Engage::WhenAttacked, Engage::InRange, Engage::Freely].map(|engage| {
        [("veteran", 2000.0), ("dummy", 2000.0), ("dummy", 7000.0)]
            .map(|(enemy, east)| fights(engage, enemy, east))
    });
    assert_eq!(table, [[false, false, false], [true, false, false], [true, true, false], [true, true, true]]);
}

#[test]
fn a_flight_with_nothing_left_to_shoot_or_to_shoot_with_goes_on_to_its_next_order() {
    let mut harness = Harness::new();
    for (rounds, fate) in [(500, Fate::ShotDown), (3, Fate::Flying)] {
        let run = harness.report_of(240.0, |mission| {
            mission.watch();
            let (hunter, group) = (
                mission.flight("Hunter", Team::Blue, "ace", at(0.0, 4000.0, -1500.0)),
                mission.flight("Prey", Team::Red, "orbiter", at(0.0, 4000.0, 0.0)),
            );
            let zone = mission.zone(Shape::Cylinder, 3000.0, Vec3::zeros());
            let spawn = mission.spawn(hunter);
            spawn.orders = vec![
                order(Task::Attack { group }, Engage::Never),
                order(Task::Patrol { zone, seconds: 0.0 }, Engage::Never),
                order(Task::Hold { seconds: 0.0 }, Engage::Never),
            ];
            spawn.overrides =
                vec![Override::Unarmed, Override::Gun { weapon: WeaponName::default(), rounds }];
        });
        let [hunter, prey] = [1, 2].map(|id| run.aircraft[id].score);
        assert!(
            prey.fate == fate
                && hunter.shots[WeaponKind::Missile].fired == 0
                && hunter.shots[WeaponKind::Gun].fired <= rounds,
            "{run:?}"
        );
        assert_eq!(run.times("Hunter is to hold").len(), 1);
    }
}

#[test]
fn a_triggers_order_sends_drones_along_a_route() {
    let run = Harness::new().report_of(120.0, |mission| {
        mission.flood();
        mission.watch();
        let (group, (task, waypoints)) = (
            mission.flight("Drones", Team::Blue, "swarmer", at(0.0, 200.0, 0.0)),
            mission.route(false, 50.0, &[at(0.0, 200.0, 1000.0), at(1000.0, 200.0, 1000.0)]),
        );
        let spawn = mission.spawn(group);
        (spawn.aircraft.0, spawn.speed_mps) = ("drone".into(), 0.0);
        mission.once("Go", after(20.0), &[Step::GiveOrder { group, order: order(task, Engage::Never) }]);
        mission.once(
            "There",
            Condition::WaypointReached { group, waypoint: waypoints[1] },
            &[set("there", true)],
        );
    });
    // 1,700 m to within sight of the second waypoint, at 50 m/s.
    assert!((50.0..62.0).contains(&run.times("There")[0]), "{:?}", run.timeline);
}

#[test]
fn overrides_change_one_group_and_leave_the_other_alone() {
    let frames = Harness::new().frames_of(0.1, |mission| {
        let group = mission.flight("Red", Team::Red, "dummy", at(3000.0, 5000.0, 0.0));
        let named = |name: &str| WeaponName(name.into());
        mission.spawn(group).overrides = vec![
            Override::Gun { weapon: named("machine-guns"), rounds: 77 },
            Override::Missiles { weapon: named("lance"), count: 1 },
            Override::Bombs { weapon: named("bomb"), count: 5 },
            Override::Flares { count: 0 },
        ];
    });
    let carried = [0, 1].map(|id| {
        let instruments = &frames.last().unwrap().aircraft[id].instruments;
        [
            instruments.left[WeaponKind::Gun],
            instruments.left[WeaponKind::Missile],
            instruments.left[WeaponKind::Bomb],
            instruments.left[WeaponKind::Flare],
        ]
    });
    let usual = crate::testing::fighter();
    assert_eq!(
        carried,
        [
            [usual.gun.map(|gun| gun.rounds), None, None, usual.flares.map(|rack| rack.count)],
            [77, 1, 5, 0].map(Some)
        ]
    );
}

#[test]
fn a_wave_keeps_to_its_rule_of_engagement_from_its_first_tick() {
    let frames = Harness::new().frames_of(5.0, |mission| {
        let group = mission.flight("Red", Team::Red, "veteran", at(0.0, 5000.0, -11_000.0));
        (mission.spawn(group).waves.waits, mission.spawn(group).orders) =
            (true, vec![order(Task::Hold { seconds: 0.0 }, Engage::WhenAttacked)]);
        mission.once("Call", after(1.0), &[Step::Spawn { group }]);
    });
    assert!(track(&frames, 1).all(|red| red.controls.target.is_none()) && !frames[200].aircraft[1].gone);
}

#[test]
fn a_route_that_ends_at_its_start_is_followed_in_turn_even_when_it_is_ordered_again() {
    let run = Harness::new().report_of(400.0, |mission| {
        mission.watch();
        let start = at(0.0, 0.0, -8000.0);
        let (group, (task, waypoints)) = (
            mission.units("truck", start),
            mission.route(false, 10.0, &[start + FORWARD * 500.0, start + RIGHT * 500.0, start]),
        );
        mission.script::<SurfaceGroup>(group.0).orders = vec![order(task.clone(), Engage::Never)];
        mission.once("Again", after(80.0), &[Step::GiveOrder { group, order: order(task, Engage::Freely) }]);
        mission.once(
            "Home",
            Condition::WaypointReached { group, waypoint: waypoints[2] },
            &[set("home", true)],
        );
    });
    // 1,707 m at 10 m/s, less the corners that it cuts.
    assert!((150.0..180.0).contains(&run.times("Home")[0]), "{:?}", run.timeline);
}

#[test]
fn a_timed_patrol_runs_its_time_where_there_never_was_an_enemy() {
    let run = Harness::new().report_of(40.0, |mission| {
        mission.watch();
        let zone = mission.zone(Shape::Cylinder, 3000.0, Vec3::zeros());
        mission.squadron(
            (1, "fighter"),
            at(0.0, 4000.0, 0.0),
            &[Task::Patrol { zone, seconds: 30.0 }, Task::Hold { seconds: 0.0 }],
        );
    });
    assert_eq!(run.times("is to hold"), [30.0]);
}
