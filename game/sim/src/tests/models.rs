//! glTF files as exporters write them. What is expected comes from the glTF 2.0 specification.

use crate::{
    scene::{ALPHA_CUTOFF, IS_BLENDED, ModelFile, model_warnings, new_engine, read_model_file},
    testing::{Scratch, fuzz, model_file::*},
};
use base64::prelude::*;
use fyrox::{
    asset::loader::ResourceLoadersContainer,
    core::{
        algebra::{Matrix4, Vector3},
        futures::executor::block_on,
    },
    graph::SceneGraph,
    material::Material,
    resource::{gltf::GltfLoader, model::Model},
    scene::{
        animation::{AnimationPlayer, AnimationPoseExt},
        light::spot::SpotLight,
        mesh::buffer::{VertexAttributeUsage as Usage, VertexReadTrait},
        node::Node,
    },
};
use serde_json::{Value, json};
use std::{f32::consts::FRAC_1_SQRT_2, fs};

fn read_with(name: &str, bytes: &[u8], beside: &[(&str, &[u8])]) -> Result<Model, String> {
    let folder = tempfile::tempdir().unwrap();
    for (file, bytes) in beside.iter().chain([&(name, bytes)]) {
        crate::files::write_atomically(&folder.path().join(file), bytes).unwrap();
    }
    read_model_file(&folder.path().join(name)).map_err(|fault| fault.cause)
}

fn read(model: &Value) -> Result<Model, String> {
    read_with("m.gltf", model.to_string().as_bytes(), &[])
}

fn node<'a>(model: &'a Model, name: &str) -> &'a Node {
    model.get_scene().graph.find_by_name_from_root(name).expect(name).1
}

/// One attribute of each corner of a node's triangles, to three decimals.
fn corners(model: &Model, name: &str, usage: Usage) -> Vec<[f32; 3]> {
    let data = node(model, name).as_mesh().surfaces()[0].data();
    let data = data.data_ref();
    let value = |index: u32| {
        let vertex = data.vertex_buffer.get(index as usize).unwrap();
        let value = match usage {
            Usage::TexCoord0 => vertex.read_2_f32(usage).unwrap().push(0.0),
            Usage::Color => vertex.read_4_u8(usage).unwrap().xyz().cast(),
            _ => vertex.read_3_f32(usage).unwrap(),
        };
        value.map(|part| (part * 1000.0).round() / 1000.0).into()
    };
    data.geometry_buffer.iter().flat_map(|triangle| triangle.0).map(value).collect()
}

fn material(model: &Model) -> Material {
    node(model, "wall").as_mesh().surfaces()[0].material().data_ref().clone()
}

fn warnings(model: &Model) -> String {
    model.get_scene().graph.linear_iter().flat_map(model_warnings).cloned().collect()
}

#[test]
fn a_mesh_with_no_material_or_normals_is_there_and_flat_shaded() {
    let model = read(&square()).unwrap();
    assert_eq!(corners(&model, "wall", Usage::Normal), [[0.0, 0.0, 1.0]; 6]);
    assert_eq!(warnings(&model), "");
}

#[test]
fn every_triangle_of_a_strip_faces_the_same_way() {
    let mut file = square();
    let indices = add_accessor(&mut file, "SCALAR", 5121, 4, &[0, 1, 3, 2]);
    file["meshes"][0]["primitives"][0] =
        json!({"mode": 5, "indices": indices, "attributes": {"POSITION": 0}});
    assert_eq!(corners(&read(&file).unwrap(), "wall", Usage::Normal), [[0.0, 0.0, 1.0]; 6]);
}

#[test]
fn shared_and_shuffled_meshes_stay_with_their_nodes() {
    let mut file = square();
    let triangle = add_floats(&mut file, "VEC3", &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0]);
    file["meshes"]
        .as_array_mut()
        .unwrap()
        .push(json!({"primitives": [{"attributes": {"POSITION": triangle}}]}));
    file["nodes"] = json!([{"name": "a", "mesh": 1}, {}, {"name": "b", "mesh": 1}, {"name": "c", "mesh": 0}]);
    let model = read(&file).unwrap();
    assert_eq!(["a", "b", "c"].map(|name| corners(&model, name, Usage::Position).len()), [3, 3, 6]);
}

