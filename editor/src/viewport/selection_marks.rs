use crate::workspace;
use fyrox::{graph::SceneGraph, scene::Scene};
use fyroxed_base::Editor;

/// Outlines the selected lights, since the stock setting does so for all or none. A selected terrain gets no outline,
/// which would follow the engine's own coarse mesh.
pub fn mark_selection(editor: &mut Editor) -> Option<()> {
    let (scene, selected) = (workspace::game_scene(editor)?.scene, workspace::selected(editor).to_vec());
    let Scene { graph, drawing_context, .. } = &mut editor.engine.scenes[scene];
    for node in selected.iter().filter_map(|node| graph.try_get_node(*node).ok()) {
        if node.is_point_light() || node.is_spot_light() || node.is_directional_light() {
            node.debug_draw(drawing_context);
        } else if let Some(highlighter) = editor.highlighter.as_ref().filter(|_| node.is_terrain()) {
            highlighter.borrow_mut().nodes_to_highlight.remove(&node.handle());
        }
    }
    Some(())
}
