//! Who starts where, once the seed and the setup have had their say.

use super::*;
use crate::{story::Override, testing::library};

fn level(name: &str) -> Level {
    let harness = Harness::new();
    harness.simulator.load(&SceneFile::read(&harness.data.mission(name.as_ref()).unwrap()).unwrap()).unwrap()
}

#[test]
fn scatter_never_puts_a_low_flight_under_the_ground() {
    let level = Harness::new().edited(|scene| {
        let (ground, red) = (ground_of(&scene.graph).unwrap(), spawns(scene)[1]);
        scene.graph[red].set_position(Vec3::new(0.0, ground.height_m(Vec3::zeros()) + 60.0, 0.0).cast());
        scene.graph[red].try_get_script_mut::<Spawn>().unwrap().scatter_m = 3000.0;
    });
    let (level, library) = (level.unwrap(), library());
    for seed in 0..200 {
        let seats =
            level.seats_for(&level.scene.graph, &Setup { seed, ..Setup::default() }, &library).unwrap();
        assert!(level.ground.clearance_m(seats[1].position) > 59.0, "seed {seed}");
    }
}

#[test]
fn a_parked_player_who_is_moved_into_the_air_has_flying_speed() {
    let head_start = HeadStart { place: Some((at(0.0, 900.0, 0.0), 0.0)), triggers: Vec::new() };
    let level = level("circuit");
    let seats =
        level.seats_for(&level.scene.graph, &Setup { head_start, ..Setup::default() }, &library()).unwrap();
    // The trainer stalls at 27 m/s.
    assert!(!seats[0].parked && seats[0].speed_mps > 40.0);
}

#[test]
fn the_side_that_a_skirmish_keeps_keeps_its_overrides() {
    let level = Harness::new().edited(|scene| {
        let red = spawns(scene)[1];
        scene.graph[red].try_get_script_mut::<Spawn>().unwrap().overrides =
            vec![Override::Flares { count: 3 }];
    });
    let skirmish = Some(Skirmish { red: Vec::new(), ..fighters((1, "ace"), (1, "ace")) });
    let level = level.unwrap();
    let seats =
        level.seats_for(&level.scene.graph, &Setup { skirmish, ..Setup::default() }, &library()).unwrap();
    assert_eq!([&*seats[0].overrides, &seats[1].overrides], [&[][..], &[Override::Flares { count: 3 }]]);
}

#[test]
fn a_skirmish_is_not_told_as_the_missions_story_nor_said_to_be_at_sea_inland() {
    let harness = Harness::new();
    let skirmish = Some(Skirmish { range_m: Some(50_000.0), ..fighters((1, "ace"), (1, "ace")) });
    let level = harness
        .simulator
        .load_for(&level("shuttle-entry").file, &Setup { skirmish, ..Setup::default() })
        .unwrap();
    assert_eq!((&*level.title, level.warnings), ("Instant Action", Vec::new()));
}
