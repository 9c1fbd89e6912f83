//! A scene that is drawn into a widget with no perspective. Each of its units is a pixel.

use boresight::{
    authoring::{Daylight, Point},
    for_the_editor::SceneRenderer,
};
use boresight_sim::scene::empty_scene;
use fyrox::{
    core::{algebra::Vector3, color::Color},
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{CameraBuilder, OrthographicProjection, Projection},
    },
};

/// What is drawn must be within this of the origin, toward the camera and away from it.
const CAMERA_BACK: f32 = 600.0;

/// An empty one, with a render target of `size` pixels.
pub fn begin(size: Point, background: Color) -> Scene {
    let mut scene = empty_scene();
    scene.rendering_options.render_target =
        Some(TextureResource::new_render_target(size.x as u32, size.y as u32));
    scene.rendering_options.clear_color = Some(background);
    scene
}

/// Where in the scene a `place` in a picture of `size` is. The camera has +X on its left.
pub fn position_of(place: Point, size: Point) -> Vector3<f32> {
    (size * 0.5 - place).push(0.0)
}

/// Gives it a `light`, and a camera that looks along +Z.
pub fn finish(scene: &mut Scene, size: Point, light: Daylight) {
    scene.graph.change_root_node(SceneRenderer::node(light));
    let projection =
        OrthographicProjection { z_near: 1.0, z_far: 2.0 * CAMERA_BACK, vertical_size: 0.5 * size.y };
    let camera = CameraBuilder::new(BaseBuilder::new())
        .with_projection(Projection::Orthographic(projection))
        .build(&mut scene.graph);
    scene.graph[camera].set_position(Vector3::z() * -CAMERA_BACK);
}
