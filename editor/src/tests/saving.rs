use super::{driver::Designer, editor_process::in_editor};
use crate::saving::{copy_of, orphans};
use fyroxed_base::Message;
use std::fs;

const DUEL: &str = "data/missions/duel.rgs";

fn add_a_flight(designer: &Designer) {
    designer.in_outline("+ flight", &["fighter"]);
    designer.drag(designer.place_in("Overlay", [0.4, 0.5]), designer.place_in("Overlay", [0.5, 0.5]));
}

#[test]
fn a_save_never_writes_into_the_old_file() {
    in_editor(|designer| {
        let old = fs::read(DUEL).unwrap();
        fs::hard_link(DUEL, "the old file").unwrap();
        add_a_flight(designer);
        designer.save();
        assert!(fs::read("the old file").unwrap() == old && fs::read(DUEL).unwrap() != old);
        assert!(
            !designer.read(|editor| editor.scenes.current_scene_entry_ref().need_save())
                && !copy_of(DUEL.as_ref()).exists()
        );
    });
}

#[test]
fn play_saves_in_the_same_way_and_a_failed_save_keeps_the_work() {
    in_editor(|designer| {
        let old = fs::read(DUEL).unwrap();
        fs::hard_link(DUEL, "the old file").unwrap();
        add_a_flight(designer);
        designer.send(|| fyroxed_base::Message::SwitchToBuildMode { play_after_build: true });
        assert!(fs::read("the old file").unwrap() == old && fs::read(DUEL).unwrap() != old);
        // The test has no game beside it.
        designer.click("OK");

        let mut permissions = fs::metadata(DUEL).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(DUEL, permissions).unwrap();
        add_a_flight(designer);
        designer.save();
        designer.wait_for_text("it is read-only");
        designer.act(|editor| {
            editor
                .message_sender
                .send(fyroxed_base::Message::CloseScene(editor.scenes.current_scene_entry_ref().id))
        });
        assert!(copy_of(DUEL.as_ref()).exists());
    });
}

#[test]
fn work_that_a_crash_left_unsaved_opens_as_a_mission_of_its_own() {
    in_editor(|designer| {
        let (copy, old) = (copy_of(DUEL.as_ref()), fs::read(DUEL).unwrap());
        add_a_flight(designer);
        let (seats, left_behind) = (designer.seats().len(), fs::read(&copy).unwrap());
        designer.act(|editor| editor.scenes.current_scene_entry_mut().has_unsaved_changes = false);
        fs::write(&copy, left_behind).unwrap();
        designer.reopen(DUEL);
        designer.click("Recover them");
        designer.wait_for_scene("duel-recovered-1.rgs");
        assert!(seats > 2 && designer.seats().len() == seats && fs::read(DUEL).unwrap() == old);
    });
}

#[test]
fn a_scene_that_was_never_saved_has_a_copy_until_it_is() {
    in_editor(|designer| {
        let left = || orphans("data/missions".as_ref());
        designer.act(|editor| editor.scenes.current_scene_entry_mut().path = None);
        add_a_flight(designer);
        assert!(left().len() == 1 && copy_of(&left()[0]).exists());
        designer.act(|editor| editor.scenes.current_scene_entry_mut().path = Some(DUEL.into()));
        designer.save();
        assert!(left().is_empty());
    });
}

#[test]
fn the_build_button_says_why_it_builds_nothing() {
    in_editor(|designer| {
        designer.send(|| fyroxed_base::Message::SwitchToBuildMode { play_after_build: false });
        designer.wait_for_text("Missions need no building");
        assert!(designer.read(|editor| editor.mode.is_edit()));
    });
}

#[test]
fn saving_stays_on_the_mission_that_is_being_edited() {
    in_editor(|designer| {
        const OTHER: &str = "data/missions/ace.rgs";
        designer.send(|| Message::LoadScene(OTHER.into()));
        designer.wait_for_scene(OTHER);
        designer.act(|editor| editor.scenes.current_scene_entry_mut().has_unsaved_changes = true);
        designer.save();
        designer.act(|_| ());
        assert_eq!(
            designer.read(|editor| editor.scenes.current_scene_entry_ref().path.clone()),
            Some(OTHER.into())
        );
    });
}
