//! Turns winit's raw mouse events into movements, whatever the device really sends.
//!
//! winit passes on a tablet's, a virtual machine's or a remote desktop's positions as if they were movements: on Windows
//! its test for a relative device is true of every device, and on X11 it has none. Their range is not told, so such a
//! device is followed by its pointer. X11 also sends each event twice while the pointer is grabbed.

use fyrox::core::algebra::Vector2;

type MouseCounts = Vector2<f64>;

/// An event is taken for a position if neither part is negative and one is this large...
const LEAST_POSITION: f64 = 100.0;
/// ...but after a real mouse has been seen, only if it is this large, and this many times the last. A hand takes time to speed up.
const SUDDEN: (f64, f64) = (500.0, 8.0);
/// A pointer cannot be put back, so within this many pixels of the window's edge it keeps moving, at this many a second.
const EDGE: (f64, f64) = (24.0, 700.0);

#[derive(Debug, Default)]
pub struct MouseMotion {
    /// Each event comes twice.
    pub is_doubled: bool,
    /// The system gives only movements, whatever the device.
    pub is_always_relative: bool,
    /// The next event is a jump of the cursor, and not of the hand.
    pub skips_next: bool,
    gives_positions: bool,
    /// The pointer has moved as only such a device would move it.
    is_confirmed: bool,
    is_known_mouse: bool,
    last: MouseCounts,
    awaits_double: bool,
    pointer: Option<MouseCounts>,
}

impl MouseMotion {
    /// Whether the device needs a pointer that is free to move.
    pub fn gives_positions(&self) -> bool {
        self.gives_positions
    }

    /// The movement that a raw event stands for, in counts right and down.
    pub fn hear_raw(&mut self, event: MouseCounts) -> Option<MouseCounts> {
        let last = std::mem::replace(&mut self.last, event);
        if std::mem::take(&mut self.awaits_double) && event == last {
            return None;
        }
        self.awaits_double = self.is_doubled;
        if std::mem::take(&mut self.skips_next) {
            return None;
        }
        self.is_known_mouse |= event.min() < 0.0;
        self.gives_positions = match (self.gives_positions, self.is_known_mouse) {
            _ if self.is_always_relative || event.min() < 0.0 => false,
            (true, false) => true,
            (false, true) => event.max() >= SUDDEN.0.max(SUDDEN.1 * last.amax()),
            _ => event.max() >= LEAST_POSITION,
        };
        self.is_confirmed &= self.gives_positions;
        (!self.gives_positions).then_some(event)
    }

    /// The movement that the pointer's new `place` stands for, in pixels. A count is about a pixel.
    pub fn hear_pointer(&mut self, place: MouseCounts) -> Option<MouseCounts> {
        let moved = place - self.pointer.replace(place)?;
        let result = self.gives_positions.then_some(moved);
        // The event was a movement after all.
        if self.gives_positions && (moved - self.last).amax() < 1.0 {
            (self.gives_positions, self.is_known_mouse) = (false, true);
        }
        self.is_confirmed = self.gives_positions;
        result
    }

    /// The pointer's next place is no movement, since it has left the window or been put somewhere.
    pub fn lose_pointer(&mut self) {
        self.pointer = None;
    }

