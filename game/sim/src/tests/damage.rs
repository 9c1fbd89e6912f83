//! Broken parts, fuel, and being served at an airfield.

use super::*;
use crate::{
    flight::{AircraftPart, Burden, Damage, Performance},
    stats::WeaponKind,
    story::{Runway, Serves},
    testing::fighter,
};

#[test]
fn a_broken_engine_or_control_shows_in_the_performance() {
    let with =
        |part| Burden { damage: Damage::default().with(part), ..Burden::default() }.laid_on(&fighter());
    let turn_dps = |stats| Performance::new(&stats, 0.0).instantaneous_turn_dps(220.0);
    let sustained_dps = |stats| Performance::new(&stats, 0.0).sustained_turn_dps(220.0);
    assert!(turn_dps(with(AircraftPart::Elevator)) < 0.6 * turn_dps(fighter()));
    assert!(sustained_dps(with(AircraftPart::Engine)) < 0.8 * sustained_dps(fighter()));
    assert_eq!(with(AircraftPart::Radar), fighter());
}

#[test]
fn hits_break_parts_only_if_the_mission_says_so() {
    let (mut harness, _data) = Harness::for_combat();
    let broken = [false, true].map(|part_damage| {
        let frames = harness.frames_of(60.0, |mission| {
            mission.shape_ground(|_, _| 100.0);
            mission.watch();
            mission.rules().part_damage = part_damage;
            let jets = mission.armed(Team::Blue, ("jet", ""), "dummy", at(0.0, 400.0, -3000.0));
            mission.spawn(jets).count = 6;
            (0..8)
                .for_each(|number| _ = mission.units("flak-gun", at(100.0, 0.0, 700.0 * f64::from(number))));
        });
        assert!(frames.last().unwrap().aircraft[1..7].iter().any(|jet| jet.health < 0.5));
        frames.last().unwrap().aircraft.iter().any(|jet| !jet.damage.is_none())
    });
    assert_eq!(broken, [false, true]);
}

#[test]
fn fuel_burns_as_its_file_says_and_then_the_engine_stops() {
    let (mut harness, data) = Harness::for_combat();
    data.edit("aircraft/jet.ron", "capacity_kg: 3000", "capacity_kg: 45");
    harness.simulator.set_library(&Arc::new(Library::load(&data.data).unwrap())).unwrap();
    let level = harness.try_story(|mission| {
        mission.watch();
        (mission.rules().fuel, mission.spawn(mission.player).aircraft.0) = (true, "jet".into());
    });
    harness.simulator.start(&level.unwrap(), &Setup::default()).unwrap();
    harness.simulator.step(None);
    let full = PlayerInput {
        controls: crate::flight::Controls { throttle: 1.0, ..Default::default() },
        ..PlayerInput::default()
    };
    let frames = harness.fly(12.0, |_| Some(full));
    let [early, half, dry] = [60, 360, 720].map(|tick| &frames[tick].aircraft[0].instruments);
    // Five seconds at 4.5 kg each is half of 45 kg.
    assert!((early.fuel.unwrap() - half.fuel.unwrap() - 0.5).abs() < 0.01);
    assert!(dry.fuel == Some(0.0) && dry.is_glider && !half.is_glider);
}

#[test]
fn one_who_is_short_of_fuel_lands_at_a_friendly_airfield_and_is_filled_up() {
    let (mut harness, data) = Harness::for_combat();
    data.edit("aircraft/jet.ron", "idle_kgps: 0.3", "idle_kgps: 1.8");
    harness.simulator.set_library(&Arc::new(Library::load(&data.data).unwrap())).unwrap();
    let frames = harness.glimpses_of(2000.0, 1, |mission| {
        let runway = mission.plain_with_runway(2500.0);
        mission.watch();
        (mission.rules().fuel, mission.script::<Runway>(runway.0).serves) = (true, Serves::Blue);
        mission.squadron((1, "jet"), at(0.0, 1000.0, -9000.0), &[Task::Hold { seconds: 0.0 }]);
    });
    let fuel = Vec::from_iter(track(&frames, 1).map(|jet| jet.instruments.fuel.unwrap()));
    let filled = fuel.windows(2).position(|pair| pair[1] > pair[0]).expect("it is never filled up");
    assert!((0.01..0.2).contains(&fuel[filled]) && frames[filled].aircraft[1].score.fate == Fate::Landed);
    assert!(
        frames.last().unwrap().aircraft[1].instruments.clearance_m > 300.0,
        "it has not gone back to where it held"
    );
}

#[test]
fn a_flight_that_has_nothing_left_for_its_target_rearms_and_goes_back() {
    let (mut harness, _data) = Harness::for_combat();
    let run = harness.report_of(1500.0, |mission| {
        let runway = mission.plain_with_runway(2500.0);
        mission.script::<Runway>(runway.0).serves = Serves::Blue;
        mission.spawn(mission.player).pilot.0 = "orbiter".into();
        let tanks = mission.units("tank", at(6000.0, 0.0, 6000.0));
        (mission.script::<SurfaceGroup>(tanks.0).count, mission.script::<SurfaceGroup>(tanks.0).spacing_m) =
            (2, 400.0);
        let jet = mission.squadron((1, "jet"), at(0.0, 1000.0, -6000.0), &[Task::Attack { group: tanks }]);
        mission.spawn(jet).overrides =
            vec![Override::Missiles { weapon: WeaponName("ground-missile".into()), count: 1 }];
        mission.objective("Destroy", Aim::Destroy { group: tanks, percent: 100.0 }, 0.0);
    });
    let shots = run.aircraft[1].score.shots;
    assert_eq!(
        (run.verdict.outcome, shots[WeaponKind::Missile].fired, shots[WeaponKind::Gun].fired),
        (Outcome::Success, 2, 0)
    );
}

#[test]
fn a_cripple_breaks_off_and_gets_home() {
    let (mut harness, _data) = Harness::for_combat();
    let frames = harness.glimpses_of(500.0, 1, |mission| {
        let runway = mission.plain_with_runway(2500.0);
        mission.watch();
        (mission.rules().part_damage, mission.script::<Runway>(runway.0).serves) = (true, Serves::Blue);
        let jet = mission.squadron((1, "jet"), at(0.0, 500.0, -9000.0), &[Task::Hold { seconds: 0.0 }]);
        let guns = mission.units("flak-gun", at(800.0, 0.0, -8000.0));
        (mission.script::<SurfaceGroup>(guns.0).count, mission.spawn(jet).overrides) =
            (8, vec![Override::Health { percent: 300.0 }]);
        mission.once(
            "Enough",
            Condition::Damaged { group: jet, percent: 76.0 },
            &[Step::Remove { group: guns }],
        );
    });
    let health = Vec::from_iter(track(&frames, 1).map(|jet| jet.health));
    let mended = health.windows(2).position(|pair| pair[1] > pair[0]).expect("it is never mended");
    let [before, after] = [mended, mended + 1].map(|index| &frames[index].aircraft[1]);
    assert!(before.score.fate == Fate::Landed && after.health == 1.0 && after.damage.is_none());
}
