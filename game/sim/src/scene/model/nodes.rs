//! Builds a glTF file's nodes in a graph.

use super::{
    materials::{ModelMaterials, color_of},
    source::{ModelSource, called},
    surfaces::surface_of,
};
use crate::maths::rotation;
use fyrox::{
    core::{
        algebra::{Matrix4, Quaternion, UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        light::{BaseLightBuilder, point::PointLightBuilder, spot::SpotLightBuilder},
        mesh::{MeshBuilder, surface::Surface},
        node::Node,
        pivot::PivotBuilder,
        transform::TransformBuilder,
    },
};
use gltf::khr_lights_punctual::{Kind, Light};
use std::collections::{BTreeMap, btree_map::Entry};

/// The engine follows children by recursion, and a model lies some way down in a scene.
const DEEPEST: usize = 100;
/// A light with no range of its own reaches as far as it gives this many lux.
const FAINTEST_LUX: f32 = 2.0;

/// Each node's place in the model, unless they do not form a tree.
fn placings(source: &ModelSource) -> Result<Vec<Matrix4<f32>>, String> {
    let nodes = Vec::from_iter(source.document.nodes());
    let fault = |node: &gltf::Node, cause| format!("its node {} {cause}", called(node.name(), node.index()));
    let mut parents = vec![None; nodes.len()];
    for (parent, child) in nodes.iter().flat_map(|node| node.children().map(move |child| (node, child))) {
        if parents[child.index()].replace(parent).is_some() {
            return Err(fault(&child, "has two parents"));
        }
    }
    let placing = |node| {
        let line = Vec::from_iter(
            std::iter::successors(Some(node), |node: &&gltf::Node| parents[node.index()]).take(DEEPEST + 1),
        );
        let matrix: Matrix4<f32> =
            line.iter().rev().map(|node| Matrix4::from(node.transform().matrix())).product();
        match line.len() > DEEPEST {
            true => Err(fault(node, "is inside itself, or more than 100 nodes deep")),
            false if !matrix.sum().is_finite() => Err(fault(node, "has a transform that is not a number")),
            false => Ok(matrix),
        }
    };
    nodes.iter().map(placing).collect()
}

/// What takes a skinned vertex into its node's own axes, for each joint.
fn joints_of(node: &gltf::Node, placings: &[Matrix4<f32>], source: &ModelSource) -> Vec<Matrix4<f32>> {
    let Some(skin) = node.skin() else { return Vec::new() };
    let into_node = placings[node.index()].try_inverse().unwrap_or(Matrix4::identity());
    let binds = skin.reader(|buffer| source.buffer(buffer)).read_inverse_bind_matrices();
    let binds = binds.into_iter().flatten().map(Matrix4::from).chain(std::iter::repeat(Matrix4::identity()));
    skin.joints().zip(binds).map(|(joint, bind)| into_node * placings[joint.index()] * bind).collect()
}

fn surfaces_of(
    mesh: &gltf::Mesh,
    joints: &[Matrix4<f32>],
    materials: &mut ModelMaterials,
    source: &ModelSource,
) -> Result<Vec<Surface>, String> {
    let (name, mut surfaces) = (called(mesh.name(), mesh.index()), Vec::new());
    for primitive in mesh.primitives() {
        let surface = surface_of(&primitive, materials.get(&primitive.material(), source), joints, source);
        match surface.map_err(|cause| format!("its mesh {name} is damaged: {cause}"))? {
            Some(surface) => surfaces.push(surface),
            None => source.warn(format!("its mesh {name} has points or lines, and only triangles are drawn")),
        }
    }
    if mesh.weights().unwrap_or_default().iter().any(|weight| *weight != 0.0) {
        source.warn(format!("its mesh {name} is drawn without its shape keys; apply them before exporting"));
    }
    Ok(surfaces)
}

/// A model's sun would change that of every mission that it is in, so it is left out.
fn lamp_of(light: &Light) -> Option<Node> {
    let [red, green, blue] = light.color();
    let base = BaseLightBuilder::new(BaseBuilder::new().with_name("Light"))
        .with_color(color_of([red, green, blue, 1.0]));
    let range_m = light.range().unwrap_or((light.intensity() / FAINTEST_LUX).sqrt());
    let mut lamp = match light.kind() {
        Kind::Directional => return None,
        Kind::Point => PointLightBuilder::new(base).with_radius(range_m).build_node(),
        Kind::Spot { inner_cone_angle, outer_cone_angle } => SpotLightBuilder::new(base)
            .with_distance(range_m)
            .with_hotspot_cone_angle(2.0 * inner_cone_angle)
            .with_falloff_angle_delta(2.0 * (outer_cone_angle - inner_cone_angle))
            .build_node(),
    };
    // glTF's shine along -Z, and the engine's along -Y.
    lamp.set_rotation(rotation(Vector3::x() * std::f64::consts::FRAC_PI_2).cast());
    Some(lamp)
}

/// Adds every node in the file's order, which gives each the handle that saved scenes know it by.
pub(super) fn add_nodes(source: &ModelSource, graph: &mut Graph) -> Result<Vec<Handle<Node>>, String> {
    let (placings, mut materials) = (placings(source)?, ModelMaterials::default());
    let (mut shared, mut handles) = (BTreeMap::new(), Vec::new());
    for node in source.document.nodes() {
        let (position, rotation, scale) = node.transform().decomposed();
        let transform = TransformBuilder::new()
            .with_local_position(position.into())
            .with_local_rotation(UnitQuaternion::try_new(Quaternion::from(rotation), 0.0).unwrap_or_default())
            .with_local_scale(scale.into());
        let base = BaseBuilder::new()
            .with_name(node.name().unwrap_or_default())
            .with_local_transform(transform.build());
        let built = match node.mesh() {
            None => PivotBuilder::new(base).build_node(),
            Some(mesh) => {
                let surfaces = match shared.entry((mesh.index(), node.skin().map(|_| node.index()))) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(surfaces_of(
                        &mesh,
                        &joints_of(&node, &placings, source),
                        &mut materials,
                        source,
                    )?),
                };
                MeshBuilder::new(base).with_surfaces(surfaces.clone()).build_node()
            }
        };
        handles.push(graph.add_node(built));
    }
    for node in source.document.nodes() {
        node.children().for_each(|child| graph.link_nodes(handles[child.index()], handles[node.index()]));
    }
    Ok(handles)
}

/// Adds the lights of `nodes`, and takes away those nodes that belong only to the file's other scenes.
pub(super) fn finish_nodes(source: &ModelSource, nodes: &[Handle<Node>], graph: &mut Graph) {
    for node in source.document.nodes() {
        if let Some(lamp) = node.light().as_ref().and_then(lamp_of) {
            let lamp = graph.add_node(lamp);
            graph.link_nodes(lamp, nodes[node.index()]);
        }
    }
    let tops = |scene: gltf::Scene| Vec::from_iter(scene.nodes().map(|node| nodes[node.index()]));
    let shown =
        source.document.default_scene().or(source.document.scenes().next()).map(tops).unwrap_or_default();
    for top in source.document.scenes().flat_map(tops).filter(|top| !shown.contains(top)) {
        if graph.is_valid_handle(top) {
            graph.remove_node(top);
        }
    }
}
