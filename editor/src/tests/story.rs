use super::{
    driver::Designer,
    editor_process::in_editor,
    missions::{DUEL, on_screen},
};
use crate::workspace;
use boresight::authoring::{Ground, Runway, nodes_with};
use fyrox::{core::algebra::Vector2, graph::SceneGraph};
use fyrox_ui::message::KeyCode;
use fyroxed_base::{Message, scene::commands::graph::DeleteSubGraphCommand};

fn place_zone(designer: &Designer) {
    designer.in_outline("+ place", &["Zone"]);
    designer.drag(on_screen(designer, 0.0, 0.0), on_screen(designer, 0.0, 0.0) + Vector2::x() * 40.0);
}

#[test]
fn a_route_a_zone_units_an_objective_and_a_trigger_are_placed_in_3d_linked_saved_and_flown() {
    in_editor(|designer| {
        designer.in_outline("Red 1", &[]);
        designer.in_outline("+ place", &["Route"]);
        for (x, z) in [(0.0, -1000.0), (5000.0, -5000.0), (-5000.0, -5000.0)] {
            designer.drag(on_screen(designer, x, z), on_screen(designer, x, z));
        }
        designer.press(KeyCode::Escape, "");
        place_zone(designer);
        designer.in_outline("+ trigger", &[]);
        designer.in_details("+ action", &["Radio"]);
        designer.answer("Here they come");
        // The Inspector's list of groups.
        designer.click("group");
        designer.click_text("Red 1");
        designer.in_outline("+ unit", &["truck"]);
        designer.drag(on_screen(designer, 4000.0, 0.0), on_screen(designer, 4000.0, 2000.0));
        designer.in_outline("+ objective", &["Destroy"]);
        let told = [
            "Destroy Red truck 1. Primary.",
            "When Red 1 is in Zone 1: Control says \"Here they come\"",
            "Is to follow Route 1, engaging within 4000 m.",
        ];
        assert_eq!(designer.sentences(), told);
        designer.save();
        designer.reopen(DUEL);
        assert_eq!(designer.sentences(), told);
        designer.click_text("Timeline");
        designer.click("Preview");
        designer.wait_for_text("Trigger 1 fires");
    });
}

#[test]
fn each_word_of_a_trigger_is_changed_by_a_click_and_a_flag_is_renamed_in_all_its_uses() {
    in_editor(|designer| {
        place_zone(designer);
        designer.in_outline("+ trigger", &[]);
        designer.in_details("is in", &["Fired Upon"]);
        designer.in_details("+ action", &["Set Flag"]);
        assert_eq!(designer.sentences(), ["When Blue 1 is fired upon: turn the flag \"flag\" on."]);
        designer.in_details("Blue 1", &["Pick it in the view"]);
        designer.drag(designer.mark_of("Red 1"), designer.mark_of("Red 1"));
        designer.in_details("Duplicate", &[]);
        designer.in_details("is fired upon", &["Flag"]);
        designer.in_details("When", &["Every time"]);
        designer.in_details("“flag”", &[]);
        designer.answer("alarm");
        let told = [
            "When Red 1 is fired upon: turn the flag \"alarm\" on.",
            "Every time the flag \"alarm\" is on: turn the flag \"alarm\" on.",
        ];
        assert_eq!(designer.sentences(), told);
        // What refers to it, by the flag that they share.
        designer.in_details("Trigger 1", &[]);
        designer.in_details("Put in a folder", &[]);
        designer.answer("Alarms");
        designer.in_outline("Alarms", &[]);
        designer.in_details("Switch off", &[]);
        assert_eq!(designer.sentences(), told[1..]);
        designer.press_with_ctrl(KeyCode::KeyZ);
        designer.drag(
            designer.place_of_word("Outline rows", "Trigger 2"),
            designer.place_of_word("Outline rows", "Alarms"),
        );
        assert_eq!(designer.sentences(), told);
        designer.type_into("Search", "every TIME");
        designer.in_outline("Trigger 2", &[]);
        assert_eq!(designer.place_of_text("When Red 1 is fired upon"), None);
    });
}

