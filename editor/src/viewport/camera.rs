use crate::workspace;
use boresight::authoring::{Mission, nodes_with};
use fyrox::core::algebra::Vector3;
use fyrox_ui::{
    message::{MouseButton, UiMessage},
    widget::WidgetMessage,
};
use fyroxed_base::{Editor, scene::GameScene};

const PITCH: f32 = 0.9;
/// The opening view, in radii of the mission's area.
const DISTANCE_RADII: f32 = 1.35;
const ZOOM_PER_NOTCH: f32 = 0.15;

/// Looks north and down on the whole of a mission. Other scenes keep the editor's view.
pub fn frame_the_map(editor: &mut Editor) {
    let area = workspace::scene(editor).and_then(|scene| nodes_with::<Mission>(&scene.graph).next());
    let (centre, distance, pitch) = match area {
        Some((_, node, mission)) => (
            node.global_position() - Vector3::z() * (0.1 * mission.boundary_radius_m),
            DISTANCE_RADII * mission.boundary_radius_m,
            PITCH,
        ),
        None => (Vector3::zeros(), 25.0, 0.5 * PITCH),
    };
    if let Some(scene) = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>() {
        let camera = &mut scene.camera_controller;
        camera.set_pitch(pitch);
        camera.z_offset = -distance;
        editor.engine.scenes[scene.scene].graph[camera.pivot].set_position(centre);
    }
}

/// The stock wheel moves a fixed distance, which cannot suit both a map and an aircraft.
pub fn keep_zoom_in_scale(editor: &mut Editor) {
    if let Some(distance) = workspace::game_scene(editor).map(|scene| scene.camera_controller.z_offset.abs())
    {
        editor.settings.data_mut().camera.zoom_speed = (ZOOM_PER_NOTCH * distance).max(2.0);
    }
}

/// The editor moves its camera's pivot as the right button goes down, and back as it comes up, each time from where the
/// last frame left it. A click inside one frame, as a touchpad makes, would throw the camera into the ground.
pub fn keep_camera_through_a_click(message: &UiMessage, editor: &mut Editor) {
    if let Some(WidgetMessage::MouseDown { button, .. } | WidgetMessage::MouseUp { button, .. }) =
        message.data()
        && *button == MouseButton::Right
        && let Some((scene, pivot)) =
            workspace::game_scene(editor).map(|scene| (scene.scene, scene.camera_controller.pivot))
    {
        editor.engine.scenes[scene].graph.update_hierarchical_data_for_descendants(pivot);
    }
}
