use super::{driver::Designer, editor_process::in_editor};
use crate::{terrain::terrain_in, workspace};
use boresight::authoring::{DataFolder, Library, SceneFile, Seat, Team, Tracer, Vec3, heading_deg};
use boresight_sim::scene::{empty_scene, save_scene};
use fyrox::{
    core::{algebra::Vector2, futures::executor::block_on},
    resource::model::{Model, ModelResourceExtension},
};
use fyrox_ui::message::KeyCode;
use fyroxed_base::{Message, Mode};
use std::{fs, sync::Arc};

pub const DUEL: &str = "data/missions/duel.rgs";

/// Where the ground at these world coordinates appears on the screen.
pub fn on_screen(designer: &Designer, x: f64, z: f64) -> Vector2<f32> {
    designer.on_screen(Vec3::new(x, designer.ground().height_m(Vec3::new(x, 0.0, z)), z))
}

/// Names and places to the metre. The editor works a transform out afresh whenever it adds a node.
fn starts(seats: &[Seat]) -> Vec<(String, Vec3)> {
    seats.iter().map(|seat| (seat.name.clone(), seat.position.map(f64::round))).collect()
}

#[test]
fn a_mission_is_made_changed_undone_redone_saved_reopened_and_flown() {
    const FILE: &str = "data/missions/night-raid.rgs";
    in_editor(|designer| {
        designer.click("New mission");
        designer.fill_in("Mission name", "Night \"Raid\"");
        designer.fill_in("Seed", "5");
        designer.click("Create");
        designer.wait_for_scene(FILE);
        designer.wait_for_text("No problems.");
        let duel = designer.seats();

        designer.in_outline("+ flight", &["fighter"]);
        let from = on_screen(designer, 3000.0, 2000.0);
        designer.drag(from, from + Vector2::x() * 80.0);
        let placed = designer.seats();
        let leader = &placed[2];
        assert_eq!((placed.len(), leader.team), (4, Team::Red));
        assert!((leader.position.xz() - Vector2::new(3000.0, 2000.0)).norm() < 20.0, "{leader:?}");
        assert!((designer.ground().clearance_m(leader.position) - 1500.0).abs() < 1.0);
        assert!((heading_deg(leader.direction) - 90.0).abs() < 1.0);

        designer.send(|| Message::UndoCurrentSceneCommand);
        assert_eq!(designer.seats(), duel);
        designer.send(|| Message::RedoCurrentSceneCommand);
        assert_eq!(starts(&designer.seats()), starts(&placed));
        designer.save();
        designer.reopen(FILE);
        assert_eq!(starts(&designer.seats()), starts(&placed));

        let data = DataFolder::find(None).unwrap();
        let (library, file) =
            (Arc::new(Library::load(&data).unwrap()), SceneFile::read(FILE.as_ref()).unwrap());
        let trace = Tracer::new(&data).unwrap().trace(&file, &library, None, 1, 600.0).unwrap();
        assert_eq!(trace.tracks.iter().filter(|track| track.name.is_some()).count(), 4);
        assert!((trace.tracks[2].points[0].1 - leader.position).norm() < 5.0);
        designer.click("Preview");
        designer.wait_for_text(&format!("after {:.0} s, with seed 1", trace.seconds));
    });
}

#[test]
fn a_new_mission_never_replaces_one_and_a_new_map_undoes() {
    in_editor(|designer| {
        let (file, ground) = (fs::read(DUEL).unwrap(), designer.ground());
        designer.click("New mission");
        designer.fill_in("Mission name", "Duel");
        designer.click("Create");
        designer.wait_for_text("exists already");
        designer.click("Cancel");
        assert!(fs::read(DUEL).unwrap() == file);

        designer.build("Terrain");
        designer.fill_in("Size (km)", "12");
        designer.click("Create");
        let small = designer.ground();
        let land_at =
            |x: f64| (-20..20).any(|z| small.height_m(Vec3::new(x, 0.0, 200.0 * f64::from(z))) > 0.0);
        assert_eq!([-7000.0, -2000.0, 2000.0, 7000.0].map(land_at), [false, true, true, false]);
        designer.press_with_ctrl(KeyCode::KeyZ);
        assert!(designer.ground() == ground);
        designer.send(|| Message::RedoCurrentSceneCommand);
        assert!(designer.ground() == small);
    });
}

