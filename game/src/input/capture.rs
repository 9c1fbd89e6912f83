use super::{Axis, AxisBinding, Bindings, Button, Channel, Family, Signal};
use boresight_sim::pilot::Action;
use fyrox::keyboard::KeyCode;

/// An axis is chosen by moving it this far, so that a trembling one is not.
const DELIBERATE_TRAVEL: f64 = 0.5;
/// A gamepad has no button that could cancel, so waiting does.
const PATIENCE_S: f64 = 6.0;

/// Something that a control can be bound to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Button(Action),
    Axis(Channel),
}

/// Waits for the player to work the control that they want for a slot.
#[derive(Clone, Debug)]
pub struct Capture {
    pub slot: Slot,
    family: Family,
    /// Where each axis was first heard. A throttle rests anywhere.
    starts: Vec<(Axis, f64)>,
    pub left_s: f64,
}

impl Capture {
    /// `positions` are where the axes are known to be now.
    pub fn new(slot: Slot, family: Family, positions: &[(Axis, f64)]) -> Self {
        Self { slot, family, starts: positions.into(), left_s: PATIENCE_S }
    }

    /// Says whether `signal` ends the wait, by binding a control or by cancelling.
    pub fn hear(&mut self, signal: &Signal, bindings: &mut Bindings) -> bool {
        match (self.slot, signal) {
            (_, Signal::Press(Button::Key(KeyCode::Escape)) | Signal::Unfocused) => {}
            (Slot::Button(action), Signal::Press(button)) if button.family() == self.family => {
                bindings.bind_button(action, button.clone())
            }
            (Slot::Axis(channel), Signal::Move(axis, position)) if axis.family() == self.family => {
                let travel = position - self.start_of(axis, *position);
                if travel.abs() < DELIBERATE_TRAVEL {
                    return false;
                }
                bindings.bind_axis(channel, AxisBinding::new(channel, axis.clone(), travel < 0.0));
            }
            _ => return false,
        }
        true
    }

    fn start_of(&mut self, axis: &Axis, position: f64) -> f64 {
        let known = self.starts.iter().find(|(known, _)| known == axis).map(|(_, start)| *start);
        self.starts.extend(known.is_none().then(|| (axis.clone(), position)));
        known.unwrap_or(position)
    }

    /// What the player is asked to do. The way that they move an axis becomes its positive way.
    pub fn prompt(&self) -> String {
        match self.slot {
            Slot::Button(action) => return format!("Press the button for {action}"),
            Slot::Axis(Channel::Pitch) => "Pull the stick back",
            Slot::Axis(Channel::Roll) => "Move the stick to the right",
            Slot::Axis(Channel::Yaw) => "Give right rudder",
            Slot::Axis(Channel::Throttle) => "Push the throttle forward",
            Slot::Axis(Channel::LookAround) => "Look to the right",
            Slot::Axis(Channel::LookUp) => "Look up",
        }
        .into()
    }
}
