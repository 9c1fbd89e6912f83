//! Speed and height.

use super::{Hud, at};
use crate::view::{
    canvas::{Picture, Point},
    palette::{BACKING, CAUTION, HUD},
};
use fyrox_ui::HorizontalAlignment::Center;

/// Height above the ground is shown below this.
const LOW_M: f64 = 1000.0;

pub fn draw(hud: &Hud, picture: &mut Picture) {
    let (state, instruments) = (&hud.own.state, &hud.own.instruments);
    let reach = if hud.in_cockpit { 165.0 } else { 250.0 };
    let ((speed, speed_unit), (altitude, height_unit)) =
        (hud.units.speed(state.speed_mps()), hud.units.height(state.position.y));
    let (left, right) = (hud.middle() - at(reach, 0.0), hud.middle() + at(reach, 0.0));
    let is_low = instruments.clearance_m < LOW_M;
    // Small green letters are lost on snow and cloud without something behind them.
    picture.fill_box(left - at(47.0, 37.0), at(94.0, 97.0), BACKING.with_new_alpha(80));
    picture.fill_box(
        right - at(47.0, 37.0),
        at(94.0, if is_low { 77.0 } else { 58.0 }),
        BACKING.with_new_alpha(80),
    );
    picture.text(left - at(0.0, 25.0), Center, 12.0, HUD, format!("SPEED {speed_unit}"));
    readout(left, 76.0, format!("{speed:.0}"), picture);
    picture.text(left + at(0.0, 27.0), Center, 14.0, HUD, format!("M {:.2}", instruments.mach));
    let strained = state.load_g > 7.0 || state.load_g < -2.0;
    picture.text(
        left + at(0.0, 47.0),
        Center,
        16.0,
        if strained { CAUTION } else { HUD },
        format!("{:.1} g", state.load_g),
    );

    picture.text(right - at(0.0, 25.0), Center, 12.0, HUD, format!("ALTITUDE {height_unit}"));
    readout(right, 76.0, format!("{altitude:.0}"), picture);
    if is_low {
        picture.text(
            right + at(0.0, 27.0),
            Center,
            12.0,
            HUD,
            format!("GROUND {:.0}", hud.units.height(instruments.clearance_m).0),
        );
    }
}

/// A number in a box.
pub fn readout(middle: Point, width: f32, text: String, picture: &mut Picture) {
    let size = at(width, 26.0);
    picture.fill_box(middle - size * 0.5, size, BACKING);
    picture.frame(middle - size * 0.5, size, 1.2, HUD);
    picture.text(middle, Center, 19.0, HUD, text);
}
