//! What any device can say, in one form that tests can write down.

use super::{HandAxis, HandButton, HandSide};
use fyrox::{event::MouseButton, keyboard::KeyCode};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A kind of device. Each has its own bindings, and all work at once.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum_macros::Display, strum_macros::VariantArray,
)]
pub enum Family {
    #[strum(to_string = "Keyboard and Mouse")]
    Desk,
    Gamepad,
    #[strum(to_string = "Joystick and Throttle")]
    Joystick,
    #[strum(to_string = "VR Controllers")]
    Hands,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Button {
    /// By its position, so that any layout works.
    Key(KeyCode),
    Mouse(MouseButton),
    /// On any gamepad. A joystick's hat counts as a direction pad.
    Pad(gilrs::Button),
    /// A device's name, and its own code for the button.
    Joystick(String, u32),
    Hand(HandSide, HandButton),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Axis {
    /// On any gamepad.
    Pad(gilrs::Axis),
    /// A device's name, and its own code for the axis.
    Joystick(String, u32),
    Hand(HandSide, HandAxis),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Signal {
    Press(Button),
    Release(Button),
    /// From -1 to 1, which is right or away from the player.
    Move(Axis, f64),
    /// Counts right and down.
    Mouse(f64, f64),
    /// Notches away from the player.
    Wheel(f64),
    Plugged(Family, String),
    Unplugged(String),
    Unfocused,
}

impl Button {
    /// Whether it chooses what a pointer is on.
    pub fn is_click(&self) -> bool {
        matches!(self, Self::Mouse(MouseButton::Left) | Self::Hand(_, HandButton::Trigger | HandButton::Grip))
    }

    pub fn family(&self) -> Family {
        match self {
            Self::Key(_) | Self::Mouse(_) => Family::Desk,
            Self::Pad(_) => Family::Gamepad,
            Self::Joystick(..) => Family::Joystick,
            Self::Hand(..) => Family::Hands,
        }
    }
}

impl Axis {
    pub fn family(&self) -> Family {
        match self {
            Self::Pad(_) => Family::Gamepad,
            Self::Joystick(..) => Family::Joystick,
            Self::Hand(..) => Family::Hands,
        }
    }
}

/// `ShiftLeft` as "Shift Left".
fn spaced(name: impl fmt::Debug) -> String {
    let name = format!("{name:?}").replace("Control", "Ctrl");
    let bare = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name);
    let mut words = String::new();
    for letter in bare.chars() {
        words.extend((letter.is_uppercase() && words.ends_with(char::is_lowercase)).then_some(' '));
        words.push(letter);
    }
    words
}

/// The end of a device's name, which is where a stick and its throttle differ, and a control's number.
fn on_device(device: &str, kind: &str, code: u32) -> String {
    format!("{} {kind} {}", device.split_whitespace().last().unwrap_or("Joystick"), code & 0xffff)
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use gilrs::Button::*;
        f.write_str(&match self {
            Self::Key(KeyCode::Escape) => "Esc".into(),
            Self::Key(KeyCode::ShiftLeft) => "Shift".into(),
            Self::Key(KeyCode::ControlLeft) => "Ctrl".into(),
            Self::Key(key) => spaced(key),
            Self::Mouse(button) => format!("{} click", spaced(button)),
            Self::Pad(South) => "A".into(),
            Self::Pad(East) => "B".into(),
            Self::Pad(West) => "X".into(),
            Self::Pad(North) => "Y".into(),
            Self::Pad(button) => spaced(button).replace("Trigger", "Bumper").replace("Bumper2", "Trigger"),
            Self::Joystick(device, code) => on_device(device, "button", *code),
            Self::Hand(side, button) => format!("{side} {button}"),
        })
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Pad(axis) => spaced(axis),
            Self::Joystick(device, code) => on_device(device, "axis", *code),
            Self::Hand(side, axis) => format!("{side} {axis}"),
        })
    }
}
