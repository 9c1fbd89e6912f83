//! A headset's hand controllers, and what a hand does to the cockpit's own controls.

use super::{Action, Axis, Button, Signal};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use strum_macros::{Display, VariantArray};

/// A trigger, a grip or a thumbstick counts as pressed past the first share of its travel, until it is back inside the second.
const PRESS: (f64, f64) = (0.6, 0.4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
pub enum HandSide {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum HandButton {
    Trigger,
    Grip,
    /// A or X, or the trackpad.
    #[strum(to_string = "A/X")]
    Primary,
    /// B or Y, or the menu button.
    #[strum(to_string = "B/Y")]
    Secondary,
    StickClick,
    StickUp,
    StickDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum HandAxis {
    StickX,
    StickY,
}

/// How one controller stands. One that is switched off has all at rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HandControls {
    /// From 0 to 1.
    pub trigger: f64,
    pub grip: f64,
    /// Right and away, from -1 to 1.
    pub stick: [f64; 2],
    pub primary: bool,
    pub secondary: bool,
    pub stick_click: bool,
}

impl HandControls {
    fn travel(&self, button: HandButton) -> f64 {
        match button {
            HandButton::Trigger => self.trigger,
            HandButton::Grip => self.grip,
            HandButton::Primary => self.primary.into(),
            HandButton::Secondary => self.secondary.into(),
            HandButton::StickClick => self.stick_click.into(),
            HandButton::StickUp => self.stick[1],
            HandButton::StickDown => -self.stick[1],
        }
    }
}

/// Turns how a controller stands into what has changed.
#[derive(Clone, Debug, Default)]
pub struct HandWatcher {
    held: [bool; HandButton::VARIANTS.len()],
    stick: [f64; 2],
}

impl HandWatcher {
    pub fn is_held(&self, button: HandButton) -> bool {
        self.held[button as usize]
    }

    pub fn signals(&mut self, side: HandSide, now: &HandControls) -> Vec<Signal> {
        let mut signals = Vec::new();
        for (axis, (known, position)) in HandAxis::VARIANTS.iter().zip(self.stick.iter_mut().zip(now.stick)) {
            if std::mem::replace(known, position) != position {
                signals.push(Signal::Move(Axis::Hand(side, *axis), position));
            }
        }
        for (button, held) in HandButton::VARIANTS.iter().zip(&mut self.held) {
            let is_down = now.travel(*button) > if *held { PRESS.1 } else { PRESS.0 };
            if std::mem::replace(held, is_down) != is_down {
                signals
                    .push(if is_down { Signal::Press } else { Signal::Release }(Button::Hand(side, *button)));
            }
        }
        signals
    }
}

/// What hands or the mouse are doing to the cockpit's controls. A part is `None` while nothing holds it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GripInput {
    /// Pitch and roll, from -1 to 1.
    pub stick: Option<[f64; 2]>,
    /// From 0 to 1.
    pub throttle: Option<f64>,
    pub airbrake: Option<f64>,
    pub taps: Vec<Action>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trigger_that_trembles_half_way_is_pressed_once() {
        let mut watcher = HandWatcher::default();
        let heard = [0.5, 0.65, 0.55, 0.65, 0.3]
            .map(|trigger| watcher.signals(HandSide::Right, &HandControls { trigger, ..Default::default() }));
        let trigger = Button::Hand(HandSide::Right, HandButton::Trigger);
        assert_eq!(heard.concat(), [Signal::Press(trigger.clone()), Signal::Release(trigger)]);
    }
}
