//! Writes parts as binary glTF 2.0.

use super::shape::{Part, Vertex};
use fyrox::core::algebra::UnitQuaternion;
use serde_json::{Value, json};

const FLOAT: u32 = 5126;
const VERTEX_BUFFER: u32 = 34962;

#[derive(Default)]
struct GltfDocument {
    buffer: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
    meshes: Vec<Value>,
    materials: Vec<Value>,
}

/// The bytes of a `.glb` file with one flat-shaded node for each part.
pub fn to_glb(parts: &[Part]) -> Vec<u8> {
    let mut document = GltfDocument::default();
    let nodes: Vec<_> = parts.iter().map(|part| document.node(part)).collect();
    let mut text = json!({
        "asset": {"version": "2.0", "generator": "boresight-editor"},
        "scene": 0,
        "scenes": [{"nodes": Vec::from_iter(0..nodes.len())}],
        "nodes": nodes,
        "meshes": document.meshes,
        "materials": document.materials,
        "accessors": document.accessors,
        "bufferViews": document.views,
        "buffers": [{"byteLength": document.buffer.len()}],
    })
    .to_string()
    .into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');

    let size = |bytes: usize| (bytes as u32).to_le_bytes();
    let header =
        [*b"glTF", size(2), size(28 + text.len() + document.buffer.len()), size(text.len()), *b"JSON"];
    [header.as_flattened(), &text, &size(document.buffer.len()), b"BIN\0", &document.buffer].concat()
}

impl GltfDocument {
    fn node(&mut self, part: &Part) -> Value {
        let (origin, axis) = part.pivot;
        let rotation = UnitQuaternion::rotation_between(&Vertex::x(), &axis).unwrap_or_default();
        let mut node = json!({"name": part.name, "translation": origin.as_slice(), "rotation": rotation.coords.as_slice()});
        if part.solid.0.is_empty() {
            return node;
        }
        let positions: Vec<_> =
            part.solid.0.iter().flatten().map(|point| rotation.inverse() * (point - origin)).collect();
        let normals: Vec<_> =
            positions.chunks(3).flat_map(|p| [(p[1] - p[0]).cross(&(p[2] - p[0])).normalize(); 3]).collect();
        let attributes = json!({"POSITION": self.accessor(&positions), "NORMAL": self.accessor(&normals)});
        let [red, green, blue] = part.paint.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
        node["mesh"] = self.meshes.len().into();
        self.meshes
            .push(json!({"primitives": [{"attributes": attributes, "material": self.materials.len()}]}));
        self.materials.push(json!({"pbrMetallicRoughness": {"baseColorFactor": [red, green, blue, 1.0], "metallicFactor": 0.0}}));
        node
    }

    fn accessor(&mut self, points: &[Vertex]) -> usize {
        let (min, max) =
            points.iter().fold((points[0], points[0]), |(min, max), point| (min.inf(point), max.sup(point)));
        self.views.push(json!({"buffer": 0, "byteOffset": self.buffer.len(), "byteLength": 12 * points.len(), "target": VERTEX_BUFFER}));
        self.buffer.extend(points.iter().flatten().flat_map(|value| value.to_le_bytes()));
        self.accessors.push(json!({
            "bufferView": self.views.len() - 1,
            "componentType": FLOAT,
            "type": "VEC3",
            "count": points.len(),
            "min": min.as_slice(),
            "max": max.as_slice(),
        }));
        self.accessors.len() - 1
    }
}
