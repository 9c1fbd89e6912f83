//! Keys, mice, gamepads, joysticks, hand controllers and head trackers in; the player's input for a tick out.

mod bindings;
mod capture;
mod defaults;
mod devices;
mod hands;
mod head_tracker;
mod mouse_aim;
mod mouse_motion;
mod navigation;
mod pads;
mod signal;

pub use bindings::{AxisBinding, Bindings, Channel};
pub use boresight_sim::pilot::Action;
pub use capture::{Capture, Slot};
pub use devices::Devices;
pub use hands::{GripInput, HandAxis, HandButton, HandControls, HandSide, HandWatcher};
pub use head_tracker::{HeadPose, HeadTracker};
pub use mouse_motion::MouseMotion;
pub use navigation::{MenuNavigator, MenuStep};
pub use pads::Pads;
pub use signal::{Axis, Button, Family, Signal};

#[cfg(test)]
mod tests;
