//! The first steps of a scene that a program writes.

use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
        pool::Handle,
    },
    scene::{
        EnvironmentLightingSource, Scene, base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder,
    },
    script::ScriptTrait,
};

/// A scene with no sky box, which would otherwise be saved into every file.
pub fn empty_scene() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    scene.rendering_options.ambient_lighting_color = Color::opaque(220, 220, 220);
    scene
}

/// A node for `script` at `position`, heading along the level vector `direction`.
pub fn script_node(
    name: &str,
    script: impl ScriptTrait,
    position: Vector3<f32>,
    direction: Vector3<f32>,
) -> Node {
    let mut node = PivotBuilder::new(BaseBuilder::new().with_name(name).with_script(script)).build_node();
    node.set_position(position);
    node.set_rotation(UnitQuaternion::face_towards(&direction, &Vector3::y()));
    node
}

/// Copies all that is under the root of `from` into a `scene`, under a new plain node, and gives that.
pub fn copy_into(from: &Graph, scene: &mut Scene) -> Handle<Node> {
    from.copy_node(
        from.get_root(),
        &mut scene.graph,
        false,
        &mut |_, _| true,
        &mut |_, _| {},
        &mut |_, _, _| {},
    )
    .0
}
