use super::{Widget, control};
use fyrox_ui::{
    BuildContext, UserInterface,
    core::pool::Handle,
    dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
    message::UiMessage,
    utils::make_dropdown_list_option,
};

/// A longer list scrolls, or it would run off the window.
const TALLEST_LIST: f32 = 360.0;

/// A drop-down list of names.
pub struct DropDown {
    list: Handle<DropdownList>,
    names: Vec<String>,
    index: usize,
    opened: bool,
}

impl DropDown {
    /// It starts on `chosen`, or on the first name if that is not among them.
    pub fn new(ctx: &mut BuildContext, name: &str, names: Vec<String>, chosen: &str) -> Self {
        let index = names.iter().position(|name| name == chosen).unwrap_or(0);
        let items = names.iter().map(|name| make_dropdown_list_option(ctx, name)).collect();
        let list = DropdownListBuilder::new(control(name))
            .with_items(items)
            .with_opt_selected((!names.is_empty()).then_some(index))
            .with_close_on_selection(true)
            .with_items_constraint([f32::INFINITY, TALLEST_LIST].into())
            .build(ctx);
        Self { list, names, index, opened: false }
    }

    /// A list of an enum's variants.
    pub fn of<T: strum::VariantNames + AsRef<str>>(ctx: &mut BuildContext, name: &str, chosen: T) -> Self {
        Self::new(ctx, name, T::VARIANTS.iter().map(|name| name.to_string()).collect(), chosen.as_ref())
    }

    pub fn widget(&self) -> Widget {
        self.list.to_base()
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn name(&self) -> &str {
        self.names.get(self.index).map_or("", String::as_str)
    }

    pub fn offers(&self, names: &[String]) -> bool {
        self.names == names
    }

    /// Offers other names, and keeps the choice if it is among them.
    pub fn offer(&mut self, names: Vec<String>, ui: &mut UserInterface) {
        let chosen = self.name().to_owned();
        self.offer_choosing(names, &chosen, ui);
    }

    /// Offers other names and chooses one, in a single step. Given two selections in one frame, the
    /// widget echoes the first back as if it were new.
    pub fn offer_choosing(&mut self, names: Vec<String>, chosen: &str, ui: &mut UserInterface) {
        if names != self.names {
            let items =
                names.iter().map(|name| make_dropdown_list_option(&mut ui.build_ctx(), name)).collect();
            ui.send_sync(self.list, DropdownListMessage::Items(items));
            self.names = names;
        }
        self.choose(chosen, ui);
    }

    pub fn choose(&mut self, chosen: &str, ui: &UserInterface) {
        self.index = self.names.iter().position(|name| name == chosen).unwrap_or(0);
        ui.send_sync(
            self.list,
            DropdownListMessage::Selection((!self.names.is_empty()).then_some(self.index)),
        );
    }

    /// Whether `message` is the user choosing another name. Only a list that they opened counts.
    pub fn changed(&mut self, message: &UiMessage) -> bool {
        match message.data_from(self.list) {
            Some(DropdownListMessage::Open) => self.opened = true,
            Some(DropdownListMessage::Selection(Some(index))) if std::mem::take(&mut self.opened) => {
                return std::mem::replace(&mut self.index, *index) != *index;
            }
            _ => {}
        }
        false
    }
}
