//! Takes the place of the editor's own Export, which deletes the folder that it writes to.

use crate::{
    files::free_path,
    package::{Programs, package},
    ui::{self, ACCENT, ERROR, FAINT, Widget, button, clicked},
};
use boresight::authoring::{DataFolder, Fault, Faults, export_mission};
use fyrox_ui::{
    UserInterface,
    button::Button,
    core::pool::Handle,
    menu::{MenuItem, MenuItemMessage},
    message::UiMessage,
    text::Text,
    text_box::{TextBox, TextCommitMode},
};
use fyroxed_base::Editor;
use std::{
    path::PathBuf,
    thread::{self, JoinHandle},
};

pub struct Export {
    item: Handle<MenuItem>,
    window: Widget,
    folder: Handle<TextBox>,
    game: Handle<Button>,
    mission: Handle<Button>,
    status: Handle<Text>,
    job: Option<JoinHandle<Result<PathBuf, Faults>>>,
}

impl Export {
    pub fn new(editor: &mut Editor) -> Self {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let folder = ui::text_box(ctx, "Export folder", "export", TextCommitMode::Immediate);
        let game = button(ctx, "The whole game", "A zip of the game, the data, the manual and the licences");
        let mission =
            button(ctx, "This mission", "One file for `boresight import`, with the map, stats and models");
        let status = ui::paragraph(
            ctx,
            FAINT,
            "It adds one file to the folder, from what is saved, and touches nothing else there.",
        );
        let rows = [
            ui::captioned(ctx, "Folder", 60.0, folder.to_base()),
            ui::button_row(ctx, &[game, mission]),
            status.to_base(),
        ];
        let content = ui::stack(ctx, rows);
        let window = ui::dialog("Export", 480.0, 170.0).with_content(content).build(ctx).to_base();
        Self {
            item: std::mem::take(&mut editor.menu.file_menu.export_project),
            window,
            folder,
            game,
            mission,
            status,
            job: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn handle(&mut self, message: &UiMessage, data: &DataFolder, editor: &Editor) {
        let (ui, is_game) = (editor.engine.user_interfaces.first(), clicked(message, self.game));
        if matches!(message.data_from(self.item), Some(MenuItemMessage::Click)) {
            ui::open(ui, self.window, false);
        } else if (is_game || clicked(message, self.mission)) && !self.is_busy() {
            self.start(is_game, data, editor);
        }
    }

    /// Opens the window, and packs the current mission as it is saved.
    pub fn share(&mut self, data: &DataFolder, editor: &Editor) {
        ui::open(editor.engine.user_interfaces.first(), self.window, false);
        if !self.is_busy() {
            self.start(false, data, editor);
        }
    }

    fn start(&mut self, is_game: bool, data: &DataFolder, editor: &Editor) {
        let (ui, entry) = (editor.engine.user_interfaces.first(), editor.scenes.current_scene_entry_ref());
        let (data, folder) = (data.clone(), PathBuf::from(ui[self.folder].text().trim()));
        let mission = entry
            .path
            .clone()
            .filter(|_| !entry.has_unsaved_changes)
            .ok_or(Fault::new("the mission", "save it first"));
        self.job = Some(thread::spawn(move || {
            if is_game {
                return Ok(package(&data, &Programs::find(&["boresight"], None)?, &folder)?);
            }
            let mission = mission?;
            let file =
                free_path(&folder, &mission.file_stem().unwrap_or_default().to_string_lossy(), "bundle");
            export_mission(&data, &mission, &file).map(|_| file)
        }));
        ui::say(ui, self.status, FAINT, "Packing...");
    }

    pub fn refresh(&mut self, ui: &UserInterface) {
        match self.job.take_if(|job| job.is_finished()).map(JoinHandle::join) {
            Some(Ok(Ok(path))) => ui::say(
                ui,
                self.status,
                ACCENT,
                format!(
                    "Wrote {}{}",
                    std::path::absolute(&path).unwrap_or(path.clone()).display(),
                    if path.extension().is_some_and(|kind| kind == "bundle") {
                        "\nSend that one file. Your friend flies it by dropping it on the game's window."
                    } else {
                        ""
                    }
                ),
            ),
            Some(Ok(Err(faults))) => ui::say(ui, self.status, ERROR, faults),
            Some(Err(_)) => ui::say(ui, self.status, ERROR, "The export broke down."),
            None => {}
        }
    }
}
