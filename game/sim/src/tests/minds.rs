use super::*;
use crate::{
    flight::Controls,
    frame::Fate,
    stats::WeaponKind,
    testing::Scratch,
    world::geometry::{FORWARD, RIGHT, UP},
};
use std::collections::BTreeSet;

const HIGH: Vec3 = Vec3::new(0.0, 4000.0, 0.0);

#[test]
fn the_ace_beats_the_veteran_who_beats_the_rookie() {
    let mut harness = Harness::new();
    for (better, worse) in [("ace", "veteran"), ("veteran", "rookie")] {
        let runs = harness.runs(fighters((1, better), (1, worse)), 40);
        let [won, lost] = [Team::Blue, Team::Red]
            .map(|team| runs.iter().filter(|run| run.verdict.winner == Some(team)).count());
        assert!(won >= 3 * lost && won + lost >= 27, "{better}: {won} to {lost}");
    }
}

#[test]
fn the_rookie_slashes_inside_its_limits_and_fires_only_while_attacking() {
    let scratch = Scratch::new();
    scratch.edit("aircraft/fighter.ron", "health: 100", "health: 10000");
    let mut harness = Harness::with(scratch.data.clone());
    harness.start(&[
        Start(Team::Blue, "rookie", HIGH, FORWARD * 220.0),
        Start(Team::Red, "orbiter", HIGH + FORWARD * 1500.0 + UP * 900.0, FORWARD * 150.0),
    ]);
    let frames = harness.fly(150.0, |_| None);
    let own = || frames.iter().map(|frame| &frame.aircraft[0]);
    let doing = |aircraft: &crate::frame::AircraftFrame| aircraft.thought.clone().unwrap().doing;
    let phases = BTreeSet::from_iter(own().map(doing));
    assert!(["attacking", "extending", "leaving"].iter().all(|phase| phases.contains(*phase)), "{phases:?}");
    assert!(
        own().any(|own| own.controls.triggers[WeaponKind::Gun])
            && own().all(|own| !own.controls.triggers[WeaponKind::Gun]
                || !["extending", "leaving"].contains(&&*doing(own)))
    );
    let bank_deg =
        |state: &crate::flight::FlightState| state.canopy().angle(&(facing(state.nose()) * UP)).to_degrees();
    let (steepest, most_bank) = own().fold((0.0f64, 0.0f64), |(pitch, bank), own| {
        (pitch.max(own.state.nose().y.asin().abs()), bank.max(bank_deg(&own.state)))
    });
    assert!(steepest.to_degrees() < 70.0 && most_bank < 85.0, "{steepest} and {most_bank}");
}

#[test]
fn a_flight_spreads_over_its_targets() {
    let mut harness = Harness::new();
    let line = |team, pilot, ahead: f64| {
        (0..4).map(move |place| {
            Start(
                team,
                pilot,
                HIGH + FORWARD * ahead + RIGHT * (f64::from(place) * if ahead > 0.0 { 900.0 } else { -60.0 }),
                FORWARD * 200.0,
            )
        })
    };
    harness.start(&Vec::from_iter(line(Team::Blue, "veteran", -8000.0).chain(line(Team::Red, "dummy", 1.0))));
    let targets =
        BTreeSet::from_iter(harness.last_frame(12.0).aircraft[..4].iter().map(|own| own.controls.target));
    assert!(targets.len() >= 3, "{targets:?}");
}

#[test]
fn nobody_fires_through_a_friend() {
    let mut harness = Harness::new();
    for pilot in ["rookie", "veteran", "ace", "wingman"] {
        let shots = [0.0, 2000.0].map(|aside_m| {
            let friend =
                Start(Team::Blue, "dummy", HIGH + FORWARD * 300.0 + RIGHT * aside_m, FORWARD * 200.0);
            harness.start(&[
                Start(Team::Blue, pilot, HIGH, FORWARD * 200.0),
                friend,
                Start(Team::Red, "dummy", HIGH + FORWARD * 600.0, FORWARD * 200.0),
            ]);
            let score = harness.last_frame(3.0).aircraft[0].score;
            score.shots[WeaponKind::Gun].fired + score.shots[WeaponKind::Missile].fired
        });
        assert!(shots[0] == 0 && shots[1] > 0, "{pilot}: {shots:?}");
    }
}

