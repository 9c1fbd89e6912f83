//! Paint, the warnings about nodes, and prefabs that change under an open mission.

use super::{
    driver::Designer,
    editor_process::in_editor,
    missions::DUEL,
    model_file::{as_glb, textured_square},
};
use crate::{terrain, workspace};
use boresight::authoring::{Plane, Spawn, Vec3, nodes_with};
use boresight_sim::{generate::Heights, scripts::custom::Watchtower};
use fyrox::{
    core::pool::Handle,
    scene::{base::BaseBuilder, decal::DecalBuilder},
};
use fyroxed_base::{Message, scene::commands::graph::AddNodeCommand};
use std::fs;

/// How many pixels are painted in each of the terrain's layers.
fn painted(designer: &Designer) -> Vec<usize> {
    designer.read(|editor| {
        let graph = &workspace::scene(editor).unwrap().graph;
        let masks = &graph[terrain::terrain_in(graph).unwrap()].as_terrain().chunks_ref()[0].layer_masks;
        masks.iter().map(|mask| mask.data_ref().data().iter().filter(|pixel| **pixel > 0).count()).collect()
    })
}

#[test]
fn a_painted_road_is_saved_and_leaves_the_heights_alone() {
    in_editor(|designer| {
        let ground = designer.ground();
        designer.build("Paint");
        designer.build("Paint");
        assert_eq!(painted(designer), [0]);
        designer.drag(designer.place_in("Overlay", [0.45, 0.5]), designer.place_in("Overlay", [0.55, 0.5]));
        designer.wait_for("paint", || painted(designer)[0] > 100);
        designer.wait_for("the stroke's end", || {
            designer.read(|editor| editor.scenes.current_scene_entry_ref().has_unsaved_changes)
        });
        let stroke = painted(designer);
        designer.save();
        designer.reopen(DUEL);
        assert!(painted(designer) == stroke && designer.ground() == ground);
        assert!(!fs::read_to_string(DUEL).unwrap().contains("Scene renderer"));
    });
}

#[test]
fn a_node_that_play_would_leave_out_is_a_problem_at_once() {
    in_editor(|designer| {
        designer.act(|editor| {
            let decal = DecalBuilder::new(BaseBuilder::new().with_name("Stain")).build_node();
            editor.message_sender.do_command(AddNodeCommand::new(decal, Handle::NONE, false));
        });
        designer.wait_for_text("Stain: a decal is not drawn");
        designer.send(|| Message::UndoCurrentSceneCommand);
        designer.wait_for_text("No problems.");
    });
}

#[test]
fn a_placed_prefab_follows_its_file_while_the_mission_is_open() {
    in_editor(|designer| {
        const PREFAB: &str = "data/prefabs/bomber.rgs";
        let speed_mps = || {
            designer.read(|editor| {
                nodes_with::<Plane>(&workspace::scene(editor).unwrap().graph).next().unwrap().2.speed_mps
            })
        };
        designer.place_prefab(PREFAB, Vec3::y() * 4000.0);
        assert_eq!(speed_mps(), 220.0);
        fs::write(
            PREFAB,
            fs::read_to_string(PREFAB).unwrap().replace("SpeedMps<f32:220>", "SpeedMps<f32:170>"),
        )
        .unwrap();
        designer.wait_for("the prefab's speed", || {
            std::thread::sleep(std::time::Duration::from_millis(10));
            // The editor does this only in a window.
            designer.act(|editor| editor.engine.resource_manager.state().process_filesystem_events());
            speed_mps() == 170.0
        });
    });
}

#[test]
fn a_designers_script_keeps_its_link_to_a_plain_node_and_a_new_map_keeps_the_paint() {
    in_editor(|designer| {
        let terrain =
            designer.read(|editor| terrain::terrain_in(&workspace::scene(editor).unwrap().graph).unwrap());
        designer.edit(move |edit| {
            _ = edit.add_and_select(
                "Tower",
                Watchtower { head: terrain, ..Watchtower::default() },
                (Vec3::zeros(), Vec3::z()),
            )
        });
        designer.build("Paint");
        designer.act(|editor| {
            _ = terrain::place_terrain(editor, &Heights::from_fn(30_000.0, 65, |_, _| 50.0).into())
        });
        designer.save();
        designer.reopen(DUEL);
        let head = designer.read(|editor| {
            nodes_with::<Watchtower>(&workspace::scene(editor).unwrap().graph).next().unwrap().2.head
        });
        assert_eq!((head, painted(designer)), (terrain, vec![0]));
    });
}

#[test]
fn what_a_flights_model_lacks_is_a_problem() {
    in_editor(|designer| {
        fs::write("data/models/bomber.glb", as_glb(&textured_square("lost.png"))).unwrap();
        let mut flight = Spawn::default();
        flight.aircraft.0 = "bomber".into();
        designer.edit(move |edit| {
            _ = edit.add_and_select("Blue", flight.clone(), (Vec3::y() * 5000.0, Vec3::z()))
        });
        designer.wait_for_text("lost.png");
    });
}
