use super::{
    driver::{Designer, in_editor},
    missions::{DUEL, on_screen},
};
use crate::workspace;
use boresight::authoring::{Ground, Runway, Story, nodes_with};
use fyrox::{core::algebra::Vector2, graph::SceneGraph};
use fyrox_ui::message::KeyCode;
use fyroxed_base::{Message, scene::commands::graph::DeleteSubGraphCommand};

fn sentences(designer: &Designer) -> Vec<String> {
    designer.read(|editor| {
        Story::of(&workspace::scene(editor).unwrap().graph)
            .sentences()
            .into_iter()
            .map(|sentence| sentence.text)
            .collect()
    })
}

fn select(designer: &Designer, names: &'static [&'static str]) {
    designer.act(|editor| {
        let graph = &workspace::scene(editor).unwrap().graph;
        workspace::select(
            editor,
            names.iter().map(|name| graph.find_by_name_from_root(name).unwrap().0).collect(),
        );
    });
}

fn place_zone(designer: &Designer) {
    designer.click("Place zone");
    designer.drag(on_screen(designer, 0.0, 0.0), on_screen(designer, 0.0, 0.0) + Vector2::x() * 40.0);
}

#[test]
fn a_route_a_zone_units_an_objective_and_a_trigger_are_placed_linked_saved_and_flown() {
    in_editor(|designer| {
        designer.click_text("Story");
        select(designer, &["Red 1"]);
        designer.fill_in("Route height", "3000");
        designer.click("Draw route");
        for (x, z) in [(0.0, -1000.0), (5000.0, -5000.0), (-5000.0, -5000.0)] {
            designer.drag(on_screen(designer, x, z), on_screen(designer, x, z));
        }
        designer.press(KeyCode::Escape, "");
        place_zone(designer);
        designer.click("Add trigger");
        // The Inspector's list of groups.
        designer.click("group");
        designer.click_text("Red 1");
        designer.click("Place units");
        designer.drag(on_screen(designer, 4000.0, 0.0), on_screen(designer, 4000.0, 2000.0));
        designer.click("Add objective");
        let told = [
            "Destroy Red truck 1. Primary.",
            "When Red 1 is in Zone 1: Control says \"\"",
            "Is to follow Route 1, engaging within 4000 m.",
        ];
        assert_eq!(sentences(designer), told);
        designer.save();
        designer.reopen(DUEL);
        assert_eq!(sentences(designer), told);
        designer.click_text("Timeline");
        designer.click("Preview");
        designer.wait_for_text("Trigger 1 fires");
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
        designer.click_text("Story");
        place_zone(designer);
        designer.click("Add trigger");
        delete();
        designer.wait_for_text("has been deleted");
        designer.send(|| Message::UndoCurrentSceneCommand);
        assert!(sentences(designer)[0].contains("Zone 1"));
        delete();
        designer.save();
        designer.reopen(DUEL);
        (0..3).for_each(|_| place_zone(designer));
        assert!(sentences(designer)[0].contains("(deleted)"));
    });
}

#[test]
fn a_dragged_runway_levels_the_ground_under_it_and_undo_gives_the_ground_back() {
    in_editor(|designer| {
        let before = designer.ground();
        designer.click("Runway");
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
