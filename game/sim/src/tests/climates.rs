//! The climate that a mission names.

use super::*;
use crate::{files::write_atomically, stats::built_in_text, testing::Scratch, world::relief_in};

fn level_in(harness: &Harness, climate: &str) -> Result<Level, Faults> {
    harness.try_story(|mission| {
        mission.shape_ground(|_, _| 100.0);
        mission.watch();
        mission.rules().climate.0 = climate.into();
    })
}

#[test]
fn a_data_folder_with_no_climates_has_four_that_colour_the_map_and_change_no_run() {
    let mut harness = Harness::new();
    let [temperate, desert, arctic, tropical] = ["temperate", "Desert", "arctic", "tropical"].map(|name| {
        let level = level_in(&harness, name).unwrap();
        let run = harness.simulator.run(&level, &Setup::default(), 5.0).unwrap();
        (relief_in(&level.climate, &level.ground, 3)[4], run.state_hash)
    });
    assert!([&desert, &arctic, &tropical].iter().all(|(_, hash)| *hash == temperate.1));
    assert!([temperate.0, tropical.0].iter().all(|land| land.g > land.r.max(land.b)));
    assert!(desert.0.r > desert.0.g.max(desert.0.b) && arctic.0.b > arctic.0.r.max(150));
}

#[test]
fn a_climate_that_is_misspelt_or_broken_is_named_and_a_file_takes_the_place_of_the_shipped_one() {
    let said = level_in(&Harness::new(), "dessert").map(drop).unwrap_err().to_string();
    assert!(said.contains("no climate named `dessert`") && said.contains("`desert`"), "{said}");

    let scratch = Scratch::new();
    let path = scratch.data.path().join("climates/Arctic.ron");
    let with_upland = |height: &str| {
        let text = built_in_text(&path).unwrap().replace("upland_m: ", &format!("upland_m: {height}, // "));
        write_atomically(&path, text.as_bytes()).unwrap();
        Library::load_what_works(&scratch.data).0.climate("arctic")
    };
    assert_eq!(with_upland("12").unwrap().ground.upland_m, 12.0);
    let said = with_upland("19000").unwrap_err();
    assert!(said.contains("Arctic.ron:") && said.contains("less than `upland_m`"), "{said}");
}
