use super::{Widget, control};
use fyrox_ui::{
    BuildContext, UserInterface,
    core::pool::Handle,
    dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
    message::UiMessage,
    utils::make_dropdown_list_option,
};

/// A list of more names than this has this height and scrolls, or it would run off the window.
const MOST_SHOWN: usize = 15;
const TALLEST_LIST: f32 = 360.0;

/// A popup is measured with no limit, where the engine cuts a list at its greatest height and gives it no scroll bar.
fn fit_height(list: Handle<DropdownList>, count: usize, ctx: &mut BuildContext) {
    let view = *ctx[list].list_view;
    ctx[view].set_height(if count > MOST_SHOWN { TALLEST_LIST } else { f32::NAN });
}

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
            .build(ctx);
        fit_height(list, names.len(), ctx);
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
            fit_height(self.list, names.len(), &mut ui.build_ctx());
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_scrolls_to_its_end() {
        let (size, names) =
            ([1000.0, 800.0].into(), Vec::from_iter((0..60).map(|number| format!("name {number}"))));
        let mut ui = UserInterface::new(size);
        let mut choice = DropDown::new(&mut ui.build_ctx(), "list", Vec::new(), "");
        choice.offer(names, &mut ui);
        ui.send(choice.list, DropdownListMessage::Open);
        for _ in 0..4 {
            while ui.poll_message().is_some() {}
            ui.update(size, 0.1, &Default::default());
        }
        let viewer = &ui[*ui[*ui[choice.list].list_view].scroll_viewer];
        let hidden = ui[viewer.content].desired_size().y - TALLEST_LIST;
        assert!(hidden > 0.0 && *ui[viewer.v_scroll_bar].max >= hidden);
    }
}
