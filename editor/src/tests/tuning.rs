use super::editor_process::in_editor;
use boresight::authoring::{DataFolder, Library};
use fyrox_ui::message::KeyCode;
use fyroxed_base::Message;
use std::fs;

const FIGHTER: &str = "data/aircraft/fighter.ron";

fn on_disk() -> String {
    fs::read_to_string(FIGHTER).unwrap()
}

/// What the tuner says of an aircraft's `file`, with this system's separators.
fn saved_in(file: &str) -> String {
    format!("As saved in {}", ["data", "aircraft", file].join(std::path::MAIN_SEPARATOR_STR))
}

#[test]
fn saving_changes_one_value_and_save_as_leaves_the_original() {
    in_editor(|designer| {
        let original = on_disk();
        designer.click("Tuner");
        designer.fill_in("mass_kg", "9500");
        designer.fill_in("health", "7");
        designer.click("Undo");
        designer.click("Save");
        let lighter = original.replace("mass_kg: 11000", "mass_kg: 9500");
        assert_eq!(on_disk(), lighter);

        designer.fill_in("health", "200");
        designer.fill_in("New name", "Tank");
        designer.click("Save As");
        designer.wait_for_text(&saved_in("tank.ron"));
        designer.type_into("health", "250");
        designer.press_with_ctrl(KeyCode::KeyS);
        assert_eq!(
            fs::read_to_string("data/aircraft/tank.ron").unwrap(),
            lighter.replace("health: 100", "health: 250")
        );
        assert_eq!(on_disk(), lighter);
    });
}

#[test]
fn an_outside_edit_is_picked_up_and_never_overwritten_unasked() {
    in_editor(|designer| {
        designer.click("Tuner");
        designer.fill_in("mass_kg", "9500");
        let outside = on_disk().replace("health: 100", "health: 60");
        fs::write(FIGHTER, &outside).unwrap();
        designer.wait_for_text("Another program has changed this file");
        designer.click("Save");
        designer.click("Keep it");
        assert_eq!(on_disk(), outside);

        designer.click("Revert");
        designer.fill_in("mass_kg", "9000");
        designer.click("Save");
        assert_eq!(on_disk(), outside.replace("mass_kg: 11000", "mass_kg: 9000"));
    });
}

#[test]
fn closing_the_tuner_or_the_editor_asks_about_unsaved_stats() {
    in_editor(|designer| {
        designer.click("Tuner");
        designer.fill_in("mass_kg", "9500");
        designer.send(|| Message::Exit { force: false });
        designer.click("Go back");
        assert!(on_disk().contains("mass_kg: 11000"));
        designer.click("Close");
        designer.click("Save changes");
        assert!(on_disk().contains("mass_kg: 9500"));
    });
}

#[test]
fn a_long_list_of_files_stays_inside_the_window() {
    in_editor(|designer| {
        (0..60).for_each(|number| {
            _ = std::fs::copy("data/pilots/dummy.ron", format!("data/pilots/z{number}.ron")).unwrap()
        });
        designer.in_outline("Red 1", &[]);
        designer.in_details("veteran", &[]);
        designer.wait_for_text("z59");
        let bounds = designer.read(|editor| {
            let lists = editor
                .engine
                .user_interfaces
                .first()
                .nodes()
                .iter()
                .filter_map(|widget| widget.cast::<fyrox_ui::popup::Popup>());
            lists.filter(|list| *list.is_open).map(|list| list.screen_bounds()).next().unwrap()
        });
        assert!(bounds.y() >= 0.0 && bounds.y() + bounds.h() <= 768.0, "{bounds:?}");
    });
}

#[test]
fn a_weapon_a_block_a_list_and_a_kind_are_changed_by_clicks_and_undone() {
    in_editor(|designer| {
        let (original, library) = (on_disk(), || Library::load(&DataFolder::find(None).unwrap()).unwrap());
        designer.click("Tuner");
        designer.click_word("Sections", "Gun");
        designer.click_word("gun.weapon", "cannon");
        designer.choose(&["machine-guns"]);
        designer.click_word("gun.muzzles_m", "+ add");
        designer.click_word("Sections", "Missiles");
        designer.click_word("missiles", "Take it out");
        designer.click_word("Sections", "Radar");
        designer.click_word("radar", "Fit one");
        designer.fill_in("radar.range_m", "12345");
        designer.click_word("Sections", "Flight");
        designer.click_word("flight", "Aerodynamic");
        designer.choose(&["Arcade"]);
        designer.click("Save");
        let stats = library().aircraft("fighter").unwrap().clone();
        let gun = stats.gun.as_ref().unwrap();
        assert!(gun.weapon == "machine-guns" && gun.muzzles_m.len() >= 2 && stats.missiles.is_none());
        assert!(on_disk().contains("range_m: 12345,") && on_disk().contains("flight: Arcade("));
        (0..6).for_each(|_| designer.click("Undo"));
        designer.click("Save");
        assert_eq!(on_disk(), original);
    });
}

#[test]
fn a_new_aircraft_from_this_one_is_one_step_and_never_replaces_a_file() {
    in_editor(|designer| {
        designer.in_outline("Red 1", &[]);
        designer.in_details("New aircraft from this one", &[]);
        designer.answer("Bomber");
        designer.wait_for_text("There is a bomber already");
        designer.press(KeyCode::Escape, "");
        designer.in_details("New aircraft from this one", &[]);
        designer.answer("Super Fighter");
        designer.wait_for_text(&saved_in("super-fighter.ron"));
        assert_eq!(fs::read_to_string("data/aircraft/super-fighter.ron").unwrap(), on_disk());
        assert_eq!(designer.seats()[1].aircraft, "super-fighter");
        designer.wait_for_text("No problems.");
    });
}
