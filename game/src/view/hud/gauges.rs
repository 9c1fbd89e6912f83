//! The numbers and bars.

use super::{Hud, LINE, at};
use crate::view::{
    canvas::{Picture, Point},
    palette::{BACKING, CAUTION, DANGER, HUD, HUD_FAINT},
};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::{Center, Left, Right};

const PANEL: Point = Point::new(206.0, 68.0);
const MARGIN: f32 = 22.0;
/// Height above the ground is shown below this.
const LOW_M: f64 = 1000.0;

pub fn draw(hud: &Hud, picture: &mut Picture) {
    let (state, instruments) = (&hud.own.state, &hud.own.instruments);
    let reach = (0.5 * hud.lens.size.x - 60.0).min(250.0);
    let (left, right) = (hud.middle() - at(reach, 0.0), hud.middle() + at(reach, 0.0));
    picture.text(left - at(0.0, 25.0), Center, 12.0, HUD, "SPEED km/h");
    readout(left, 76.0, format!("{:.0}", state.speed_mps() * 3.6), picture);
    picture.text(left + at(0.0, 27.0), Center, 14.0, HUD, format!("M {:.2}", instruments.mach));
    let strained = state.load_g > 7.0 || state.load_g < -2.0;
    picture.text(
        left + at(0.0, 47.0),
        Center,
        16.0,
        if strained { CAUTION } else { HUD },
        format!("{:.1} g", state.load_g),
    );

    picture.text(right - at(0.0, 25.0), Center, 12.0, HUD, "ALTITUDE m");
    readout(right, 76.0, format!("{:.0}", state.position.y), picture);
    if instruments.clearance_m < LOW_M {
        picture.text(
            right + at(0.0, 27.0),
            Center,
            14.0,
            HUD,
            format!("GROUND {:.0}", instruments.clearance_m),
        );
    }

    airframe_panel(hud, at(MARGIN, hud.lens.size.y - MARGIN - PANEL.y), picture);
    weapons_panel(hud, hud.lens.size - PANEL - at(MARGIN, MARGIN), picture);
}

/// A number in a box.
pub fn readout(middle: Point, width: f32, text: String, picture: &mut Picture) {
    let size = at(width, 26.0);
    picture.fill_box(middle - size * 0.5, size, BACKING);
    picture.frame(middle - size * 0.5, size, 1.2, HUD);
    picture.text(middle, Center, 19.0, HUD, text);
}

fn bar(corner: Point, width: f32, share: f64, color: Color, picture: &mut Picture) {
    picture.fill_box(corner, at(width * share.clamp(0.0, 1.0) as f32, 10.0), color);
    picture.frame(corner, at(width, 10.0), 1.0, HUD_FAINT);
}

fn airframe_panel(hud: &Hud, corner: Point, picture: &mut Picture) {
    let own = hud.own;
    picture.fill_box(corner, PANEL, BACKING);
    let (label, color) = if own.state.airbrake > 0.1 { ("AIRBRAKE", CAUTION) } else { ("THROTTLE", HUD) };
    picture.text(corner + at(12.0, 21.0), Left, 13.0, color, label);
    bar(corner + at(92.0, 16.0), 102.0, own.controls.throttle, color, picture);
    let color = if own.health < 0.5 { DANGER } else { HUD };
    picture.text(corner + at(12.0, 47.0), Left, 13.0, color, "HEALTH");
    bar(corner + at(92.0, 42.0), 102.0, own.health, color, picture);
}

fn weapons_panel(hud: &Hud, corner: Point, picture: &mut Picture) {
    let instruments = &hud.own.instruments;
    picture.fill_box(corner, PANEL, BACKING);
    if let Some(rounds) = instruments.rounds_left {
        picture.text(corner + at(12.0, 21.0), Left, 13.0, HUD, "CANNON");
        picture.text(
            corner + at(194.0, 21.0),
            Right,
            17.0,
            if rounds == 0 { DANGER } else { HUD },
            rounds.to_string(),
        );
    }
    if instruments.reloading_s.is_empty() {
        return;
    }
    picture.text(corner + at(12.0, 47.0), Left, 13.0, HUD, "MISSILES");
    let pitch = (108.0 / instruments.reloading_s.len() as f32).min(54.0);
    for (index, reloading_s) in instruments.reloading_s.iter().enumerate() {
        let (tail, length) = (corner + at(92.0 + pitch * index as f32, 47.0), pitch - 6.0);
        if *reloading_s > 0.0 {
            picture.text(
                tail + at(0.5 * length, 0.0),
                Center,
                13.0,
                HUD_FAINT,
                format!("{:.0} s", reloading_s.ceil()),
            );
        } else {
            let nose = tail + at(length, 0.0);
            picture.fill(
                &[
                    tail + at(0.0, -2.5),
                    nose + at(-7.0, -2.5),
                    nose,
                    nose + at(-7.0, 2.5),
                    tail + at(0.0, 2.5),
                ],
                HUD,
            );
            picture.line(&[tail + at(0.0, -7.0), tail + at(7.0, 0.0), tail + at(0.0, 7.0)], LINE, HUD);
        }
    }
}