#[test]
fn a_problem_offers_its_fix_and_the_preview_says_what_held_a_trigger_back() {
    in_editor(|designer| {
        designer.in_outline("+ trigger", &[]);
        designer.in_details("+ condition", &["Altitude"]);
        designer.in_details("1000 m", &[]);
        designer.answer("90,000");
        designer.wait_for_text("Type a number from 0 to 100000");
        designer.press(KeyCode::Escape, "");
        designer.in_details("1000 m", &[]);
        designer.answer("90000");
        designer.in_details("+ action", &["Checkpoint"]);
        designer.in_outline("+ flight", &["bomber"]);
        designer.drag(on_screen(designer, 6000.0, 6000.0), on_screen(designer, 6000.0, 6000.0));
        designer.in_details("at the start", &[]);
        designer.in_outline("Add a trigger for it", &[]);
        designer.wait_for_text("No problems.");

        designer.click("Preview");
        designer.wait_for_text("with seed 1");
        designer.in_outline("Trigger 1", &[]);
        designer.wait_for_text("True since 10 s: 10 s have passed.");
        designer.wait_for_text("It waits until Blue 1 is at least 90000 m over the sea, which has not");
        designer.in_outline("Blue 1", &[]);
        designer.wait_for_text("It is to attack any enemy aircraft.");
        designer.wait_for_text("Its side knows of ");
    });
}

#[test]
fn a_link_to_a_deleted_node_is_mended_by_undo_and_never_passes_to_a_new_node() {
    in_editor(|designer| {
        let delete = || {
            designer.act(|editor| {
                let (zone, _) =
                    workspace::scene(editor).unwrap().graph.find_by_name_from_root("Zone 1").unwrap();
                editor.message_sender.do_command(DeleteSubGraphCommand::new(zone));
            })
        };
        place_zone(designer);
        designer.in_outline("+ trigger", &[]);
        delete();
        designer.wait_for_text("has been deleted");
        designer.send(|| Message::UndoCurrentSceneCommand);
        assert!(designer.sentences()[0].contains("Zone 1"));
        delete();
        designer.save();
        designer.reopen(DUEL);
        (0..3).for_each(|_| place_zone(designer));
        assert!(designer.sentences()[0].contains("(deleted)"));
    });
}

#[test]
fn a_dragged_runway_levels_the_ground_under_it_and_undo_gives_the_ground_back() {
    in_editor(|designer| {
        let before = designer.ground();
        designer.build("Runway");
        designer.drag(on_screen(designer, -2000.0, -2000.0), on_screen(designer, 2000.0, -2000.0));
        let strip = designer.read(|editor| {
            nodes_with::<Runway>(&workspace::scene(editor).unwrap().graph)
                .map(|(_, node, runway)| runway.strip(node))
                .next()
                .unwrap()
        });
        assert!(strip.direction.x > 0.9 && strip.length_m > 3000.0, "{strip:?}");
        let heights = |ground: Ground| {
            [0.0, 0.5, 1.0].map(|share| ground.height_m(strip.point(share * strip.length_m, 0.0)).round())
        };
        let (old, new) = (heights(before.clone()), heights(designer.ground()));
        assert!(old[0] != old[2] && new == [new[0]; 3], "{old:?} {new:?}");
        designer.send(|| Message::UndoCurrentSceneCommand);
        assert!(designer.ground() == before);
    });
}

#[test]
fn a_trigger_can_wait_for_one_wave_and_ctrl_s_saves_after_a_preview() {
    in_editor(|designer| {
        designer.press(KeyCode::KeyM, "");
        designer.in_outline("Red 1", &[]);
        designer.in_details("1 wave", &["4 waves"]);
        designer.wait_for_text("1 × fighter, 4 waves");
        designer.in_details("its usual load", &[]);
        designer.wait_for_text("heatseeker, reloading");
        designer.press(KeyCode::Escape, "");
        designer.right_click(designer.mark_of("Red 1"));
        designer.choose(&["When one wave is down …", "Checkpoint"]);
        let sentences = designer.sentences();
        assert!(sentences.iter().any(|one| one.starts_with("When 25% of Red 1")), "{sentences:?}");
        designer.click("Preview");
        designer.press_with_ctrl(KeyCode::KeyS);
        designer.wait_for("the save", || {
            !designer.read(|editor| editor.scenes.current_scene_entry_ref().has_unsaved_changes)
        });
    });
}
