use fyrox_ui::{
    BuildContext, UiNode,
    core::{pool::Handle, reflect::Reflect},
    dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
    inspector::{
        FieldAction, InspectorError, PropertyChanged,
        editors::{
            PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
            PropertyEditorMessageContext, PropertyEditorTranslationContext,
        },
    },
    message::{MessageDirection, UiMessage},
    utils::make_dropdown_list_option,
};
use std::{any::TypeId, collections::HashMap, fmt, sync::Mutex};

/// Values, each with what it is called.
type NamedValues<T> = Vec<(String, T)>;
/// Gives the options for a field, its present value among them.
type Source<T> = Box<dyn Fn(&T) -> NamedValues<T> + Send + Sync>;

/// Edits a value with a list whose options change while the editor runs.
pub struct PickList<T> {
    name: String,
    source: Source<T>,
    /// The options that each list was last given.
    shown: Mutex<HashMap<Handle<UiNode>, NamedValues<T>>>,
}

impl<T> fmt::Debug for PickList<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl<T> PickList<T> {
    pub fn new(name: String, source: impl Fn(&T) -> NamedValues<T> + Send + Sync + 'static) -> Self {
        Self { name, source: Box::new(source), shown: Mutex::default() }
    }
}

impl<T: Clone + PartialEq> PickList<T> {
    fn options_with(&self, current: &T) -> (NamedValues<T>, usize) {
        let options = (self.source)(current);
        let index = options.iter().position(|(_, value)| value == current).unwrap_or(0);
        (options, index)
    }

    /// Says whether the options are new to this list.
    fn remember(&self, list: Handle<UiNode>, options: &NamedValues<T>) -> bool {
        self.shown.lock().is_ok_and(|mut shown| shown.insert(list, options.clone()).as_ref() != Some(options))
    }
}

fn items<T>(ctx: &mut BuildContext, options: &NamedValues<T>) -> Vec<Handle<UiNode>> {
    options.iter().map(|(name, _)| make_dropdown_list_option(ctx, name)).collect()
}

impl<T: Reflect + Clone + PartialEq + Send> PropertyEditorDefinition for PickList<T> {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<T>()
    }

    fn create_instance(
        &self,
        ctx: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let (options, index) = self.options_with(ctx.property_info.cast_value()?);
        let list: Handle<DropdownList> = DropdownListBuilder::new(crate::ui::control(&self.name))
            .with_items(items(ctx.build_context, &options))
            .with_selected(index)
            .with_close_on_selection(true)
            .build(ctx.build_context);
        self.remember(list.to_base(), &options);
        Ok(PropertyEditorInstance::simple(list))
    }

    fn create_message(&self, ctx: PropertyEditorMessageContext) -> Result<Option<UiMessage>, InspectorError> {
        let (options, index) = self.options_with(ctx.property_info.cast_value()?);
        if self.remember(ctx.instance, &options) {
            let items = items(&mut ctx.ui.build_ctx(), &options);
            ctx.ui.send_sync(ctx.instance, DropdownListMessage::Items(items));
        }
        Ok(Some(UiMessage::for_widget(ctx.instance, DropdownListMessage::Selection(Some(index)))))
    }

    fn translate_message(&self, ctx: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        let message =
            Some(ctx.message).filter(|message| message.direction() == MessageDirection::FromWidget)?;
        let DropdownListMessage::Selection(Some(index)) = message.data()? else { return None };
        let (_, value) = self.shown.lock().ok()?.get(&message.destination())?.get(*index)?.clone();
        Some(PropertyChanged { name: ctx.name.into(), action: FieldAction::object(value) })
    }
}
