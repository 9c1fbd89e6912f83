//! Small glTF files. The tests of each package take this file in.

use base64::prelude::*;
use serde_json::{Value, json};

/// A PNG of two magenta pixels. The left one is solid, and the right one clear.
pub fn picture() -> Vec<u8> {
    BASE64_STANDARD.decode("iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAYAAAD0In+KAAAAEElEQVR4nGP4z/D/PxAzAAAY8AT893fhRQAAAABJRU5ErkJggg==").unwrap()
}

/// Gives `model` an accessor of floats of this `kind`, in a base64 buffer of its own.
pub fn add_floats(model: &mut Value, kind: &str, numbers: &[f32]) -> usize {
    let bytes = Vec::from_iter(numbers.iter().flat_map(|number| number.to_le_bytes()));
    add_accessor(model, kind, 5126, numbers.len(), &bytes)
}

/// The same for `count` numbers of any of OpenGL's types.
pub fn add_accessor(model: &mut Value, kind: &str, number_type: u32, count: usize, bytes: &[u8]) -> usize {
    let width = match kind {
        "SCALAR" => 1,
        "MAT4" => 16,
        vector => vector[3..].parse().unwrap(),
    };
    let index = model["accessors"].as_array().unwrap().len();
    let address = format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(bytes));
    let (low, high) = (vec![-99; width], vec![99; width]);
    for (list, item) in [
        ("buffers", json!({"uri": address, "byteLength": bytes.len()})),
        ("bufferViews", json!({"buffer": index, "byteLength": bytes.len()})),
        (
            "accessors",
            json!({"bufferView": index, "componentType": number_type, "type": kind, "count": count / width, "min": low, "max": high}),
        ),
    ] {
        model[list].as_array_mut().unwrap().push(item);
    }
    index
}

/// One node, `wall`, with a square 2 m wide that faces +Z. It has texture coordinates, and no normals or material.
pub fn square() -> Value {
    let mut model = json!({
        "asset": {"version": "2.0"}, "buffers": [], "bufferViews": [], "accessors": [],
        "nodes": [{"name": "wall", "mesh": 0}],
        "meshes": [{"primitives": [{"mode": 6, "attributes": {"POSITION": 0, "TEXCOORD_0": 1}}]}],
    });
    add_floats(&mut model, "VEC3", &[-1.0, -1.0, 0.0, 1.0, -1.0, 0.0, 1.0, 1.0, 0.0, -1.0, 1.0, 0.0]);
    add_floats(&mut model, "VEC2", &[0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0]);
    model
}

/// The square, with the picture at `address` on it.
pub fn textured_square(address: &str) -> Value {
    let mut model = square();
    model["meshes"][0]["primitives"][0]["material"] = 0.into();
    model["materials"] = json!([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]);
    (model["textures"], model["images"]) = (json!([{"source": 0}]), json!([{"uri": address}]));
    model
}

/// The same model as a `.glb` file.
pub fn as_glb(model: &Value) -> Vec<u8> {
    let mut text = model.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let [version, whole, chunk] =
        [2, 20 + text.len(), text.len()].map(|number| (number as u32).to_le_bytes());
    [b"glTF", &version[..], &whole, &chunk, b"JSON", &text].concat()
}
