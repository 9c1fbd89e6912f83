//! What each eye of a written headset is shown.

use super::{OpenWindow, fight, in_window};
use crate::view::headset::Tracking;
use fyrox::{graphics::framebuffer::ReadTarget, keyboard::KeyCode};

/// With eyes whose pictures span 1.8 in tangents, a tangent of 1 is 500 pixels.
const SIDE: usize = 900;
const FOCAL: f64 = 500.0;
/// The column that is straight ahead, in the left eye and in the right.
const AHEAD: [usize; 2] = [500, 400];

/// Rows from the bottom up.
fn both_eyes(open: &mut OpenWindow) -> Vec<Vec<u8>> {
    open.tap(KeyCode::KeyV);
    open.window.game.wear(Some(Tracking::at_rest([SIDE as u32; 2])));
    open.after(0.2);
    open.window
        .display
        .eye_pictures()
        .iter()
        .map(|picture| picture.read_pixels(ReadTarget::Color(0)).unwrap())
        .collect()
}

/// The pixels by which a patch round straight ahead lies further left in the right eye than in the left.
fn disparity(eyes: &[Vec<u8>], columns: std::ops::Range<isize>, rows: std::ops::Range<isize>) -> isize {
    let green = |eye: usize, right: isize, up: isize| {
        i32::from(
            eyes[eye]
                [4 * ((SIDE as isize / 2 + up) * SIDE as isize + AHEAD[eye] as isize + right) as usize + 1],
        )
    };
    let unlikeness = |shift: &isize| -> i32 {
        rows.clone()
            .flat_map(|up| {
                columns.clone().map(move |right| (green(0, right, up) - green(1, right - shift, up)).abs())
            })
            .sum()
    };
    (-70..=70).min_by_key(unlikeness).unwrap()
}

#[test]
fn in_a_window_the_far_ground_and_the_hud_are_in_one_direction_for_both_eyes_and_the_panel_is_not() {
    in_window(fight(8000.0), |open| {
        let eyes = both_eyes(open);

        assert_eq!(disparity(&eyes, -60..60, -120..-70), 0, "the ground");
        assert_eq!(disparity(&eyes, -100..100, -30..110), 0, "the HUD");
        // The top row of dials is 0.33 m down and 0.647 m ahead.
        let (found, wanted) = (disparity(&eyes, -90..130, -290..-225), FOCAL * 0.064 / 0.647);
        assert!((found as f64 - wanted).abs() < 2.0, "the dials shift by {found} pixels, and not {wanted}");
    });
}
