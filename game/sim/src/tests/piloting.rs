use super::*;
use crate::{
    flight::Controls,
    frame::{Fate, Outcome},
    stats::WeaponKind,
    testing::Scratch,
    world::geometry::{FORWARD, RIGHT, UP, on_heading},
};

const HIGH: Vec3 = Vec3::new(0.0, 4000.0, 0.0);
const BYSTANDER: Start =
    Start(Team::Red, "dummy", Vec3::new(0.0, 9000.0, -12_000.0), Vec3::new(0.0, 0.0, 200.0));

#[test]
fn the_dummy_flies_straight_and_level_and_never_fires() {
    let mut harness = Harness::new();
    harness.start(&[
        Start(Team::Blue, "dummy", HIGH, FORWARD * 200.0),
        Start(Team::Red, "dummy", HIGH + FORWARD * 600.0, FORWARD * 200.0),
    ]);
    let own = harness.last_frame(60.0).aircraft.remove(0);
    assert!((own.state.position - HIGH).xy().norm() < 5.0 && (own.state.speed_mps() - 200.0).abs() < 8.0);
    assert_eq!(own.score.shots[WeaponKind::Gun].fired + own.score.shots[WeaponKind::Missile].fired, 0);
}

#[test]
fn mouse_aim_brings_the_nose_to_any_direction_and_levels_the_wings() {
    let mut harness = Harness::new();
    for aim in [
        on_heading(2.0),
        on_heading(-60.0),
        -FORWARD,
        (FORWARD - UP * 0.15).normalize(),
        (RIGHT + UP * 0.6).normalize(),
    ] {
        harness.start(&[Start(Team::Blue, "dummy", HIGH, FORWARD * 220.0), BYSTANDER]);
        let input = PlayerInput {
            aim: Some(aim),
            controls: Controls { throttle: 1.0, ..Controls::default() },
            ..PlayerInput::default()
        };
        let state = harness.fly(18.0, |_| Some(input)).pop().unwrap().aircraft[0].state;
        assert!(state.nose().angle(&aim).to_degrees() < 0.3, "{aim:?}");
        assert!(state.canopy().angle(&(facing(aim) * UP)).to_degrees() < 5.0, "{aim:?}");
    }
}

#[test]
fn the_autopilot_takes_the_seat_and_gives_it_back_and_targets_cycle() {
    let mut harness = Harness::new();
    let enemy = |side: f64| Start(Team::Red, "dummy", HIGH + RIGHT * side, FORWARD * 200.0);
    harness.start(&[Start(Team::Blue, "veteran", HIGH, FORWARD * 220.0), enemy(3000.0), enemy(-4000.0)]);
    let mut controls_after =
        |seconds, input| harness.fly(seconds, |_| Some(input)).pop().unwrap().aircraft[0].controls;
    assert!(controls_after(2.0, PlayerInput { autopilot: true, ..PlayerInput::default() }).pitch > 0.5);
    let own = controls_after(0.02, PlayerInput::default());
    assert_eq!((own.pitch, own.target.unwrap().0), (0.0, 1));
    let next = PlayerInput {
        taps: [crate::pilot::Action::NextTarget].into_iter().collect(),
        ..PlayerInput::default()
    };
    assert_eq!([(); 2].map(|()| controls_after(0.02, next).target.unwrap().0), [2, 1]);
}

#[test]
fn the_veteran_pulls_out_of_a_dive_in_the_aircraft_that_it_has() {
    for max_g in ["max_g: 9", "max_g: 3"] {
        let scratch = Scratch::new();
        scratch.edit("aircraft/fighter.ron", "max_g: 9", max_g);
        let mut harness = Harness::with(scratch.data.clone());
        // The bait is right under it, just above the sea.
        let bait = Vec3::new(13_000.0, 30.0, -5000.0);
        harness.start(&[
            Start(Team::Blue, "veteran", bait + UP * 6000.0, FORWARD * 250.0),
            Start(Team::Red, "dummy", bait, FORWARD * 150.0),
        ]);
        let frames = harness.fly(60.0, |_| None);
        assert!(frames.iter().any(|frame| frame.aircraft[0].state.course().y < -0.7), "{max_g}");
        assert_eq!(frames.last().unwrap().aircraft[0].score.fate, Fate::Flying, "{max_g}");
    }
}

