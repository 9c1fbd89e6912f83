//! Files that the editor's own loader would lose, misread or die of.

use super::{driver::Designer, editor_process::in_editor, missions::DUEL};
use crate::{benchmark::story::add_story, workspace};
use boresight::authoring::{Mission, Vec3, nodes_with};
use fyrox::{core::futures::executor::block_on, graph::SceneGraph, resource::model::Model};
use fyroxed_base::Message;
use std::fs;

fn briefing(designer: &Designer) -> String {
    designer.read(|editor| {
        nodes_with::<Mission>(&workspace::scene(editor).unwrap().graph).next().unwrap().2.briefing.clone()
    })
}

#[test]
fn a_mission_that_a_backslash_damaged_opens_and_saves_and_opens_again() {
    in_editor(|designer| {
        let typed = briefing(designer) + "\\";
        fs::write(DUEL, fs::read_to_string(DUEL).unwrap().replace("its path.\">", "its path.\\\">")).unwrap();
        designer.reopen(DUEL);
        assert_eq!(briefing(designer), typed);
        designer.act(|editor| editor.scenes.current_scene_entry_mut().has_unsaved_changes = true);
        designer.save();
        designer.reopen(DUEL);
        assert!(briefing(designer) == typed && !fs::read_to_string(DUEL).unwrap().contains("\\\">"));
        designer.wait_for_text("No problems.");
    });
}

#[test]
fn a_scene_whose_nodes_form_a_loop_is_refused_and_opens_once_it_is_mended() {
    in_editor(|designer| {
        const OTHER: &str = "data/missions/other.rgs";
        let (whole, looped) = (
            fs::read_to_string(DUEL).unwrap(),
            "Children[Length<u32:1>]{Item0[Index<u32:0>Generation<u32:1>]{}}",
        );
        fs::write(OTHER, whole.replacen("Children[Length<u32:0>]{}", looped, 1)).unwrap();
        designer.send(|| Message::LoadScene(OTHER.into()));
        designer.wait_for_text("form a loop");
        designer.click("OK");
        fs::write(OTHER, whole.replace('\n', "\r\n")).unwrap();
        designer.send(|| Message::LoadScene(OTHER.into()));
        designer.wait_for_scene(OTHER);
    });
}

#[test]
fn a_long_story_is_listed_a_page_at_a_time() {
    in_editor(|designer| {
        designer.act(|editor| {
            let (scene, content) =
                workspace::game_scene(editor).map(|scene| (scene.scene, scene.scene_content_root)).unwrap();
            let graph = &mut editor.engine.scenes[scene].graph;
            let (root, old) = (graph.get_root(), graph[graph.get_root()].children().len());
            add_story(graph, 200);
            let added = graph[root].children()[old..].to_vec();
            added.into_iter().for_each(|node| graph.link_nodes(node, content));
            editor.message_sender.send(Message::ForceSync);
        });
        designer.wait_for_text("No problems.");
        designer.show_tab("Triggers");
        designer.click_text("Showing 1 to 100 of 150. Click here for the next.");
        designer.wait_for_text("Showing 101 to 150 of 150");
        let first = designer.place_of_text("Group Flight 0:").unwrap();
        designer.drag(first, first);
        let name = designer.read(|editor| {
            workspace::scene(editor).unwrap().graph[workspace::selected(editor)[0]].name_owned()
        });
        assert_eq!(name, "Flight 0");
    });
}

#[test]
fn an_elevation_tile_keeps_its_metres_and_asks_how_to_read_it() {
    in_editor(|designer| {
        // A basin 50 m below the sea, with a low rim in the north.
        fs::write(
            "N00E007.hgt",
            Vec::from_iter(
                (0..513 * 513).flat_map(|index| if index < 513 * 9 { 7i16 } else { -50 }.to_be_bytes()),
            ),
        )
        .unwrap();
        designer.build("Terrain");
        designer.click("Import a height map");
        designer.choose_file("Import a height map", "N00E007.hgt");
        designer.wait_for_text("down to -50 m, became sea");
        designer.click("Read as");
        designer.click_text("Metres, lifted");
        designer.wait_for_text("lifted by 51 m");
        designer.click("Create");
        let heights = [0.0, 55_000.0].map(|north_m| designer.ground().height_m(Vec3::z() * north_m).round());
        let is_inland = designer.read(|editor| {
            nodes_with::<Mission>(&workspace::scene(editor).unwrap().graph).next().unwrap().2.inland
        });
        assert_eq!((heights, is_inland), ([1.0, 58.0], true));
    });
}

#[test]
fn a_prefab_that_would_hold_itself_is_not_saved_and_one_that_does_hangs_nothing() {
    in_editor(|designer| {
        const TOWER: &str = "data/prefabs/obstacles/tower.rgs";
        let whole = fs::read(TOWER).unwrap();
        designer.reopen(TOWER);
        designer.place_prefab(TOWER, Vec3::zeros());
        designer.save();
        designer.wait_for_text("its prefabs form a loop");
        assert!(fs::read(TOWER).unwrap() == whole);

        const SHUTTLE: &str = "data/prefabs/shuttle.rgs";
        let id = |file: &str| {
            fs::read_to_string(format!("{file}.meta")).unwrap().split('"').nth(1).unwrap().to_owned()
        };
        fs::write(
            SHUTTLE,
            fs::read_to_string(SHUTTLE).unwrap().replace(&id("data/models/shuttle.glb"), &id(SHUTTLE)),
        )
        .unwrap();
        let refusal = designer.read(|editor| {
            block_on(editor.engine.resource_manager.request::<Model>(SHUTTLE)).err().unwrap().to_string()
        });
        assert!(refusal.contains("its prefabs form a loop"), "{refusal}");
    });
}
