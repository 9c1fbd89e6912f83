//! Keys, buttons and the mouse in; the player's input for a tick out.

mod bindings;
mod devices;
mod mouse_aim;

pub use bindings::{Action, Button, action_of, key_list};
pub use devices::Devices;
