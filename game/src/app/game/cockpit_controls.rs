//! Lets hands and the mouse work the cockpit.

use super::Game;
use crate::{
    input::{Button, GripInput, Signal},
    view::cockpit::{Grips, HandReach},
};
use fyrox::event::MouseButton;

/// The mouse, while it works the switches and does not fly.
#[derive(Default)]
pub(super) struct SwitchPointer {
    grips: Grips,
    is_down: bool,
}

impl Game {
    pub(super) fn toggle_switch_pointer(&mut self) {
        let Some(session) = self.session.as_mut().filter(|session| session.is_flown) else { return };
        self.switch_pointer = self.switch_pointer.is_none().then(SwitchPointer::default);
        session.camera.cockpit |= self.switch_pointer.is_some();
    }

    /// Returns whether `signal` was the switch pointer's own.
    pub(super) fn hear_switch_pointer(&mut self, signal: &Signal) -> bool {
        let Some(pointer) = &mut self.switch_pointer else { return false };
        match signal {
            Signal::Press(Button::Mouse(MouseButton::Left)) => pointer.is_down = true,
            Signal::Release(Button::Mouse(MouseButton::Left)) if pointer.is_down => pointer.is_down = false,
            other => return matches!(other, Signal::Mouse(..)),
        }
        // A click can be shorter than a frame.
        self.work_the_cockpit();
        true
    }

    pub(super) fn work_the_cockpit(&mut self) {
        let (mut input, is_flying) = (GripInput::default(), self.is_flying());
        let session = self.session.as_ref().filter(|_| is_flying);
        let station = session.and_then(|session| session.own_cockpit());
        self.switch_pointer.take_if(|_| {
            !session.is_some_and(|session| session.camera.cockpit && session.own_aircraft().is_some())
        });
        self.wearer.iter_mut().for_each(|wearer| wearer.reach(station, &mut input));
        if let (Some(pointer), Some(session), Some((cockpit, own))) =
            (&mut self.switch_pointer, session, station)
        {
            let pose = session.ray_in_seat(self.pointer.0, self.pointer.1);
            pointer.grips.follow(
                HandReach { pose, is_hand: false, is_closed: pointer.is_down },
                cockpit,
                own,
                &mut input,
            );
        }
        self.devices.grip(&input);
        for action in input.taps {
            self.devices.tap(action);
            self.direct(action);
        }
    }

    /// The parts of the cockpit that a hand or the mouse is on.
    pub(super) fn parts_pointed_at(&self) -> Vec<usize> {
        let by_mouse = self.switch_pointer.iter().filter_map(|pointer| pointer.grips.part());
        by_mouse.chain(self.wearer.iter().flat_map(|wearer| wearer.parts())).collect()
    }
}
