//! The editor's own terrain brush, set up for a map whose cells are tens of metres wide.

use crate::{terrain::terrain_in, workspace};
use boresight::authoring::{Vec3, on_heading};
use fyrox::{
    core::{TypeUuidProvider, pool::Handle},
    graph::SceneGraph,
    scene::{
        mesh::Mesh,
        node::Node,
        terrain::{BrushMode, BrushShape, BrushTarget},
    },
};
use fyrox_ui::{
    inspector::{FieldAction, Inspector, InspectorMessage, PropertyChanged},
    message::UiMessage,
};
use fyroxed_base::{
    Editor, Message,
    interaction::{move_mode::MoveInteractionMode, terrain::TerrainInteractionMode},
};

const RADIUS_M: f32 = 1200.0;
const RAISE_M: f32 = 250.0;
const HARDNESS: f32 = 0.0;

/// Selects the terrain and takes up the brush. `None` if there is no terrain.
pub fn start(editor: &Editor) -> Option<()> {
    workspace::select(editor, vec![terrain_in(&workspace::scene(editor)?.graph)?]);
    // Brush Options reads the brush only as it is taken up.
    for mode in [MoveInteractionMode::type_uuid(), TerrainInteractionMode::type_uuid()] {
        editor.message_sender.send(Message::SetInteractionMode(mode));
    }
    Some(())
}

/// The brush's outline while it is over the ground. The stock marker is a solid square that hides
/// what is being sculpted, so this takes that out of sight.
pub fn brush_outline(editor: &mut Editor) -> Option<Vec<Vec3>> {
    let (scene, root) =
        workspace::game_scene(editor).map(|scene| (scene.scene, scene.editor_objects_root))?;
    let graph = &mut editor.engine.scenes[scene].graph;
    let (marker, _) = graph.find_by_name(root.to_base::<Node>(), "Brush")?;
    let marker = &mut graph[marker];
    marker.cast_mut::<Mesh>()?.clear_surfaces();
    let (middle, size) =
        (marker.local_transform().position().cast::<f64>(), marker.local_transform().scale().cast::<f64>());
    let point = |step: u8| {
        let way = on_heading(5.0 * f64::from(step));
        let way = if size.x == size.y { way } else { way / way.amax() };
        middle + way.component_mul(&Vec3::new(size.x, 0.0, size.y)) * 0.5
    };
    marker.visibility().then(|| (0..=72).map(point).collect())
}

/// Sets the brush for raising hills.
pub fn widen_brush(editor: &mut Editor) {
    set_brush(editor, BrushTarget::HeightMap, RADIUS_M, RAISE_M, HARDNESS);
}

/// The stock brush is a metre wide and private. It does take changes from its own panel, which is
/// one of the inspectors, so tell it that each of them made these.
pub fn set_brush(editor: &mut Editor, target: BrushTarget, radius_m: f32, amount: f32, hardness: f32) {
    let ui = editor.engine.user_interfaces.first();
    let inspectors: Vec<_> = ui
        .pair_iter()
        .filter(|(_, widget)| widget.cast::<Inspector>().is_some())
        .map(|(handle, _)| handle)
        .collect();
    let entry = editor.scenes.current_scene_entry_mut();
    let Some(mode) = entry.interaction_modes.get_mut(&TerrainInteractionMode::type_uuid()) else { return };
    let any_one_node = workspace::selection_of(vec![Handle::new(0, 1)]);
    for inspector in inspectors {
        for (name, action) in [
            ("shape", FieldAction::object(BrushShape::Circle { radius: radius_m })),
            ("target", FieldAction::object(target)),
            ("mode", FieldAction::object(BrushMode::Raise { amount })),
            ("hardness", FieldAction::object(hardness)),
        ] {
            let message = UiMessage::from_widget(
                inspector,
                InspectorMessage::PropertyChanged(PropertyChanged { name: name.into(), action }),
            );
            mode.handle_ui_message(&message, &any_one_node, &mut *entry.controller, &mut editor.engine);
        }
    }
}
