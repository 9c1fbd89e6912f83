//! What `check` says of take-offs and landings.

use super::*;
use crate::story::{Formation, RunwayLink};

fn warnings(length_m: f32, write: impl FnOnce(&mut MissionBuilder, RunwayLink)) -> Vec<String> {
    let level = Harness::new().try_story(|mission| {
        mission.watch();
        let runway = mission.plain_with_runway(length_m);
        write(mission, runway);
    });
    level.unwrap().warnings.into_iter().map(|fault| fault.cause).collect()
}

fn circuit(aircraft: &str) -> impl FnOnce(&mut MissionBuilder, RunwayLink) {
    move |mission, runway| _ = mission.squadron((1, aircraft), at(0.0, 100.0, 30.0), &[Task::Land { runway }])
}

fn assert_all_say(warnings: Vec<String>, words: &[&str]) {
    assert!(
        warnings.len() == words.len()
            && warnings.iter().zip(words).all(|(warning, words)| warning.contains(words)),
        "{warnings:?}"
    );
}

#[test]
fn a_runway_is_too_short_for_one_aircraft_and_long_enough_for_another() {
    // From 80 m/s, brakes of 0.45 g alone need 725 m.
    assert_all_say(warnings(800.0, circuit("fighter")), &["to land on runway 36, which is 800 m long"]);
    assert_all_say(warnings(800.0, circuit("trainer")), &[]);
    assert_all_say(
        warnings(200.0, circuit("trainer")),
        &["to take off from runway 36", "to land on runway 36"],
    );
}

#[test]
fn a_runway_in_a_pit_or_in_a_gale_cannot_be_used() {
    let pit = warnings(1500.0, |mission, runway| {
        mission.shape_ground(|east, north| {
            100.0 + (2.0 * (east.hypot(north - 750.0) - 1200.0)).clamp(0.0, 3000.0)
        });
        circuit("warbird")(mission, runway);
    });
    assert_all_say(pit, &["no clear climb out of runway 36", "no clear approach to runway 36"]);
    let gale = warnings(1500.0, |mission, runway| {
        mission.blow(90.0, 30.0);
        circuit("trainer")(mission, runway);
    });
    assert_all_say(gale, &["too strong for Flight to take off", "too strong for Flight to land"]);
}

#[test]
fn wings_that_overlap_on_the_ground_are_named() {
    for (spacing_m, words) in [(10.0, &["Flight-2 is parked with its wing over Flight-1"][..]), (12.0, &[])] {
        let found = warnings(1500.0, |mission, _| {
            // A warbird's span is 10.8 m.
            let group = mission.squadron((2, "warbird"), at(0.0, 100.0, 100.0), &[]);
            (mission.spawn(group).formation, mission.spawn(group).spacing_m) =
                (Formation::Abreast, spacing_m);
        });
        assert_all_say(found, words);
    }
}

#[test]
fn gliders_cannot_land_as_a_flight() {
    let found = warnings(5000.0, |mission, runway| {
        _ = mission.squadron((2, "shuttle"), at(0.0, 3000.0, -10_000.0), &[Task::Land { runway }])
    });
    assert_all_say(found, &["gliders cannot wait their turn"]);
}

#[test]
fn a_parked_target_needs_no_runway_to_take_off_from() {
    assert_all_say(
        warnings(200.0, |mission, _| {
            _ = mission.squadron((1, "fighter"), at(0.0, 100.0, 30.0), &[Task::Hold { seconds: 0.0 }])
        }),
        &[],
    );
}

#[test]
fn more_cannot_land_than_there_is_room_to_park() {
    // Four rows, of 15 places 35 m apart.
    let found = warnings(500.0, |mission, runway| {
        _ = mission.squadron((64, "trainer"), at(0.0, 900.0, -3000.0), &[Task::Land { runway }])
    });
    assert_all_say(found, &["64 aircraft are to land here, and there is room to park 60"]);
}

#[test]
fn a_building_on_a_runway_or_on_a_parking_place_is_named() {
    for (north, words) in [
        (900.0, &["building stands on runway 36, and leaves no room to pass"][..]),
        (35.0, &["Flight is parked with its wing over building", "no room to pass"]),
    ] {
        let found = warnings(2500.0, |mission, runway| {
            circuit("fighter")(mission, runway);
            mission.units("building", at(0.0, 0.0, north));
        });
        assert_all_say(found, words);
    }
}

#[test]
fn a_narrow_runway_allows_less_crosswind() {
    for (width_m, words) in
        [(45.0, &[][..]), (15.0, &["too strong for Flight to take off", "too strong for Flight to land"])]
    {
        let found = warnings(2500.0, |mission, runway| {
            mission.script::<crate::story::Runway>(runway.0).width_m = width_m;
            mission.blow(90.0, 14.0);
            circuit("fighter")(mission, runway);
        });
        assert_all_say(found, words);
    }
}
