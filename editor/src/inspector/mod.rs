//! What the Inspector shows for the game's scripts.

mod directory;
mod pick_list;

pub use directory::Directory;

use crate::{files::names, workspace};
use boresight::authoring::{
    Aim, AircraftName, Choices, Compare, Condition, DataFolder, Ending, Engage, Formation, GroupLink, Kind,
    ObjectiveLink, Order, Override, PilotName, Repeat, RouteLink, Shape, Step, Task, Team, UnitName, Waves,
    WaypointLink, WeaponName, Who, Zone, ZoneLink,
};
use fyrox::{graph::SceneGraph, scene::node::Node};
use fyrox_ui::{
    core::{pool::Handle, reflect::Reflect},
    inspector::{
        Inspector,
        editors::{
            PropertyEditorDefinitionContainer,
            collection::VecCollectionPropertyEditorDefinition as ListOf,
            enumeration::{EnumPropertyEditorDefinition, InspectableEnum},
            inspectable::InspectablePropertyEditorDefinition as FieldsOf,
        },
    },
    widget::WidgetMessage,
};
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin};
use pick_list::PickList;
use std::mem::discriminant;
use strum::VariantNames;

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

pub fn register_editors(
    editors: &PropertyEditorDefinitionContainer,
    data: &DataFolder,
    directory: &Directory,
) {
    editors.insert(plain::<Team>());
    editors.insert(plain::<Formation>());
    editors.insert(plain::<Shape>());
    editors.insert(plain::<Engage>());
    editors.insert(plain::<Repeat>());
    editors.insert(plain::<Who>());
    editors.insert(plain::<Compare>());
    editors.insert(plain::<Ending>());
    editors.insert(with_fields::<Aim>());
    editors.insert(with_fields::<Task>());
    editors.insert(with_fields::<Condition>());
    editors.insert(with_fields::<Step>());
    editors.insert(with_fields::<Override>());
    editors.insert(FieldsOf::<Waves>::new());
    editors.insert(FieldsOf::<Order>::new());
    editors.insert(ListOf::<Order>::new());
    editors.insert(ListOf::<Override>::new());
    editors.insert(ListOf::<Condition>::new());
    editors.insert(ListOf::<Step>::new());
    editors.insert(ListOf::<ZoneLink>::new());
    editors.insert(files(data, "aircraft", AircraftName, |name| &name.0));
    editors.insert(files(data, "pilots", PilotName, |name| &name.0));
    editors.insert(files(data, "units", UnitName, |name| &name.0));
    editors.insert(files(data, "weapons", WeaponName, |name| &name.0));
    editors.insert(nodes(directory, Kind::Group, GroupLink, |link| link.0));
    editors.insert(nodes(directory, Kind::Zone, ZoneLink, |link| link.0));
    editors.insert(nodes(directory, Kind::Route, RouteLink, |link| link.0));
    editors.insert(nodes(directory, Kind::Waypoint, WaypointLink, |link| link.0));
    editors.insert(nodes(directory, Kind::Objective, ObjectiveLink, |link| link.0));
}

/// The editor of an enum, with its names as words.
fn plain<T: InspectableEnum + VariantNames + AsRef<str> + std::str::FromStr<Err: std::fmt::Debug>>()
-> EnumPropertyEditorDefinition<T> {
    fn spaced(name: &&str) -> String {
        name.char_indices()
            .flat_map(|(index, letter)| {
                (index > 0 && letter.is_uppercase()).then_some(' ').into_iter().chain([letter])
            })
            .collect()
    }
    EnumPropertyEditorDefinition {
        names_generator: || T::VARIANTS.iter().map(spaced).collect(),
        ..EnumPropertyEditorDefinition::new()
    }
}

fn with_fields<T: InspectableEnum + Choices + Into<&'static str>>() -> EnumPropertyEditorDefinition<T> {
    EnumPropertyEditorDefinition {
        variant_generator: |index| T::choices().swap_remove(index),
        index_generator: |value| {
            T::choices().iter().position(|choice| discriminant(choice) == discriminant(value)).unwrap_or(0)
        },
        names_generator: || T::choices().into_iter().map(|choice| choice.into().to_owned()).collect(),
    }
}

/// A list of the files in a folder. The one in use is listed even if it is gone.
fn files<T: Reflect>(
    data: &DataFolder,
    folder: &'static str,
    wrap: fn(String) -> T,
    unwrap: fn(&T) -> &String,
) -> PickList<T> {
    let data = data.clone();
    PickList::new(folder.into(), move |current| {
        let mut names = names(&data, folder);
        names.extend((!names.contains(unwrap(current))).then(|| unwrap(current).clone()));
        names.into_iter().map(|name| (name.clone(), wrap(name))).collect()
    })
}

/// A list of the open mission's nodes of one kind.
fn nodes<T: Reflect>(
    directory: &Directory,
    kind: Kind,
    wrap: fn(Handle<Node>) -> T,
    unwrap: fn(&T) -> Handle<Node>,
) -> PickList<T> {
    let directory = directory.clone();
    PickList::new(kind.to_string(), move |current| {
        let (mut nodes, current) = (directory.of(kind), unwrap(current));
        if nodes.iter().all(|(_, node)| *node != current) {
            nodes
                .insert(0, (if current.is_none() { "(choose)".into() } else { "(deleted)".into() }, current));
        }
        nodes.into_iter().map(|(name, node)| (name, wrap(node))).collect()
    })
}

/// Hides the clutter while one of the game's nodes is selected. The Inspector takes no filter from a plugin.
pub fn hide_clutter(editor: &Editor) {
    let (Some(scene), Some(inspector)) =
        (workspace::scene(editor), editor.plugins.try_get::<InspectorPlugin>())
    else {
        return;
    };
    let node = workspace::selected(editor).first().and_then(|node| scene.graph.try_get_node(*node).ok());
    let wanted = |property: &str| {
        node.is_none_or(|node| {
            node.script_count() == 0 || (property == "local_scale" && node.has_script::<Zone>())
        })
    };
    let ui = editor.engine.user_interfaces.first();
    let entries = ui
        .traverse_iter(inspector.inspector)
        .filter_map(|(_, widget)| widget.cast::<Inspector>())
        .flat_map(|inspector| &inspector.context().entries);
    for entry in entries.filter(|entry| CLUTTER.contains(&&*entry.property_name)) {
        if ui[entry.property_container].visibility() != wanted(&entry.property_name) {
            ui.send(entry.property_container, WidgetMessage::Visibility(wanted(&entry.property_name)));
        }
    }
}
