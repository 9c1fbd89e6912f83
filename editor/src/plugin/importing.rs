//! Connects Import model to what places what it makes.

use super::MissionPlugin;
use crate::import::ModelUse;
use fyrox_ui::{message::UiMessage, widget::WidgetMessage};
use fyroxed_base::Editor;

impl MissionPlugin {
    pub(super) fn handle_import(&mut self, message: &UiMessage, editor: &mut Editor) {
        let Some((made, name)) =
            self.panels.import.handle(message, &self.data, self.watcher.library(), &mut editor.engine)
        else {
            return;
        };
        let ui = editor.engine.user_interfaces.first_mut();
        ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        let next = match made {
            ModelUse::Aircraft => "Add a flight of it in the Mission panel. The Tuner changes how it flies.",
            ModelUse::SurfaceUnit => "Add units of it in the Mission panel. The Tuner changes how it fights.",
            ModelUse::Obstacle | ModelUse::Scenery => {
                self.panels.obstacle.choose(&name, ui);
                "Press Place obstacle to put it in the mission."
            }
        };
        self.tell("The model is imported", &format!("It is called {name}. {next}"), editor);
    }
}