#[test]
fn a_flare_in_time_draws_some_missiles_off_and_the_rack_runs_out() {
    let mut harness = Harness::new();
    let mut hits = |drop_flare| {
        let level = harness.duel();
        let survived = |seed| {
            harness.simulator.start(&level, &Setup { seed, ..Setup::default() }).unwrap();
            harness.simulator.step(None);
            let frames = harness.fly(16.0, |frame| {
                let own = &frame.aircraft[0];
                let is_near = frame
                    .missiles_chasing(own.id)
                    .any(|missile| (missile.position - own.state.position).norm() < 1100.0);
                Some(PlayerInput {
                    controls: Controls { throttle: 0.5, ..Controls::default() }
                        .firing(WeaponKind::Flare, drop_flare && is_near),
                    ..PlayerInput::default()
                })
            });
            frames.last().unwrap().aircraft[1].score.shots[WeaponKind::Missile].hit
        };
        (0..20).map(survived).sum::<u32>()
    };
    let (bare, with_flares) = (hits(false), hits(true));
    assert!(bare >= 18 && with_flares < bare * 2 / 3, "{with_flares} against {bare}");
    harness.start(&[
        Start(Team::Blue, "dummy", HIGH, FORWARD * 200.0),
        Start(Team::Red, "dummy", HIGH + RIGHT * 5000.0, FORWARD * 200.0),
    ]);
    let frames = harness.fly(8.0, |_| {
        Some(PlayerInput {
            controls: Controls::default().firing(WeaponKind::Flare, true),
            ..PlayerInput::default()
        })
    });
    assert_eq!(
        (
            frames[170].shots_of(WeaponKind::Flare).count(),
            frames[480].shots_of(WeaponKind::Flare).count(),
            frames[480].aircraft[0].instruments.left[WeaponKind::Flare]
        ),
        (6, 0, Some(0))
    );
}

/// A rookie does in about one run of twelve.
#[test]
fn no_pilot_but_now_and_then_a_rookie_crashes_a_heavy_weak_aircraft_from_a_low_start() {
    let scratch = Scratch::new();
    scratch.edit("aircraft/fighter.ron", "mass_kg: 11000", "mass_kg: 19000");
    scratch.edit("aircraft/fighter.ron", "thrust_n: 95000", "thrust_n: 60000");
    let mut harness = Harness::with(scratch.data.clone());
    for pilot in ["rookie", "veteran", "ace", "wingman"] {
        let runs = harness.runs(Skirmish { altitude_m: Some(150.0), ..fighters((1, pilot), (1, pilot)) }, 6);
        let crashes = runs.iter().flat_map(|run| &run.aircraft).filter(|one| one.score.fate == Fate::Crashed);
        assert!(crashes.count() <= usize::from(pilot == "rookie"), "{pilot}");
    }
}

#[test]
fn the_canyons_swarm_waits_and_then_is_a_danger_to_a_jet() {
    let mut harness = Harness::new();
    let level = harness
        .simulator
        .load(&SceneFile::read(&harness.data.mission("canyon".as_ref()).unwrap()).unwrap())
        .unwrap();
    harness.simulator.start(&level, &Setup::default()).unwrap();
    harness.simulator.step(None);
    assert!(harness.last_frame(3.0).aircraft[1..].iter().all(|drone| drone.state.speed_mps() < 0.1));
    let fates = Vec::from_iter((0..10).map(|seed| {
        harness.simulator.run(&level, &Setup { seed, ..Setup::default() }, 300.0).unwrap().aircraft[0]
            .score
            .fate
    }));
    assert!(
        fates.iter().filter(|fate| matches!(fate, Fate::ShotDown | Fate::Collided)).count() >= 2
            && !fates.contains(&Fate::Crashed),
        "{fates:?}"
    );
}

#[test]
fn a_pilot_is_refused_an_aircraft_that_it_cannot_fly() {
    let harness = Harness::new();
    for (aircraft, pilot, need) in [("drone", "ace", "has wings"), ("fighter", "swarmer", "hovers")] {
        let refused = harness.edited(|scene| {
            let red = spawns(scene)[1];
            let spawn = scene.graph[red].try_get_script_mut::<Spawn>().unwrap();
            (spawn.aircraft.0, spawn.pilot.0) = (aircraft.into(), pilot.into());
        });
        assert!(refused.err().unwrap().0[0].cause.ends_with(need));
    }
}

#[test]
fn a_bomber_allows_for_its_slow_roll_among_mountains() {
    let side = vec![Flight { count: 2, aircraft: "bomber".into(), pilot: "veteran".into() }];
    let runs = Harness::new()
        .runs(Skirmish { blue: side.clone(), red: side, range_m: Some(5000.0), altitude_m: Some(300.0) }, 22);
    assert!(runs.iter().flat_map(|run| &run.aircraft).all(|aircraft| aircraft.score.fate != Fate::Crashed));
}
