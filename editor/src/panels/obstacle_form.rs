use crate::ui::{self, DropDown, Slider, Widget};
use boresight::authoring::DataFolder;
use fyrox_ui::{BuildContext, UserInterface, button::Button, core::pool::Handle, message::UiMessage};
use std::path::PathBuf;

/// What the next obstacle to be placed is.
pub struct ObstacleForm {
    pub widget: Widget,
    pub place: Handle<Button>,
    kind: DropDown,
    size: Slider,
    data: DataFolder,
}

fn prefabs(data: &DataFolder) -> Vec<(String, PathBuf)> {
    DataFolder::PLACEABLE.map(|folder| data.list(folder, "rgs")).concat()
}

fn kinds(data: &DataFolder) -> Vec<String> {
    prefabs(data).into_iter().map(|(name, _)| name).collect()
}

impl ObstacleForm {
    pub fn new(ctx: &mut BuildContext, data: &DataFolder) -> Self {
        let (kind, size) = (
            DropDown::new(ctx, "Obstacle", kinds(data), "tower"),
            Slider::new(ctx, "Obstacle size", 10.0..=1000.0, true, 100.0),
        );
        let place = ui::button(
            ctx,
            "Place obstacle",
            "Then press on the ground, and drag the way that one flies through it",
        );
        let rows = [
            ui::captioned(ctx, "Kind", 84.0, kind.widget()),
            ui::captioned(ctx, "Size (%)", 84.0, size.widget),
        ];
        Self { widget: ui::stack(ctx, rows), place, kind, size, data: data.clone() }
    }

    /// Offers the prefabs that are there now.
    pub fn look_for_kinds(&mut self, ui: &mut UserInterface) {
        let kinds = kinds(&self.data);
        if !self.kind.offers(&kinds) {
            self.kind.offer(kinds, ui);
        }
    }

    pub fn choose(&mut self, kind: &str, ui: &mut UserInterface) {
        self.kind.offer_choosing(kinds(&self.data), kind, ui);
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &UserInterface) {
        self.kind.changed(message);
        self.size.changed(message, ui);
    }

    /// Its prefab, and its scale.
    pub fn chosen(&self) -> (PathBuf, f32) {
        (
            prefabs(&self.data).into_iter().nth(self.kind.index()).unwrap_or_default().1,
            self.size.value() as f32 / 100.0,
        )
    }
}
