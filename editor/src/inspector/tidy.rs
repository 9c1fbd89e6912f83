//! Mends the Inspector's look from outside, since it takes no filter or layout from a plugin.

use crate::workspace;
use boresight::authoring::Zone;
use boresight_sim::scripts::{Switch, is_custom};
use fyrox::{core::uuid::Uuid, graph::SceneGraph, scene::node::Node};
use fyrox_ui::{
    UiNode, UserInterface,
    core::pool::Handle,
    dropdown_list::DropdownList,
    grid::{Column, Grid, GridMessage},
    inspector::Inspector,
    widget::WidgetMessage,
};
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin};

/// Properties that every node has, and that mean nothing on the game's own.
const CLUTTER: [&str; 21] = [
    "global_enabled",
    "is_resource_instance_root",
    "global_visibility",
    "global_transform",
    "instance_id",
    "visibility",
    "render_mask",
    "lifetime",
    "lod_group",
    "tag",
    "cast_shadows",
    "properties",
    "frustum_culling",
    "resource",
    "local_scale",
    "pre_rotation",
    "post_rotation",
    "rotation_offset",
    "rotation_pivot",
    "scaling_offset",
    "scaling_pivot",
];

pub fn tidy(editor: &Editor) -> Option<()> {
    let (ui, inspector) =
        (editor.engine.user_interfaces.first(), editor.plugins.try_get::<InspectorPlugin>()?);
    let node = workspace::scene(editor)?.graph.try_get_node(*workspace::selected(editor).first()?).ok()?;
    let is_the_games_own = node.is_pivot()
        && node.scripts().any(|script| !is_custom(script) && script.cast::<Switch>().is_none());
    let inspectors =
        ui.traverse_iter(inspector.inspector).filter_map(|(_, widget)| widget.cast::<Inspector>());
    for entry in inspectors.flat_map(|inspector| &inspector.context().entries) {
        match &*entry.property_name {
            "scripts" => {
                widen_names(entry.property_container, ui);
                hide_stale_script_list(entry.property_container, node, ui);
            }
            "local_scale" if node.has_script::<Zone>() => show(entry.property_container, true, ui),
            name if CLUTTER.contains(&name) => show(entry.property_container, !is_the_games_own, ui),
            _ => {}
        }
    }
    Some(())
}

fn show(widget: Handle<UiNode>, wanted: bool, ui: &UserInterface) {
    if ui[widget].visibility() != wanted {
        ui.send(widget, WidgetMessage::Visibility(wanted));
    }
}

/// A trigger's fields lie so deep that the stock column leaves no room for their names.
fn widen_names(scripts: Handle<UiNode>, ui: &UserInterface) {
    const WIDTHS: (f32, f32) = (150.0, 186.0);
    for (handle, grid) in
        ui.traverse_iter(scripts).filter_map(|(handle, widget)| Some((handle, widget.cast::<Grid>()?)))
    {
        let mut columns = grid.columns.borrow().clone();
        if columns.first().is_some_and(|first| first.desired_size == WIDTHS.0) {
            columns[0] = Column::strict(WIDTHS.1);
            ui.send(handle, GridMessage::Columns(columns));
        }
    }
}

/// The list of scripts goes on naming that of the node selected before. Setting it right could replace the script.
fn hide_stale_script_list(scripts: Handle<UiNode>, node: &Node, ui: &UserInterface) {
    for (handle, list) in ui
        .traverse_iter(scripts)
        .filter_map(|(handle, widget)| Some((handle, widget.cast::<DropdownList>()?)))
    {
        let item = list.selection.and_then(|index| list.items.get(index));
        if let Some((named, _)) = item.and_then(|item| ui[*item].user_data_cloned::<(Uuid, Option<String>)>())
        {
            show(
                handle,
                node.scripts().count() < node.script_count()
                    || node.scripts().any(|script| script.id() == named),
                ui,
            );
        }
    }
}
