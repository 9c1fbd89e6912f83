//! The buttons that place sites.

use crate::{
    editing::{Tool, sites},
    ui::{self, Widget, clicked},
};
use boresight_sim::story::SiteKind;
use fyrox_ui::{BuildContext, button::Button, core::pool::Handle, message::UiMessage};

pub struct SiteForm {
    pub widget: Widget,
    buttons: Vec<(Handle<Button>, SiteKind)>,
}

impl SiteForm {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let buttons = Vec::from_iter(
            sites::offered().into_iter().map(|(name, kind)| (ui::button(ctx, name, sites::hint(kind)), kind)),
        );
        let rows = Vec::from_iter(
            buttons
                .chunks(2)
                .map(|pair| ui::button_row(ctx, &Vec::from_iter(pair.iter().map(|(button, _)| *button)))),
        );
        Self { widget: ui::stack(ctx, rows), buttons }
    }

    /// The tool that `message` takes up.
    pub fn tool(&self, message: &UiMessage) -> Option<Tool> {
        self.buttons.iter().find(|(button, _)| clicked(message, *button)).map(|(_, kind)| Tool::Site(*kind))
    }
}
