//! The buttons that place sites.

use crate::{
    ui::{self, FAINT, Widget, clicked},
    viewport::Tool,
};
use boresight::authoring::Choices;
use boresight_sim::story::SiteKind;
use fyrox_ui::{BuildContext, button::Button, core::pool::Handle, message::UiMessage};

const VILLAGE: SiteKind = SiteKind::Town { radius_m: 260.0, density: 0.6, storeys: 2 };

pub struct SiteForm {
    pub widget: Widget,
    buttons: Vec<(Handle<Button>, SiteKind)>,
}

impl SiteForm {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let mut kinds =
            Vec::from_iter(SiteKind::choices().into_iter().map(|kind| (<&str>::from(kind), kind)));
        kinds.insert(1, ("Village", VILLAGE));
        let buttons = Vec::from_iter(
            kinds.into_iter().map(|(name, kind)| (ui::button(ctx, name, Tool::Site(kind).hint()), kind)),
        );
        let mut rows = Vec::from_iter(
            buttons
                .chunks(2)
                .map(|pair| ui::button_row(ctx, &Vec::from_iter(pair.iter().map(|(button, _)| *button)))),
        );
        let help = "Each fits itself to the ground. Move it, or change its Seed in the Inspector. With Targets, it can be an objective.";
        rows.push(ui::paragraph(ctx, FAINT, help).to_base());
        Self { widget: ui::stack(ctx, rows), buttons }
    }

    /// The tool that `message` takes up.
    pub fn tool(&self, message: &UiMessage) -> Option<Tool> {
        self.buttons.iter().find(|(button, _)| clicked(message, *button)).map(|(_, kind)| Tool::Site(*kind))
    }
}
