//! The mission that is open in the editor.

use boresight::authoring::Vec3;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, node::Node},
};
use fyroxed_base::{
    Editor,
    scene::{GameScene, Selection, commands::ChangeSelectionCommand},
    world::selection::GraphSelection,
};

/// The editor's state for the current scene, if that is a 3D one.
pub fn game_scene(editor: &Editor) -> Option<&GameScene> {
    editor.scenes.current_scene_controller_ref().downcast_ref()
}

pub fn scene(editor: &Editor) -> Option<&Scene> {
    Some(&editor.engine.scenes[game_scene(editor)?.scene])
}

pub fn selected(editor: &Editor) -> &[Handle<Node>] {
    editor.scenes.current_scene_entry_ref().selection.as_graph().map_or(&[], |selection| selection.nodes())
}

pub fn selection_of(nodes: Vec<Handle<Node>>) -> Selection {
    Selection::new(GraphSelection::from_list(nodes))
}

pub fn select(editor: &Editor, nodes: Vec<Handle<Node>>) {
    if nodes != selected(editor) {
        editor.message_sender.do_command(ChangeSelectionCommand::new(selection_of(nodes)));
    }
}

/// The instance of a prefab that the one selected node is only a part of.
pub fn whole_of_selected_part(editor: &Editor) -> Option<Handle<Node>> {
    let (graph, &[part]) = (&scene(editor)?.graph, selected(editor)) else { return None };
    graph.try_get_node(part).ok()?.resource()?;
    graph
        .find_up(part, &mut |node| node.is_resource_instance_root())
        .map(|(whole, _)| whole)
        .filter(|whole| *whole != part)
}

/// Where the camera is, and a vector along which it faces, however far down it looks.
pub fn camera(editor: &Editor) -> Option<(Vec3, Vec3)> {
    let camera = &scene(editor)?.graph[game_scene(editor)?.camera_controller.camera];
    Some((camera.global_position().cast(), camera.side_vector().cast().cross(&Vec3::y())))
}