#[test]
fn the_veteran_turns_back_before_the_boundary_and_recovers_from_a_stall() {
    let mut harness = Harness::new();
    let fleeing = Start(Team::Red, "dummy", HIGH + FORWARD * 14_000.0, FORWARD * 300.0);
    harness.start(&[Start(Team::Blue, "veteran", HIGH + FORWARD * 9000.0, FORWARD * 300.0), fleeing]);
    assert!(
        harness
            .fly(60.0, |_| None)
            .iter()
            .all(|frame| frame.aircraft[0].instruments.boundary_left_s.is_none())
    );

    harness.start(&[Start(Team::Blue, "veteran", HIGH, FORWARD * 40.0), BYSTANDER]);
    assert!(harness.fly(25.0, |_| None).iter().any(|frame| frame.aircraft[0].state.speed_mps() > 150.0));
}

#[test]
fn the_veteran_goes_on_to_the_next_enemy() {
    let mut harness = Harness::new();
    let enemy = |ahead: f64| Start(Team::Red, "dummy", HIGH + FORWARD * ahead, FORWARD * 150.0);
    harness.start(&[
        Start(Team::Blue, "veteran", HIGH - FORWARD * 12_000.0, FORWARD * 220.0),
        enemy(-10_500.0),
        enemy(-8000.0),
    ]);
    let last = harness.last_frame(100.0);
    assert_eq!((last.aircraft[0].score.kills, last.verdict.unwrap().outcome), (2, Outcome::Success));
}

#[test]
fn dodging_lowers_the_share_of_missiles_that_hit() {
    let scratch = Scratch::new();
    // Flares would save some of those that dodging does not.
    scratch.edit("pilots/veteran.ron", "flare_s: 3.6", "flare_s: 0");
    let pilots = scratch.data.path().join("pilots");
    std::fs::copy(pilots.join("veteran.ron"), pilots.join("blind.ron")).unwrap();
    scratch.edit("pilots/blind.ron", "range_m: 2000", "range_m: 0");
    let mut harness = Harness::with(scratch.data.clone());
    let [dodging, blind] = ["veteran", "blind"].map(|pilot| {
        let runs = harness.runs(fighters((1, "veteran"), (1, pilot)), 20);
        let shots = runs.iter().map(|run| run.aircraft[0].score);
        f64::from(shots.clone().map(|score| score.shots[WeaponKind::Missile].hit).sum::<u32>())
            / f64::from(shots.map(|score| score.shots[WeaponKind::Missile].fired).sum::<u32>())
    });
    assert!(dodging < blind - 0.2, "{dodging} against {blind}");
}

#[test]
fn the_veteran_stays_in_the_area_in_thin_air_and_in_a_clumsy_aircraft() {
    for (altitude_m, max_g) in [(12_000.0, "max_g: 9"), (1500.0, "max_g: 2")] {
        let scratch = Scratch::new();
        scratch.edit("aircraft/fighter.ron", "max_g: 9", max_g);
        let skirmish = Skirmish { altitude_m: Some(altitude_m), ..fighters((1, "veteran"), (1, "veteran")) };
        let runs = Harness::with(scratch.data.clone()).runs(skirmish, 8);
        assert!(
            runs.iter().flat_map(|run| &run.aircraft).all(|aircraft| !aircraft.score.left_area),
            "{max_g}"
        );
    }
}

#[test]
fn an_ai_keeps_moving_its_stick_in_a_fight_and_at_most_15_times_a_second() {
    let frames = Harness::new().frames_of(4.0, |mission| {
        mission.flood();
        mission.flight("Red", Team::Red, "veteran", at(3000.0, 5000.0, -9000.0));
    });
    let sticks = Vec::from_iter(
        track(&frames, 1).map(|one| (one.controls.pitch, one.controls.roll, one.controls.yaw)),
    );
    let holds = Vec::from_iter(sticks.chunk_by(PartialEq::eq).map(<[_]>::len));
    assert!(holds.len() > 20 && holds[1..holds.len() - 1].iter().all(|ticks| *ticks >= 4), "{holds:?}");
}
