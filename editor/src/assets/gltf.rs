//! Writes parts as binary glTF 2.0.

use super::shape::{Part, Vertex};
use fyrox::core::algebra::UnitQuaternion;
use serde_json::{Value, json};

const FLOAT: u32 = 5126;
const VERTEX_BUFFER: u32 = 34962;

#[derive(Default)]
struct GltfDocument {
    buffer: Vec<u8>,
    nodes: Vec<Value>,
    views: Vec<Value>,
    accessors: Vec<Value>,
    meshes: Vec<Value>,
    materials: Vec<Value>,
}

/// The bytes of a `.glb` file with one flat-shaded node for each part.
pub fn to_glb(parts: &[Part]) -> Vec<u8> {
    let mut document = GltfDocument::default();
    let roots = Vec::from_iter(parts.iter().map(|part| document.add(part, None)));
    let mut text = json!({
        "asset": {"version": "2.0", "generator": "boresight-editor"},
        "scene": 0,
        "scenes": [{"nodes": roots}],
        "nodes": document.nodes,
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
    /// Returns the number of the part's node. `parent` is the origin and the turn of the node that it hangs from.
    fn add(&mut self, part: &Part, parent: Option<(Vertex, UnitQuaternion<f32>)>) -> usize {
        let (origin, axis) = part.pivot;
        let mut rotation = UnitQuaternion::rotation_between(&Vertex::x(), &axis).unwrap_or_default();
        if part.tilt != 0.0 {
            rotation *= UnitQuaternion::from_scaled_axis(Vertex::x() * part.tilt);
        }
        let (place, turn) = parent.map_or((origin, rotation), |(from, turn)| {
            (turn.inverse() * (origin - from), turn.inverse() * rotation)
        });
        let mut node =
            json!({"name": part.name, "translation": place.as_slice(), "rotation": turn.coords.as_slice()});
        if !part.solid.0.is_empty() {
            node["mesh"] = self.mesh(part, origin, rotation).into();
        }
        if !part.children.is_empty() {
            node["children"] =
                part.children.iter().map(|child| self.add(child, Some((origin, rotation)))).collect();
        }
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    fn mesh(&mut self, part: &Part, origin: Vertex, rotation: UnitQuaternion<f32>) -> usize {
        let positions: Vec<_> =
            part.solid.0.iter().flatten().map(|point| rotation.inverse() * (point - origin)).collect();
        let normals: Vec<_> =
            positions.chunks(3).flat_map(|p| [(p[1] - p[0]).cross(&(p[2] - p[0])).normalize(); 3]).collect();
        let attributes = json!({"POSITION": self.accessor(&positions), "NORMAL": self.accessor(&normals)});
        let [red, green, blue] = part.paint.map(|channel| (f32::from(channel) / 255.0).powf(2.2));

        self.meshes
            .push(json!({"primitives": [{"attributes": attributes, "material": self.materials.len()}]}));
        self.materials.push(json!({"pbrMetallicRoughness": {"baseColorFactor": [red, green, blue, 1.0], "metallicFactor": 0.0}}));
        self.meshes.len() - 1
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
