//! The game's side of a headset: putting it on, its panel, and taking it off.

use super::Game;
use crate::{
    app::wearer::Wearer,
    input::Signal,
    view::{
        canvas::Point,
        foreground::plane_facing_seat,
        headset::{HeadsetError, Tracking},
    },
};
use fyrox::core::algebra::Matrix4;

/// The size of the panel in a flight and in a menu, each with its units to a radian.
const NOTES: (Point, f32) = (Point::new(1200.0, 720.0), 800.0);
const MENU: (Point, f32) = (Point::new(1060.0, 720.0), 900.0);
/// How far off it is in a cockpit, where it must be nearer than the instruments that it covers, and elsewhere.
const PANEL_M: (f32, f32) = (0.55, 1.6);
/// A hand that happens to point at a menu takes it back from a stick, a key or the mouse once it has moved by this many units.
const STIR: f32 = 60.0;
/// A head this far from the seat in a menu has been put on, or has sat down, since the seat was placed.
const ASTRAY_M: f64 = 0.4;

impl Game {
    /// Takes in what the headset says for the next frame. With nothing, the window alone shows the game.
    pub(in crate::app) fn wear(&mut self, tracking: Option<Tracking>) {
        let had_focus = self.has_headset_focus();
        let signals = match &tracking {
            Some(tracking) => self.wearer.get_or_insert_with(Wearer::default).follow(tracking),
            None => Vec::new(),
        };
        self.wearer.take_if(|_| tracking.is_none());
        if had_focus && !self.has_headset_focus() {
            self.hear(Signal::Unfocused);
        }
        let is_in_menu = !self.is_flying();
        self.wearer
            .iter_mut()
            .filter(|wearer| is_in_menu && wearer.head.position.norm() > ASTRAY_M)
            .for_each(Wearer::recentre);
        let (panel, has_pointer) = (self.panel(), !self.is_flying() || self.is_replaying());
        let place = self.wearer.as_mut().and_then(|wearer| wearer.point_at(has_pointer.then_some(panel)));
        let is_click =
            signals.iter().any(|signal| matches!(signal, Signal::Press(button) if button.is_click()));
        self.hand_rests_at
            .take_if(|rest| is_click || place.is_none_or(|place| (place - *rest).norm() > STIR));
        match place {
            Some(place) if self.hand_rests_at.is_none() => self.move_pointer(place, panel.1),
            // A click beside the panel chooses nothing.
            None if is_click && has_pointer => self.move_pointer(Point::zeros(), panel.1),
            _ => {}
        }
        self.hand_pointer = place;
        signals.into_iter().for_each(|signal| self.hear(signal));
    }

    /// Goes back to the window, and says why.
    pub(in crate::app) fn lose_headset(&mut self, cause: HeadsetError) {
        eprintln!("warning: {cause}");
        self.wear(None);
        self.wants_headset = false;
        self.hear(Signal::Unfocused);
        self.headset_trouble = Some(cause);
    }

    fn has_headset_focus(&self) -> bool {
        self.wearer.as_ref().is_some_and(|wearer| wearer.has_focus)
    }

    /// Time stands still until the player has the headset on.
    pub(super) fn waits_for_headset(&self) -> bool {
        self.wants_headset && !self.has_headset_focus()
    }

    /// Where the menus and notes hang, and their size.
    pub(in crate::app) fn panel(&self) -> (Matrix4<f32>, Point) {
        let (size, units_per_radian) = if self.is_flying() { NOTES } else { MENU };
        let is_inside = self.session.as_ref().is_some_and(|session| session.is_inside());
        (plane_facing_seat(size, units_per_radian, if is_inside { PANEL_M.0 } else { PANEL_M.1 }), size)
    }
}
