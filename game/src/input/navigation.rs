use super::{Axis, Button, HandAxis, HandButton, HandSide, Signal};
use fyrox::keyboard::KeyCode;

/// A stick makes a step when it passes the first of these, and can make another once inside the second.
const TILT: (f64, f64) = (0.6, 0.3);

/// A move in a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuStep {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    Clear,
}

/// Reads menu moves from any device. They are not rebound, so the menus always work.
#[derive(Debug, Default)]
pub struct MenuNavigator {
    /// The axes that have made a step, and have yet to come back.
    tilted: Vec<Axis>,
}

impl MenuNavigator {
    pub fn hear(&mut self, signal: &Signal) -> Option<MenuStep> {
        use Button::{Hand, Key, Pad};
        use KeyCode::*;
        use gilrs::Button::{DPadDown, DPadLeft, DPadRight, DPadUp, East, South, Start, West};
        Some(match signal {
            Signal::Press(Key(ArrowUp | KeyW) | Pad(DPadUp)) => MenuStep::Up,
            Signal::Press(Key(ArrowDown | KeyS) | Pad(DPadDown)) => MenuStep::Down,
            Signal::Press(Key(ArrowLeft | KeyA) | Pad(DPadLeft)) => MenuStep::Left,
            Signal::Press(Key(ArrowRight | KeyD) | Pad(DPadRight)) => MenuStep::Right,
            Signal::Press(
                Key(Enter | NumpadEnter) | Pad(South | Start) | Hand(HandSide::Right, HandButton::Primary),
            ) => MenuStep::Accept,
            Signal::Press(Key(Escape) | Pad(East) | Hand(_, HandButton::Secondary)) => MenuStep::Back,
            Signal::Press(Key(Delete) | Pad(West) | Hand(HandSide::Left, HandButton::Primary)) => {
                MenuStep::Clear
            }
            Signal::Move(
                axis @ (Axis::Pad(gilrs::Axis::LeftStickX) | Axis::Hand(_, HandAxis::StickX)),
                position,
            ) => self.tilt(axis, *position, [MenuStep::Left, MenuStep::Right])?,
            Signal::Move(
                axis @ (Axis::Pad(gilrs::Axis::LeftStickY) | Axis::Hand(_, HandAxis::StickY)),
                position,
            ) => self.tilt(axis, *position, [MenuStep::Down, MenuStep::Up])?,
            _ => return None,
        })
    }

    fn tilt(&mut self, axis: &Axis, position: f64, steps: [MenuStep; 2]) -> Option<MenuStep> {
        let was_tilted = self.tilted.contains(axis);
        let is_tilted = position.abs() > if was_tilted { TILT.1 } else { TILT.0 };
        self.tilted.retain(|other| other != axis);
        self.tilted.extend(is_tilted.then(|| axis.clone()));
        (is_tilted && !was_tilted).then_some(steps[usize::from(position > 0.0)])
    }
}