#[test]
fn an_image_is_found_in_a_file_with_an_escaped_name_in_base64_and_in_a_buffer() {
    let inline = textured_square(&format!("data:image/png;base64,{}", BASE64_STANDARD.encode(picture())));
    let mut in_buffer = textured_square("");
    let view = add_accessor(&mut in_buffer, "SCALAR", 5121, 1, &picture());
    in_buffer["images"] = json!([{"bufferView": view}]);
    for file in
        [textured_square("My%20Maps/m%C3%BCr.png"), textured_square("My Maps\\mür.png"), inline, in_buffer]
    {
        let marked = format!("\u{feff}{file:#}").replace('\n', "\r\n");
        for (name, bytes) in [("m.gltf", marked.into_bytes()), ("m.GLB", as_glb(&file))] {
            let model = read_with(name, &bytes, &[("My Maps/mür.png", &picture())]).unwrap();
            assert_eq!(
                material(&model).texture("diffuseTexture").unwrap().data_ref().data()[..4],
                [255, 0, 255, 255]
            );
        }
    }
}

#[test]
fn a_buffer_can_be_a_file_and_is_named_if_that_is_missing_or_short() {
    let mut file = square();
    let inline = file["buffers"][0]["uri"].take();
    let bytes = BASE64_STANDARD.decode(inline.as_str().unwrap().split_once(',').unwrap().1).unwrap();
    file["buffers"][0]["uri"] = "a%20b.bin".into();
    let with = |beside| read_with("m.gltf", file.to_string().as_bytes(), beside);
    assert_eq!(corners(&with(&[("a b.bin", &bytes)]).unwrap(), "wall", Usage::Position).len(), 6);
    assert!(read(&file).unwrap_err().contains("a b.bin"));
    let short = read_with("m.gltf", file.to_string().as_bytes(), &[("a b.bin", &bytes[..20])]);
    assert!(short.unwrap_err().contains("20 of its 48 bytes"));
}

#[test]
fn a_missing_or_damaged_image_is_a_warning_that_names_it() {
    for beside in [&[][..], &[("wall.png", &b"torn"[..])]] {
        let model = read_with("m.glb", &as_glb(&textured_square("wall.png")), beside).unwrap();
        assert!(
            warnings(&model).contains("wall.png") && material(&model).texture("diffuseTexture").is_none()
        );
    }
}

#[test]
fn a_texture_transform_scales_then_turns_anticlockwise_then_shifts() {
    let mut file = textured_square("none.png");
    file["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"] = json!({"KHR_texture_transform": {"offset": [0, 1], "rotation": std::f32::consts::FRAC_PI_2, "scale": [0.5, 0.5]}});
    // The extension's own example: this shows the picture's lower left quarter.
    let places = corners(&read(&file).unwrap(), "wall", Usage::TexCoord0);
    assert_eq!(places[..3], [[0.5, 0.5, 0.0], [0.0, 0.5, 0.0], [0.5, 1.0, 0.0]]);
}

