//! Connects Import model to the forms that place what it makes.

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
            ModelUse::Aircraft => {
                self.panels.flight.choose(&name, &self.data, ui);
                "It is chosen under New flight, and the Tuner changes how it flies."
            }
            ModelUse::SurfaceUnit => {
                self.panels.story.choose_unit(&name, &self.data, ui);
                "It is chosen under Surface units in the Story panel, and the Tuner changes how it fights."
            }
            ModelUse::Obstacle | ModelUse::Scenery => {
                self.panels.obstacle.choose(&name, ui);
                "Press Place obstacle to put it in the mission."
            }
        };
        self.tell("The model is imported", &format!("It is called {name}. {next}"), editor);
    }
}
