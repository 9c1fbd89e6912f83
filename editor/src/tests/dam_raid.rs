//! The job that the manual walks through, from an elevation tile to a bundle.

use super::{driver::Designer, editor_process::in_editor_with_shipped_data, missions::on_screen};
use fyrox_ui::message::KeyCode;
use std::{fs, path::Path, sync::atomic::Ordering::Relaxed};

const TILE: &str = "N44W072.hgt";
const MOST_CLICKS: usize = 120;
const PLACE: &str = "Place: airbase, dam, zone …";

/// An SRTM tile of plains, with a range of hills across its middle and a valley that climbs north through those.
fn write_tile() {
    let height_m = |index: i32| {
        let (east_m, north_m) = (f64::from(index % 1201 - 600) * 66.0, f64::from(600 - index / 1201) * 92.6);
        let walls_m = 0.25 * (east_m.abs() - 200.0).clamp(0.0, 1400.0);
        300.0
            + 0.015 * north_m.clamp(-6000.0, 6000.0)
            + walls_m * ((8000.0 - north_m.abs()) / 4000.0).clamp(0.0, 1.0)
    };
    fs::write(
        TILE,
        Vec::from_iter((0..1201 * 1201).flat_map(|index| (height_m(index) as i16).to_be_bytes())),
    )
    .unwrap();
}

fn point_at(designer: &Designer, (x, z): (f64, f64), choices: &[&str]) {
    designer.right_click(on_screen(designer, x, z));
    designer.choose(choices);
}

fn point_at_node(designer: &Designer, name: &'static str, choices: &[&str]) {
    designer.right_click(designer.mark_of(name));
    designer.choose(choices);
}

fn make_the_place(designer: &Designer) {
    designer.click("New mission");
    designer.type_into("Mission name", "Valley Raid");
    designer.click("Import a height map");
    designer.choose_file("Import a height map", TILE);
    let middle = designer.place_in("Map part", [0.5, 0.495]);
    designer.drag(middle, middle);
    designer.click("Create");
    designer.wait_for_scene("valley-raid.rgs");
    designer.in_outline("Red 1", &[]);
    designer.in_details("Delete", &[]);
    point_at(designer, (3000.0, -11_000.0), &[PLACE, "Airbase"]);
    point_at(designer, (0.0, 0.0), &[PLACE, "Dam"]);
}

fn make_the_flight(designer: &Designer) {
    point_at_node(designer, "Airbase 1", &["Start parked here"]);
    designer.in_details("Blue 1", &[]);
    designer.answer("Hammer");
    designer.in_details("1", &["2"]);
    designer.in_details("fighter", &["attacker"]);
    designer.in_details("New aircraft from this one", &[]);
    designer.answer("Raider");
    designer.fill_in("health", "400");
    designer.click_word("Sections", "Loadouts");
    designer.click_word("loadouts.0.stores.0.weapon", "ground-missile");
    designer.choose(&["bomb"]);
    designer.click("Save");
    designer.click("Close");
    point_at(designer, (0.0, -6500.0), &["Fly here, low"]);
    let second = on_screen(designer, 0.0, -3500.0);
    designer.drag(second, second);
    designer.press(KeyCode::Escape, "");
    point_at_node(designer, "Dam 1", &["Attack Dam 1, as an objective"]);
    point_at_node(designer, "Airbase 1", &["Land here to end the mission"]);
}

fn make_the_story(designer: &Designer) {
    point_at(designer, (-3000.0, 3000.0), &["Piece …", "Defended site"]);
    point_at(designer, (9000.0, 14_000.0), &["Piece …", "Scramble"]);
    point_at(designer, (-13_000.0, 6000.0), &["Piece …", "Escorted convoy"]);
    designer.in_outline("Turn Sensors on", &[]);
    point_at_node(designer, "Route 1.1", &["When Hammer gets here …", "Radio"]);
    designer.answer("Stay low.");
    designer.in_details("+ action", &["Checkpoint"]);
    designer.click("Briefing");
    designer.type_into("Briefing text", "Break the dam.");
    designer.click("Done");
}

#[test]
fn a_dam_raid_is_made_previewed_and_shared_in_120_clicks() {
    in_editor_with_shipped_data(|designer| {
        write_tile();
        [make_the_place, make_the_flight, make_the_story].iter().for_each(|step| step(designer));
        designer.click_text("Problems");
        designer.wait_for_text("No problems.");
        let story = designer.sentences().join("\n");
        for words in [
            "Destroy Dam 1. Primary.",
            "Destroy Convoy. Optional.",
            "When Hammer is detected: spawn Interceptors",
            "When Destroy Dam 1 is done: activate Land at home",
            "Control says \"Stay low.\"; set a checkpoint",
        ] {
            assert!(story.contains(words), "{words} is not in {story}");
        }
        let raider = fs::read_to_string("data/aircraft/raider.ron").unwrap();
        assert!(raider.contains("health: 400") && designer.seats()[1].aircraft == "raider");

        designer.click("Preview");
        while designer.place_of_text("Flying...").is_some() {}
        designer.in_outline("Hammer at Route 1.1", &[]);
        designer.wait_for_text("It fired at");
        designer.click("Share");
        designer.wait_for_text("Send that one file");
        assert!(Path::new("export/valley-raid.bundle").is_file());
        assert!(designer.clicks.load(Relaxed) <= MOST_CLICKS);
    });
}