#[test]
fn vertex_colours_and_a_materials_modes_come_through() {
    let mut file = square();
    let colors = add_floats(
        &mut file,
        "VEC3",
        &[[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [0.0; 3]].concat(),
    );
    file["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] = colors.into();
    file["meshes"][0]["primitives"][0]["material"] = 0.into();
    assert_eq!(
        [("OPAQUE", 0.0, false), ("MASK", 0.3, false), ("BLEND", 0.0, true)].map(|(mode, cutoff, blends)| {
            file["materials"] = json!([{"alphaMode": mode, "alphaCutoff": 0.3}]);
            let material = material(&read(&file).unwrap());
            let property =
                |name| material.property_group_ref("properties").unwrap().property_ref(name).unwrap();
            (property(ALPHA_CUTOFF).as_float(), property(IS_BLENDED).as_bool())
                == (Some(cutoff), Some(blends))
        }),
        [true; 3]
    );
    assert_eq!(
        corners(&read(&file).unwrap(), "wall", Usage::Color)[..3],
        [[0.0, 255.0, 0.0], [0.0, 0.0, 255.0], [255.0, 0.0, 0.0]]
    );
}

#[test]
fn a_skinned_mesh_rests_where_its_joints_put_it_whatever_its_own_node_says() {
    let mut file = square();
    let joints = add_accessor(&mut file, "VEC4", 5121, 16, &[0; 16]);
    let weights = add_floats(&mut file, "VEC4", &[[1.0, 0.0, 0.0, 0.0]; 4].concat());
    let lowered = Matrix4::new_translation(&Vector3::new(0.0, -2.0, 0.0));
    let binds = add_floats(&mut file, "MAT4", lowered.as_slice());
    file["meshes"][0]["primitives"][0]["attributes"] =
        json!({"POSITION": 0, "JOINTS_0": joints, "WEIGHTS_0": weights});
    file["skins"] = json!([{"joints": [1], "inverseBindMatrices": binds}]);
    file["nodes"] = json!([{"name": "wall", "mesh": 0, "skin": 0, "translation": [50, 0, 0]}, {"translation": [0, 12, 0]}]);
    let model = read(&file).unwrap();
    let first = Vector3::from(corners(&model, "wall", Usage::Position)[0]);
    assert_eq!(node(&model, "wall").global_position() + first, Vector3::new(1.0, 9.0, 0.0));
}

#[test]
fn a_turn_between_two_keys_goes_at_an_even_rate() {
    let mut file = square();
    let input = add_floats(&mut file, "SCALAR", &[0.0, 4.0]);
    let output = add_floats(
        &mut file,
        "VEC4",
        &[0.0, 0.0, 0.0, 1.0, 0.0, -(80f32.to_radians().sin()), 0.0, -(80f32.to_radians().cos())],
    );
    file["animations"] = json!([{"channels": [{"sampler": 0, "target": {"node": 0, "path": "rotation"}}], "samplers": [{"input": input, "output": output}]}]);
    let model = read(&file).unwrap();
    let mut animation = node(&model, "AnimationPlayer")
        .cast::<AnimationPlayer>()
        .unwrap()
        .animations()
        .iter()
        .next()
        .unwrap()
        .clone();
    animation.set_time_position(1.0).tick(0.0);
    let mut scene = model.get_scene().clone_one_to_one().0;
    animation.pose().apply(&mut scene.graph);
    let turn = scene.graph[node(&model, "wall").handle()].local_transform().rotation().scaled_axis();
    assert!((turn.y.to_degrees() - 40.0).abs() < 0.2, "{turn}");
}

#[test]
fn a_spot_light_shines_along_its_nodes_minus_z() {
    let mut file = square();
    file["extensions"] =
        json!({"KHR_lights_punctual": {"lights": [{"type": "spot", "range": 70, "spot": {}}]}});
    file["nodes"][0]["extensions"] = json!({"KHR_lights_punctual": {"light": 0}});
    file["nodes"][0]["rotation"] = json!([0.0, FRAC_1_SQRT_2, 0.0, FRAC_1_SQRT_2]);
    let model = read(&file).unwrap();
    let light = node(&model, "Light").cast::<SpotLight>().unwrap();
    assert!(light.distance() == 70.0 && (-light.up_vector() + Vector3::x()).norm() < 1e-5);
}

#[test]
fn namesakes_are_told_apart_as_in_missions_that_are_saved_already() {
    let mut file = square();
    file["nodes"] = json!([
        {"name": "left", "children": [2]}, {"name": "right", "children": [3]}, {"name": "wheel"}, {"name": "wheel"},
        {"name": "arm", "children": [5]}, {"name": "arm"}, {"name": "bolt"}, {"name": "bolt", "mesh": 0},
    ]);
    let model = read(&file).unwrap();
    let names = Vec::from_iter(model.get_scene().graph.linear_iter().map(|node| node.name()));
    assert_eq!(
        names,
        ["m.gltf", "left", "right", "wheel+left", "wheel+right", "arm", "arm+1", "bolt", "bolt#2"]
    );
}

#[test]
fn nested_namesakes_have_the_names_that_the_engines_importer_gave_them() {
    let scratch = Scratch::new();
    let engine = new_engine(&scratch.data, Default::default()).unwrap();
    let resources = &engine.resource_manager;
    let mut loaders = ResourceLoadersContainer::new();
    loaders
        .set(GltfLoader { resource_manager: resources.clone(), default_import_options: Default::default() });
    *resources.state().loaders.lock() = loaders;
    for (outer, inner) in [("wheel", "tyre"), ("arm", "hand"), ("wing", "flap"), ("leg", "foot")] {
        let mut file = square();
        file["nodes"] = json!([
        {"name": "L", "children": [2]}, {"name": "R", "children": [3]}, {"name": outer, "children": [4]}, {"name": outer, "children": [5]}, {"name": inner}, {"name": inner},
        ]);
        let bare = json!({"asset": file["asset"], "nodes": file["nodes"]});
        fs::write(scratch.data.path().join(format!("{outer}.glb")), as_glb(&bare)).unwrap();
        let theirs = block_on(resources.request::<Model>(format!("data/{outer}.glb"))).unwrap();
        let names = |model: &Model| {
            Vec::from_iter(model.get_scene().graph.linear_iter().skip(1).map(|node| node.name_owned()))
        };
        assert_eq!(
            names(&read_with(&format!("{outer}.glb"), &as_glb(&file), &[]).unwrap()),
            names(&theirs.data_ref())
        );
    }
}

#[test]
fn a_small_file_cannot_ask_for_much_memory() {
    let mut file = textured_square("wall.png");
    let primitive = file["meshes"][0]["primitives"][0].clone();
    file["meshes"][0]["primitives"] = json!(vec![primitive; 300]);
    file["nodes"] = json!(vec![json!({"mesh": 0}); 900]);
    assert!(read(&file).unwrap_err().contains("270000 surfaces"));

    let mut file = square();
    (file["accessors"][0]["count"], file["skins"]) = (100_000.into(), json!([{"joints": [0]}]));
    file["nodes"] = json!(vec![json!({"mesh": 0, "skin": 0}); 900]);
    assert!(read(&file).unwrap_err().contains("vertices, and the limit"));
}

#[test]
fn an_address_can_lead_above_a_models_relative_path() {
    let files = |model: &str| {
        ModelFile::parse(textured_square("../a.png").to_string().as_bytes())
            .unwrap()
            .files_beside(model.as_ref())
    };
    assert_eq!(
        ["m.gltf", "../m.gltf", "x/y/m.gltf"].map(files),
        ["../a.png", "../../a.png", "x/a.png"].map(|path| [std::path::Path::new(path)])
    );
}

#[test]
fn only_the_default_scene_is_shown() {
    let mut file = square();
    file["nodes"] = json!([{"name": "draft", "mesh": 0}, {"name": "wall", "mesh": 0}]);
    (file["scenes"], file["scene"]) = (json!([{"nodes": [0]}, {"nodes": [1]}]), 1.into());
    assert_eq!(read(&file).unwrap().get_scene().graph.linear_iter().filter(|node| node.is_mesh()).count(), 1);
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    for (place, value, cause) in [
        ("/extensionsRequired", json!(["KHR_draco_mesh_compression"]), "Draco"),
        ("/asset/version", json!("1.0"), "glTF 1.0"),
        ("/nodes", json!([{"name": "a", "children": [1]}, {"children": [0]}]), "\"a\" is inside itself"),
        ("/nodes", json!([{"children": [2]}, {"children": [2]}, {}]), "two parents"),
        ("/nodes/0/mesh", json!(9), "nodes[0].mesh"),
        ("/accessors/0/count", json!(4_000_000_000u64), "the limit"),
        ("/accessors/0/type", json!("VEC2"), "wrong type for POSITION"),
        ("/accessors/0/count", json!(5), "outside its buffer"),
        ("/buffers/0/uri", json!("C:/Users/a.bin"), "relative paths"),
    ] {
        let mut file = square();
        file["extensionsRequired"] = json!([]);
        *file.pointer_mut(place).unwrap() = value;
        let refusal = read(&file).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn fuzzing_a_model() {
    let drone = fs::read(crate::testing::frozen().path().join("models/drone.glb")).unwrap();
    for good in [textured_square("wall.png").to_string().into_bytes(), drone] {
        fuzz(&good, |bytes| read_with("m.glb", bytes, &[]).is_ok());
    }
}
