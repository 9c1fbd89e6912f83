//! What the Inspector shows for the game's scripts.

use crate::{files::names, workspace};
use boresight::authoring::{AircraftName, DataFolder, Formation, Mission, PilotName, Plane, Spawn, Team};
use fyrox::graph::SceneGraph;
use fyrox_ui::{
    BuildContext, UiNode,
    core::{pool::Handle, reflect::Reflect},
    dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
    inspector::{
        FieldAction, Inspector, InspectorError, PropertyChanged,
        editors::{
            PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorDefinitionContainer,
            PropertyEditorInstance, PropertyEditorMessageContext, PropertyEditorTranslationContext,
            enumeration::EnumPropertyEditorDefinition,
        },
    },
    message::{MessageDirection, UiMessage},
    utils::make_dropdown_list_option,
    widget::WidgetMessage,
};
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin};
use std::{any::TypeId, collections::HashMap, sync::Mutex};

/// Properties that every node has, and that mean nothing on a spawn or a mission.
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

pub fn register_editors(editors: &PropertyEditorDefinitionContainer, data: &DataFolder) {
    editors.insert(EnumPropertyEditorDefinition::<Team>::new());
    editors.insert(EnumPropertyEditorDefinition::<Formation>::new());
    editors.insert(NameList {
        data: data.clone(),
        folder: "aircraft",
        wrap: AircraftName,
        unwrap: |name| &name.0,
        shown: Mutex::default(),
    });
    editors.insert(NameList {
        data: data.clone(),
        folder: "pilots",
        wrap: PilotName,
        unwrap: |name| &name.0,
        shown: Mutex::default(),
    });
}

/// Hides the clutter while a flight or a mission is selected. The Inspector takes no filter from a plugin.
pub fn hide_clutter(editor: &Editor) {
    let (Some(scene), Some(inspector)) =
        (workspace::scene(editor), editor.plugins.try_get::<InspectorPlugin>())
    else {
        return;
    };
    let node = workspace::selected(editor).first().and_then(|node| scene.graph.try_get_node(*node).ok());
    let wanted = !node.is_some_and(|node| {
        node.has_script::<Spawn>() || node.has_script::<Plane>() || node.has_script::<Mission>()
    });
    let ui = editor.engine.user_interfaces.first();
    let entries = ui
        .traverse_iter(inspector.inspector)
        .filter_map(|(_, widget)| widget.cast::<Inspector>())
        .flat_map(|inspector| &inspector.context().entries);
    for entry in entries.filter(|entry| {
        CLUTTER.contains(&&*entry.property_name) && ui[entry.property_container].visibility() != wanted
    }) {
        ui.send(entry.property_container, WidgetMessage::Visibility(wanted));
    }
}

/// Edits a file's name with a list of the files in its folder.
#[derive(Debug)]
struct NameList<T> {
    data: DataFolder,
    folder: &'static str,
    wrap: fn(String) -> T,
    unwrap: fn(&T) -> &String,
    /// The names that each list was last given.
    shown: Mutex<HashMap<Handle<UiNode>, Vec<String>>>,
}

impl<T> NameList<T> {
    /// The folder's names, and the place of `current`, which is listed even if its file is gone.
    fn names_with(&self, current: &T) -> (Vec<String>, usize) {
        let (mut names, current) = (names(&self.data, self.folder), (self.unwrap)(current));
        let index = names.iter().position(|name| name == current).unwrap_or(names.len());
        names.extend((index == names.len()).then(|| current.clone()));
        (names, index)
    }

    /// Says whether the names are new to this list.
    fn remember(&self, list: Handle<UiNode>, names: &[String]) -> bool {
        self.shown.lock().is_ok_and(|mut shown| shown.insert(list, names.into()).as_deref() != Some(names))
    }
}

fn items(ctx: &mut BuildContext, names: &[String]) -> Vec<Handle<UiNode>> {
    names.iter().map(|name| make_dropdown_list_option(ctx, name)).collect()
}

impl<T: Reflect + Clone + Send> PropertyEditorDefinition for NameList<T> {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<T>()
    }

    fn create_instance(
        &self,
        ctx: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let (names, index) = self.names_with(ctx.property_info.cast_value()?);
        let list: Handle<DropdownList> = DropdownListBuilder::new(crate::ui::control(self.folder))
            .with_items(items(ctx.build_context, &names))
            .with_selected(index)
            .with_close_on_selection(true)
            .build(ctx.build_context);
        self.remember(list.to_base(), &names);
        Ok(PropertyEditorInstance::simple(list))
    }

    fn create_message(&self, ctx: PropertyEditorMessageContext) -> Result<Option<UiMessage>, InspectorError> {
        let (names, index) = self.names_with(ctx.property_info.cast_value()?);
        if self.remember(ctx.instance, &names) {
            let items = items(&mut ctx.ui.build_ctx(), &names);
            ctx.ui.send_sync(ctx.instance, DropdownListMessage::Items(items));
        }
        Ok(Some(UiMessage::for_widget(ctx.instance, DropdownListMessage::Selection(Some(index)))))
    }

    fn translate_message(&self, ctx: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        let message =
            Some(ctx.message).filter(|message| message.direction() == MessageDirection::FromWidget)?;
        let DropdownListMessage::Selection(Some(index)) = message.data()? else { return None };
        let name = self.shown.lock().ok()?.get(&message.destination())?.get(*index)?.clone();
        Some(PropertyChanged { name: ctx.name.into(), action: FieldAction::object((self.wrap)(name)) })
    }
}
