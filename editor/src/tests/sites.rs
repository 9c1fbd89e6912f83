use super::{
    driver::Designer,
    editor_process::in_editor,
    missions::{DUEL, on_screen},
};
use crate::{terrain, workspace};
use boresight::authoring::{Vec3, nodes_with};
use boresight_sim::{generate::Heights, story::Site, world::BuildingKind};
use fyroxed_base::Message;
use std::fs;

fn place(designer: &Designer, button: &'static str, [from, to]: [(f64, f64); 2]) {
    designer.build(button);
    designer.drag(on_screen(designer, from.0, from.1), on_screen(designer, to.0, to.1));
}

fn site_count(designer: &Designer) -> usize {
    designer.read(|editor| nodes_with::<Site>(&workspace::scene(editor).unwrap().graph).count())
}

#[test]
fn each_kind_of_site_is_one_drag_and_one_undo_and_is_the_same_after_saving() {
    in_editor(|designer| {
        // A plain with the sea to the south, and a valley that falls to it.
        let height_m = |x: f64, z: f64| {
            let (x, z) = (30_000.0 * (x - 0.5), 30_000.0 * (z - 0.5));
            (0.05 * (z + 8000.0)).min(150.0).min(100.0 + 0.01 * z + 0.05 * (x - 9000.0).abs())
        };
        designer.act(move |editor| {
            _ = terrain::place_terrain(editor, &Heights::from_fn(30_000.0, 257, height_m).into())
        });
        let drags = [
            ("Town", [(0.0, 0.0), (700.0, 0.0)]),
            ("Village", [(3000.0, 3000.0); 2]),
            ("Forest", [(-8000.0, 5000.0), (-6000.0, 5000.0)]),
            ("Clearing", [(-8000.0, 5000.0); 2]),
            ("Road", [(-5000.0, -2000.0), (4000.0, 1000.0)]),
            ("Airbase", [(-9000.0, -3000.0), (-9000.0, 0.0)]),
            ("Harbour", [(-400.0, -7900.0), (400.0, -7900.0)]),
            ("Factory", [(3000.0, -4000.0); 2]),
            ("Power Line", [(-4000.0, 7000.0), (4000.0, 7000.0)]),
            ("Dam", [(7500.0, -1000.0), (10_500.0, -1000.0)]),
        ];
        for (count, (button, ends)) in (1..).zip(drags) {
            let before = designer.ground();
            place(designer, button, ends);
            designer.send(|| Message::UndoCurrentSceneCommand);
            assert!(designer.ground() == before, "{button}");
            designer.send(|| Message::RedoCurrentSceneCommand);
            assert!(site_count(designer) == count && designer.ground() != before, "{button}");
        }
        designer.show_tab("Problems");
        designer.wait_for_text("No problems.");
        let ground = designer.ground();
        let kinds = [
            BuildingKind::Flats,
            BuildingKind::Hangar,
            BuildingKind::Crane,
            BuildingKind::Chimney,
            BuildingKind::Pylon,
        ];
        assert!(kinds.iter().all(|kind| ground.works.buildings.iter().any(|one| one.kind == *kind)));
        assert!(ground.works.roads.len() == 1 && ground.is_water(Vec3::new(9000.0, 0.0, 0.0)));
        designer.save();
        designer.reopen(DUEL);
        // A node's turn comes back from the file with other last bits.
        let reopened = designer.ground();
        assert_eq!(reopened.works.buildings.len(), ground.works.buildings.len());
        for (one, other) in reopened.works.buildings.iter().zip(&*ground.works.buildings) {
            assert!((one.foot - other.foot).norm() < 0.1, "{one:?} was {other:?}");
        }
    });
}

#[test]
fn a_fine_map_is_shared_and_the_missions_on_it_stay_small_as_they_are_built_on() {
    const FILES: [&str; 2] = ["data/missions/first.rgs", "data/missions/second.rgs"];
    in_editor(|designer| {
        designer.click("New mission");
        designer.fill_in("Mission name", "First");
        designer.click("Cells");
        designer.click_text("1024");
        designer.click("Create");
        designer.wait_for_scene(FILES[0]);
        let first = designer.ground();
        assert_eq!(first.points.x, 1025);

        designer.click("New mission");
        designer.fill_in("Mission name", "Second");
        designer.click("Map");
        designer.click_text("Shared: first");
        designer.click("Create");
        designer.wait_for_scene(FILES[1]);
        assert!(designer.ground() == first);
        place(designer, "Runway", [(4000.0, 6000.0), (4000.0, 8000.0)]);
        designer.act(|editor| {
            let scene = workspace::game_scene(editor).unwrap().scene;
            let graph = &mut editor.engine.scenes[scene].graph;
            let terrain = terrain::terrain_in(graph).unwrap();
            graph[terrain].local_transform_mut().offset([0.0, 5.0, 0.0].into());
        });
        designer.wait_for_text("No problems.");
        designer.save();
        assert!(FILES.iter().all(|file| fs::metadata(file).unwrap().len() < 50_000));

        // A mission's own map and a shared one take each other's place.
        designer.reopen(DUEL);
        let own = designer.ground();
        designer.build("Terrain");
        designer.click("Rivers");
        designer.click("Create");
        assert!(designer.ground() == first);
        designer.send(|| Message::UndoCurrentSceneCommand);
        assert!(designer.ground() == own);
        designer.send(|| Message::RedoCurrentSceneCommand);
        designer.save();
        assert!(fs::metadata(DUEL).unwrap().len() < 50_000);
        designer.act(|editor| {
            _ = terrain::place_terrain(editor, &Heights::from_fn(9000.0, 65, |_, _| 50.0).into())
        });
        designer.save();
        designer.reopen(DUEL);
        assert_eq!(designer.ground().height_m(Vec3::zeros()), 50.0);
    });
}
