//! Holds the cursor in the window while the mouse flies. Each of winit's platforms does that in its own way.

use fyrox::{
    dpi::PhysicalPosition,
    window::{CursorGrabMode, Window},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CursorHold {
    #[default]
    Free,
    /// For a device that gives movements.
    Hidden,
    /// For one that gives positions. It stays visible, because Windows pins a hidden one to the middle.
    Inside,
}

/// What is asked of a window, so that a test can stand in for each platform.
pub trait CursorControl {
    fn centre(&self);
    fn show(&self, is_visible: bool);
    /// Whether that was done.
    fn grab(&self, mode: CursorGrabMode) -> bool;
}

impl CursorControl for Window {
    fn centre(&self) {
        let size = self.inner_size();
        // Wayland refuses, and locks the cursor only once it is over the window.
        _ = self.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 2));
    }

    fn show(&self, is_visible: bool) {
        self.set_cursor_visible(is_visible);
    }

    fn grab(&self, mode: CursorGrabMode) -> bool {
        self.set_cursor_grab(mode).is_ok()
    }
}

impl CursorHold {
    /// Whether it was done. X11 refuses while another program has the pointer, so a refusal is worth trying again.
    pub fn apply(self, cursor: &impl CursorControl) -> bool {
        let is_done = self.grab(cursor);
        cursor.show(self != Self::Hidden || !is_done);
        is_done
    }

    fn grab(self, cursor: &impl CursorControl) -> bool {
        // Windows confines a hidden cursor to one pixel.
        cursor.show(true);
        match self {
            Self::Free => cursor.grab(CursorGrabMode::None),
            // macOS cannot confine.
            Self::Inside => cursor.grab(CursorGrabMode::Confined) || cursor.grab(CursorGrabMode::None),
            // X11 cannot lock.
            Self::Hidden if !cursor.grab(CursorGrabMode::Locked) => cursor.grab(CursorGrabMode::Confined),
            Self::Hidden => {
                // Windows and macOS lock it where it is, even over another program, which the trigger would then click.
                // Windows cannot move a locked cursor, and macOS unlocks one that is moved.
                cursor.grab(CursorGrabMode::None);
                cursor.centre();
                cursor.grab(CursorGrabMode::Locked)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{CursorGrabMode::*, *};
    use std::cell::Cell;

    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Platform {
        Windows,
        Mac,
        X11,
        /// A compositor that lets no window hold the cursor.
        PlainWayland,
    }

    /// Does as winit 0.30's source for the platform does, with a cursor that starts outside the window.
    struct Written {
        platform: Platform,
        mode: Cell<CursorGrabMode>,
        is_inside: Cell<bool>,
        is_visible: Cell<bool>,
    }

    impl CursorControl for Written {
        fn centre(&self) {
            if self.platform == Platform::Mac {
                self.mode.set(None);
            }
            self.is_inside.set(self.is_inside.get() || self.mode.get() != Locked);
        }

        fn show(&self, is_visible: bool) {
            self.is_visible.set(is_visible);
        }

        fn grab(&self, mode: CursorGrabMode) -> bool {
            let is_possible = !matches!(
                (self.platform, mode),
                (Platform::Mac, Confined)
                    | (Platform::X11, Locked)
                    | (Platform::PlainWayland, Locked | Confined)
            );
            if is_possible {
                self.mode.set(mode);
                self.is_inside.set(self.is_inside.get() || mode == Confined);
            }
            is_possible
        }
    }

    #[test]
    fn a_cursor_that_cannot_be_held_stays_visible() {
        let (is_inside, is_visible) = (false.into(), true.into());
        let cursor = Written { platform: Platform::PlainWayland, mode: None.into(), is_inside, is_visible };
        assert!(!CursorHold::Hidden.apply(&cursor) && cursor.is_visible.get());
    }

    #[test]
    fn on_each_platform_the_cursor_is_held_over_the_window_and_let_go_again() {
        for platform in [Platform::Windows, Platform::Mac, Platform::X11] {
            let (is_inside, is_visible) = (false.into(), true.into());
            let cursor = Written { platform, mode: None.into(), is_inside, is_visible };
            let after = |hold: CursorHold| {
                assert!(hold.apply(&cursor) && cursor.is_inside.get(), "{platform:?} {hold:?}");
                (cursor.mode.get(), cursor.is_visible.get())
            };
            assert!(matches!(after(CursorHold::Hidden), (Locked | Confined, false)));
            assert!(matches!(after(CursorHold::Inside), (None | Confined, true)));
            assert_eq!(after(CursorHold::Free), (None, true));
        }
    }
}
