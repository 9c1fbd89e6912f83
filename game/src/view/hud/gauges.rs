//! Speed and height.

use super::{Hud, at};
use crate::view::{
    canvas::{Picture, Point},
    palette::{BACKING, CAUTION, HUD},
};
use boresight_sim::frame::AircraftFrame;
use fyrox_ui::HorizontalAlignment::Center;

/// Height above the ground is shown below this.
const LOW_M: f64 = 1000.0;

/// Each gauge shows the aircraft as its own instrument has it, or nothing.
pub fn draw(
    hud: &Hud,
    for_speed: Option<&AircraftFrame>,
    for_height: Option<&AircraftFrame>,
    picture: &mut Picture,
) {
    let reach = if hud.in_cockpit { 165.0 } else { super::layout::gauge_reach(hud.lens.size) };
    // On the way down, it is the speed that the wing feels that matters.
    let is_landing = hud.own.instruments.guidance.is_some();
    let speed = for_speed.map(|own| {
        let (instruments, load_g) = (&own.instruments, own.state.load_g);
        let (speed, unit) =
            hud.units.speed(if is_landing { instruments.indicated_mps } else { own.state.speed_mps() });
        let lines = vec![
            (format!("M {:.2}", instruments.mach), HUD),
            (format!("{load_g:.1} g"), if (-2.0..=7.0).contains(&load_g) { HUD } else { CAUTION }),
        ];
        (format!("{} {unit}", if is_landing { "AIRSPEED" } else { "SPEED" }), speed, lines)
    });
    let height = for_height.map(|own| {
        let (instruments, (altitude, unit)) = (&own.instruments, hud.units.height(own.state.position.y));
        let ground = (instruments.clearance_m < LOW_M)
            .then(|| format!("GROUND {:.0}", hud.units.height(instruments.clearance_m).0));
        let climb = hud.units.height(own.state.velocity.y).0.round() as i64;
        let sink = is_landing.then(|| format!("{climb:+} {unit}/s"));
        (
            format!("ALTITUDE {unit}"),
            altitude,
            ground.into_iter().chain(sink).map(|line| (line, HUD)).collect(),
        )
    });
    for (side, gauge) in [(-reach, speed), (reach, height)] {
        let middle = hud.middle() + at(side, 0.0);
        let Some((caption, value, lines)) = gauge else {
            picture.text(middle, Center, 14.0, CAUTION, "NO DATA");
            continue;
        };
        // Small green letters are lost on snow and cloud without something behind them.
        picture.fill_box(
            middle - at(49.0, 37.0),
            at(98.0, 57.0 + 20.0 * lines.len() as f32),
            BACKING.with_new_alpha(125),
        );
        picture.text(middle - at(0.0, 25.0), Center, 12.0, HUD, caption);
        readout(middle, 76.0, format!("{value:.0}"), picture);
        lines
            .into_iter()
            .zip([27.0, 47.0])
            .for_each(|((line, color), y)| picture.text(middle + at(0.0, y), Center, 14.0, color, line));
    }
}

/// A number in a box.
pub fn readout(middle: Point, width: f32, text: String, picture: &mut Picture) {
    let size = at(width, 26.0);
    picture.fill_box(middle - size * 0.5, size, BACKING);
    picture.frame(middle - size * 0.5, size, 1.2, HUD);
    picture.text(middle, Center, 19.0, HUD, text);
}
