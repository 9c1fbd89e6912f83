//! The editor's own terrain brush, set up for a map whose cells are tens of metres wide.

use crate::{commands::terrain_in, workspace};
use fyrox::{
    core::{TypeUuidProvider, pool::Handle},
    graph::SceneGraph,
    scene::terrain::{BrushMode, BrushShape},
};
use fyrox_ui::{
    inspector::{FieldAction, Inspector, InspectorMessage, PropertyChanged},
    message::UiMessage,
};
use fyroxed_base::{Editor, Message, interaction::terrain::TerrainInteractionMode};

const RADIUS_M: f32 = 1200.0;
const RAISE_M: f32 = 250.0;
const HARDNESS: f32 = 0.0;

/// Selects the terrain and takes up the brush.
pub fn start(editor: &Editor) {
    if let Some(terrain) = workspace::scene(editor).and_then(|scene| terrain_in(&scene.graph)) {
        workspace::select(editor, terrain);
        editor.message_sender.send(Message::SetInteractionMode(TerrainInteractionMode::type_uuid()));
    }
}

/// The stock brush is a metre wide and private. It does take changes from its own panel, which is
/// one of the inspectors, so tell it that each of them made these.
pub fn widen_brush(editor: &mut Editor) {
    let ui = editor.engine.user_interfaces.first();
    let inspectors: Vec<_> = ui
        .pair_iter()
        .filter(|(_, widget)| widget.cast::<Inspector>().is_some())
        .map(|(handle, _)| handle)
        .collect();
    let entry = editor.scenes.current_scene_entry_mut();
    let Some(mode) = entry.interaction_modes.get_mut(&TerrainInteractionMode::type_uuid()) else { return };
    let any_one_node = workspace::selection_of(Handle::new(0, 1));
    for inspector in inspectors {
        for (name, action) in [
            ("shape", FieldAction::object(BrushShape::Circle { radius: RADIUS_M })),
            ("mode", FieldAction::object(BrushMode::Raise { amount: RAISE_M })),
            ("hardness", FieldAction::object(HARDNESS)),
        ] {
            let message = UiMessage::from_widget(
                inspector,
                InspectorMessage::PropertyChanged(PropertyChanged { name: name.into(), action }),
            );
            mode.handle_ui_message(&message, &any_one_node, &mut *entry.controller, &mut editor.engine);
        }
    }
}
