//! Import model, from a file elsewhere to something that flies or stands in a mission.

use super::{driver::Designer, editor_process::in_editor, model_file::*};
use boresight::authoring::{DataFolder, Library, Vec3};
use boresight_sim::scene::{ModelFile, read_model_file};
use fyrox::{core::algebra::Vector2, graph::SceneGraph};
use std::fs;

/// Its long side is along X: 8 units, by 2 high and 4 deep.
fn choose_model(designer: &Designer) {
    let mut model = textured_square("../maps/old%20skin.png");
    model["nodes"] = serde_json::json!([{"mesh": 0, "scale": [4, 1, 1], "translation": [10, 0, 2]}, {"mesh": 0, "scale": [4, 1, 1], "translation": [10, 0, -2]}]);
    for (file, bytes) in
        [("downloads/ships/My Ship.glb", as_glb(&model)), ("downloads/maps/old skin.png", picture())]
    {
        boresight::authoring::write_atomically(file.as_ref(), &bytes).unwrap();
    }
    designer.build("Import model");
    designer.fill_in("Model file", "\"downloads/ships/My Ship.glb\"");
    designer.wait_for_text("4.0 m long, 8.0 m wide and 2.0 m high");
}

fn choose(designer: &Designer, list: &'static str, item: &'static str) {
    designer.click(list);
    designer.click_text(item);
}

#[test]
fn a_model_becomes_an_aircraft_with_its_textures_and_its_points_where_they_were_dragged() {
    in_editor(|designer| {
        choose_model(designer);
        choose(designer, "Forward", "+X");
        designer.fill_in("Model size", "20");
        designer.wait_for_text("20.0 m long, 10.0 m wide and 5.0 m high");

        // From above, the model's 20 m are 78% of a cell's 280 pixels. The template's hardpoints are at its wing tips.
        let (middle, scale) = (designer.place_in("Model views", [1.0 / 6.0, 0.275]), 0.78 * 280.0 / 20.0);
        let tip = middle + Vector2::new(5.0, 3.2) * scale;
        designer.drag(tip, middle + Vector2::new(3.0, -4.0) * scale);
        designer.click("Import");
        designer.wait_for_text("It is called my-ship.");
        designer.click("OK");

        let data = DataFolder::find(None).unwrap();
        let stats = Library::load(&data).unwrap().aircraft("my-ship").unwrap().clone();
        let [left, right] = stats.missiles.as_ref().unwrap().hardpoints_m[..] else { panic!() };
        assert!(
            (right.0 - 3.0).abs() < 0.1 && left.0 == -right.0 && left.2 == right.2 && right.2 > 4.0,
            "{left:?} {right:?}"
        );
        let copy = data.path().join("models/my-ship.glb");
        assert_eq!(
            fs::read(&ModelFile::parse(&fs::read(&copy).unwrap()).unwrap().files_beside(&copy)[0]).unwrap(),
            picture()
        );
        fs::remove_dir_all("downloads").unwrap();
        assert!(read_model_file(&copy).is_ok());

        designer.show_tab("Mission");
        designer.in_outline("+ flight", &["my-ship"]);
        let place = designer.place_in("Overlay", [0.4, 0.5]);
        designer.drag(place, place);
        assert!(designer.seats().iter().any(|seat| seat.aircraft == "my-ship"));
        designer.wait_for_text("No problems.");
    });
}

#[test]
fn a_model_becomes_a_solid_obstacle_and_no_file_is_ever_replaced() {
    in_editor(|designer| {
        choose_model(designer);
        choose(designer, "Make", "Obstacle");
        choose(designer, "Template", "One box");
        designer.fill_in("Model size", "800");
        let before = fs::read("data/models/tower.glb").unwrap();
        designer.fill_in("Model name", "Tower");
        designer.click("Import");

        designer.wait_for_text("exists already");
        assert_eq!(fs::read("data/models/tower.glb").unwrap(), before);

        designer.fill_in("Model name", "Depot");
        designer.click("Import");
        designer.click("OK");
        designer.build("Place obstacle");
        let place = designer.place_in("Overlay", [0.4, 0.5]);
        designer.drag(place, place);
        designer.save();
        designer.reopen(super::missions::DUEL);
        let foot: Vec3 = designer.read(|editor| {
            let graph = &crate::workspace::scene(editor).unwrap().graph;
            graph.find_by_name_from_root("depot").unwrap().1.global_position().cast()
        });
        let share = designer.ground().first_hit(foot + Vec3::y() * 1000.0, foot).unwrap();
        assert!((share - 0.8).abs() < 0.01, "its roof is {} m up", 1000.0 * (1.0 - share));
    });
}

#[test]
fn a_model_that_cannot_be_read_is_refused_with_its_cause() {
    in_editor(|designer| {
        let mut model = square();
        model["extensionsRequired"] = serde_json::json!(["KHR_draco_mesh_compression"]);
        fs::write("small.gltf", model.to_string()).unwrap();
        designer.build("Import model");
        designer.click("Browse");
        designer.choose_file("Choose a model", "small.gltf");
        designer.wait_for_text("Draco");
        designer.click("Import");
        assert!(
            !fs::exists("data/models/small.gltf").unwrap() && designer.place_of_text("file first").is_some()
        );
    });
}
