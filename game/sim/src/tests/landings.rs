use super::{airfield::*, *};
use crate::{pilot::Difficulty, testing::Scratch};

fn flown(harness: &mut Harness, level: &Level, pilot: &str, seed: u64) -> crate::frame::Score {
    let setup = Setup { seed, autopilot: Some(pilot.into()), ..Setup::default() };
    harness.simulator.run(level, &setup, 1200.0).unwrap().aircraft.remove(0).score
}

#[test]
fn otto_lands_each_shuttle_mission_inside_the_real_limits_and_a_dummy_does_not() {
    let mut harness = Harness::new();
    for mission in ["shuttle-final", "shuttle-approach", "shuttle-entry", "shuttle-storm"] {
        let level = harness.mission(mission);
        let scores = [1, 2, 3].map(|seed| flown(&mut harness, &level, "otto", seed));
        for score in &scores {
            let touchdown = score.touchdown.expect(mission);
            assert!(
                score.fate == Fate::Landed
                    && (85.0..=115.0).contains(&touchdown.speed_mps)
                    && touchdown.sink_mps <= 2.7,
                "{mission}: {score:?}"
            );
        }
        assert_ne!(scores[0].seconds_flown, scores[1].seconds_flown);
        assert_ne!(flown(&mut harness, &level, "dummy", 1).fate, Fate::Landed);
    }
}

#[test]
fn otto_lands_a_retuned_shuttle() {
    for (old, new) in [
        ("mass_kg: 92100", "mass_kg: 70000"),
        ("mass_kg: 92100", "mass_kg: 110000"),
        ("parasitic: 0.055", "parasitic: 0.04"),
        ("parasitic: 0.055", "parasitic: 0.065"),
        ("bend: 3.4", "bend: 4.5"),
        ("roll_dps: 32", "roll_dps: 15"),
        ("response_s: 0.2", "response_s: 0.45"),
    ] {
        let scratch = Scratch::new();
        scratch.edit("aircraft/shuttle.ron", old, new);
        let mut harness = Harness::with(scratch.data.clone());
        let level = harness.mission("shuttle-approach");
        let score = flown(&mut harness, &level, "otto", 1);
        assert_eq!(score.fate, Fate::Landed, "{new}: {score:?}");
    }
}

#[test]
fn each_powered_aircraft_takes_off_comes_round_and_lands() {
    let mut harness = Harness::new();
    for aircraft in ["trainer", "fighter", "warbird"] {
        let level = harness.airfield(aircraft, StartPlace::Parked, |_| ());
        let score = flown(&mut harness, &level, "otto", 1);
        assert!(score.fate == Fate::Landed && score.seconds_flown > 100.0, "{aircraft}: {score:?}");
    }
    let level = harness.mission("circuit");
    assert_eq!(flown(&mut harness, &level, "otto", 1).fate, Fate::Landed);
}

#[test]
fn on_easy_it_is_enough_to_point_at_the_diamond_and_on_normal_the_gear_is_the_players_job() {
    let mut harness = Harness::new();
    let level = harness.mission("shuttle-final");
    for (difficulty, fate) in [(Difficulty::Easy, Fate::Landed), (Difficulty::Normal, Fate::Crashed)] {
        let frames = harness.by_hand(&level, 140.0, |now_s, own| PlayerInput {
            aim: own
                .instruments
                .guidance
                .as_ref()
                .map(|guidance| guidance.director)
                .filter(|_| own.score.touchdown.is_none()),
            difficulty,
            ..working(throttle(0.7), now_s, &[])
        });
        assert_eq!(frames.last().unwrap().score.fate, fate, "{:?}", frames.last().unwrap().score);
    }
}