    /// The movement in `dt` seconds of a pointer that rests at the edge of a window of this `size`.
    pub fn at_edge(&self, size: MouseCounts, dt: f64) -> Option<MouseCounts> {
        let way = |place: f64, side: f64| f64::from(place > side - EDGE.0) - f64::from(place < EDGE.0);
        let way = self.pointer.filter(|_| self.is_confirmed)?.zip_map(&size, way);
        (way != MouseCounts::zeros()).then(|| way * EDGE.1 * dt)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREEN: MouseCounts = MouseCounts::new(1920.0, 1080.0);
    /// A hand's steps in pixels, with equal ones side by side, and a flick to the right.
    const STEPS: [(f64, f64); 11] = [
        (2.0, 0.0),
        (2.0, 0.0),
        (2.0, 0.0),
        (-3.0, 1.0),
        (9.0, 0.0),
        (40.0, 2.0),
        (130.0, 5.0),
        (260.0, 0.0),
        (90.0, 0.0),
        (0.0, -7.0),
        (-20.0, -1.0),
    ];
    const WHOLE_WAY: MouseCounts = MouseCounts::new(512.0, 0.0);

    /// Adds up what is heard of `STEPS`, where `raw` gives the event for a step and the place that it leads to.
    fn heard(motion: &mut MouseMotion, raw: impl Fn(MouseCounts, MouseCounts) -> MouseCounts) -> MouseCounts {
        let mut place = SCREEN * 0.5;
        motion.lose_pointer();
        motion.hear_pointer(place);
        let each = STEPS.map(|(right, down)| {
            let step = MouseCounts::new(right, down);
            place += step;
            let copies = 1 + usize::from(motion.is_doubled);
            let moved: MouseCounts = (0..copies).filter_map(|_| motion.hear_raw(raw(step, place))).sum();
            moved + motion.hear_pointer(place).unwrap_or_default()
        });
        each.into_iter().sum()
    }

    #[test]
    fn a_hand_moves_the_aim_as_far_with_every_kind_of_device() {
        let devices: [fn(MouseCounts, MouseCounts) -> MouseCounts; 5] = [
            |step, _| step,
            // Windows' remote desktop, QEMU's tablet, and a VNC server.
            |_, place| place.component_div(&SCREEN) * 65535.0,
            |_, place| place.component_div(&SCREEN) * 32767.0,
            |_, place| place,
            // X11 leaves out an axis that has not changed.
            |step, place| place.zip_map(&step, |place, step| if step == 0.0 { 0.0 } else { 17.0 * place }),
        ];
        for (index, raw) in devices.into_iter().enumerate() {
            for is_doubled in [false, true] {
                let mut motion = MouseMotion { is_doubled, ..MouseMotion::default() };
                assert_eq!(heard(&mut motion, raw), WHOLE_WAY, "{index} {is_doubled}");
                assert_eq!(motion.gives_positions(), index > 0);
            }
        }
    }

    #[test]
    fn a_mouse_and_a_tablet_can_take_turns() {
        let mut motion = MouseMotion::default();
        for _ in 0..2 {
            assert_eq!(heard(&mut motion, |step, _| step), WHOLE_WAY);
            assert_eq!(heard(&mut motion, |_, place| place * 30.0), WHOLE_WAY);
        }
    }

    #[test]
    fn one_long_step_of_a_mouse_counts_once_and_leaves_it_a_mouse() {
        let (mut motion, step) = (MouseMotion::default(), MouseCounts::new(300.0, 0.0));
        motion.hear_pointer(SCREEN * 0.5);
        let moved = motion.hear_raw(step).into_iter().chain(motion.hear_pointer(SCREEN * 0.5 + step));
        assert_eq!((moved.sum::<MouseCounts>(), motion.gives_positions()), (step, false));
    }

    #[test]
    fn a_flick_of_a_mouse_whose_pointer_is_at_the_edge_counts_in_full_and_then_stops() {
        let mut motion = MouseMotion::default();
        motion.hear_pointer(MouseCounts::new(SCREEN.x - 1.0, 500.0));
        let moved =
            [-1.0, 5.0, 120.0, 400.0].map(|right| motion.hear_raw(MouseCounts::new(right, 0.0)).unwrap().x);
        assert_eq!((moved.iter().sum::<f64>(), motion.at_edge(SCREEN, 0.5)), (524.0, None));
    }

    #[test]
    fn on_macos_the_jump_of_a_centred_cursor_is_left_out_and_nothing_is_a_position() {
        let mut motion = MouseMotion { is_always_relative: true, skips_next: true, ..MouseMotion::default() };
        let step = MouseCounts::new(900.0, 300.0);
        assert_eq!([(); 2].map(|()| motion.hear_raw(step)), [None, Some(step)]);
    }

    #[test]
    fn a_tablets_pointer_keeps_turning_at_the_edge() {
        let mut motion = MouseMotion::default();
        motion.hear_pointer(SCREEN * 0.5);
        motion.hear_raw(MouseCounts::new(65535.0, 30000.0));
        motion.hear_pointer(MouseCounts::new(SCREEN.x - 1.0, 500.0));
        assert_eq!(motion.at_edge(SCREEN, 0.5), Some(MouseCounts::new(350.0, 0.0)));
        motion.hear_pointer(SCREEN * 0.5);
        assert_eq!(motion.at_edge(SCREEN, 0.5), None);
    }
}
