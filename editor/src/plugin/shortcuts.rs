//! The keys that the plugin takes before the editor can.

use super::MissionPlugin;
use crate::editing::{Intent, copying};
use fyrox_ui::{
    key::HotKey,
    message::{KeyCode, UiMessage},
    widget::WidgetMessage,
};
use fyroxed_base::Editor;

impl MissionPlugin {
    /// Copy, Paste and Delete are taken in a mission, since the editor's own lose links and order.
    pub(super) fn shortcut(&self, message: &UiMessage, editor: &Editor) -> Option<Intent> {
        let (&WidgetMessage::KeyDown(code), ui) =
            (message.data().filter(|_| !message.handled())?, editor.engine.user_interfaces.first())
        else {
            return None;
        };
        let view = self.mission_view(editor).filter(|view| {
            view.mission().is_some() && editor.mode.is_edit() && ui.top_picking_restriction().is_none()
        })?;
        let (key, keys, nodes) = (
            HotKey::Some { code, modifiers: ui.keyboard_modifiers() },
            &editor.settings.key_bindings,
            view.tops(view.selected),
        );
        let intent = match () {
            _ if key == HotKey::from_key_code(KeyCode::KeyM) => Intent::SwitchView,
            _ if key == keys.paste && self.clipboard.is_some() => {
                Intent::Paste(self.view.pointer(&view, editor).filter(|_| self.view.shows_map()))
            }
            _ if nodes.is_empty() => return None,
            _ if key == keys.copy_selection => Intent::Copy(nodes),
            _ if key == keys.remove_selection => {
                Intent::change("Delete", move |edit| copying::delete(&nodes, edit))
            }
            _ => return None,
        };
        message.set_handled(true);
        Some(intent)
    }
}
