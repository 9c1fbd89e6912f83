use super::{Axis, Button, Signal};
use fyrox::keyboard::KeyCode;

/// A stick makes a step when it passes the first of these, and can make another once inside the second.
const TILT: (f64, f64) = (0.6, 0.3);

/// A move in a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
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
pub struct Navigator {
    tilted: [bool; 2],
}

impl Navigator {
    pub fn hear(&mut self, signal: &Signal) -> Option<Step> {
        use Button::{Key, Pad};
        use KeyCode::*;
        use gilrs::Button::{DPadDown, DPadLeft, DPadRight, DPadUp, East, South, Start, West};
        Some(match signal {
            Signal::Press(Key(ArrowUp | KeyW) | Pad(DPadUp)) => Step::Up,
            Signal::Press(Key(ArrowDown | KeyS) | Pad(DPadDown)) => Step::Down,
            Signal::Press(Key(ArrowLeft | KeyA) | Pad(DPadLeft)) => Step::Left,
            Signal::Press(Key(ArrowRight | KeyD) | Pad(DPadRight)) => Step::Right,
            Signal::Press(Key(Enter | NumpadEnter) | Pad(South | Start)) => Step::Accept,
            Signal::Press(Key(Escape) | Pad(East)) => Step::Back,
            Signal::Press(Key(Delete) | Pad(West)) => Step::Clear,
            Signal::Move(Axis::Pad(gilrs::Axis::LeftStickX), position) => {
                self.tilt(0, *position, [Step::Left, Step::Right])?
            }
            Signal::Move(Axis::Pad(gilrs::Axis::LeftStickY), position) => {
                self.tilt(1, *position, [Step::Down, Step::Up])?
            }
            _ => return None,
        })
    }

    fn tilt(&mut self, axis: usize, position: f64, steps: [Step; 2]) -> Option<Step> {
        let was_tilted = self.tilted[axis];
        self.tilted[axis] = position.abs() > if was_tilted { TILT.1 } else { TILT.0 };
        (self.tilted[axis] && !was_tilted).then_some(steps[usize::from(position > 0.0)])
    }
}