fn sculpt_save_and_reopen(designer: &Designer, file: &'static str) {
    let (spot, before) = (Vec3::new(-2000.0, 0.0, 1000.0), designer.ground());
    designer.build("Sculpt");
    let from = on_screen(designer, spot.x, spot.z);
    designer.drag(from, from + Vector2::x() * 4.0);
    designer.wait_for("the stroke", || designer.ground().height_m(spot) > before.height_m(spot) + 100.0);
    designer.wait_for("its end", || {
        designer.read(|editor| editor.scenes.current_scene_entry_ref().has_unsaved_changes)
    });
    let sculpted = designer.ground();
    designer.save();
    designer.reopen(file);
    assert!(designer.ground() == sculpted);
}

#[test]
fn a_brush_stroke_lands_under_the_cursor_and_is_saved() {
    in_editor(|designer| sculpt_save_and_reopen(designer, DUEL));
}

#[test]
fn a_brush_stroke_on_a_map_from_a_prefab_is_saved() {
    const FILE: &str = "data/missions/shared.rgs";
    in_editor(|designer| {
        designer.act(|editor| {
            let mut scene = empty_scene();
            block_on(editor.engine.resource_manager.request::<Model>(DUEL)).unwrap().instantiate(&mut scene);
            assert!(terrain_in(&scene.graph).is_some());
            save_scene(&mut scene, FILE.as_ref()).unwrap();
        });
        designer.reopen(FILE);
        sculpt_save_and_reopen(designer, FILE);
    });
}

#[test]
fn an_error_is_listed_selects_its_node_and_blocks_play() {
    in_editor(|designer| {
        let red = designer.seats()[1].node;
        designer.act(move |editor| {
            let scene = workspace::game_scene(editor).unwrap().scene;
            editor.engine.scenes[scene].graph[red].set_position_xyz(0.0, -40.0, 0.0);
        });
        let problem = designer.place_of_text("error: Red").unwrap();
        designer.drag(problem, problem);
        assert_eq!(designer.read(|editor| workspace::selected(editor).to_vec()), [red]);
        designer.send(|| Message::SwitchToBuildMode { play_after_build: true });
        designer.wait_for_text("Mend the errors");
        assert!(designer.read(|editor| matches!(editor.mode, Mode::Edit)));
    });
}

#[test]
fn the_first_height_map_imported_becomes_the_ground() {
    in_editor(|designer| {
        let plateau = (0..64 * 64).flat_map(|index| u16::from(index > 0).to_le_bytes());
        fs::write("plateau.raw", Vec::from_iter(plateau)).unwrap();
        designer.build("Terrain");
        designer.click("Import a height map");
        designer.choose_file("Import a height map", "plateau.raw");
        designer.fill_in("Peak (m)", "300");
        designer.click("Create");
        assert!(
            [-9000.0, 0.0, 7000.0]
                .iter()
                .all(|x| (designer.ground().height_m(Vec3::new(*x, 0.0, 0.0)) - 300.0).abs() < 0.1)
        );
    });
}

#[test]
fn a_runway_cannot_be_placed_in_an_aircrafts_prefab() {
    in_editor(|designer| {
        designer.reopen("data/prefabs/fighter.rgs");
        designer.wait_for_text("This scene is no mission");
        designer.build("Runway");
        designer.wait_for_text("That goes in a scene that has a Mission node");
    });
}

#[test]
fn a_placed_tower_is_solid_where_it_was_put_through_undo_redo_and_saving() {
    in_editor(|designer| {
        let (x, z) = (3000.0, -5000.0);
        let middle = Vec3::new(x, designer.ground().height_m(Vec3::new(x, 0.0, z)) + 205.0, z);
        let is_solid =
            || designer.ground().first_hit(middle - Vec3::x() * 60.0, middle + Vec3::x() * 60.0).is_some();
        designer.build("Place obstacle");
        let from = on_screen(designer, x, z);
        designer.drag(from, from + Vector2::x() * 30.0);
        assert!(is_solid());
        designer.send(|| Message::UndoCurrentSceneCommand);
        assert!(!is_solid());
        designer.send(|| Message::RedoCurrentSceneCommand);
        designer.save();
        designer.reopen(DUEL);
        assert!(is_solid());
    });
}
