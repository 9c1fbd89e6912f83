//! Pitch ladder, heading tape, flight-path marker and the nose.

use super::{Hud, LINE, at};
use crate::view::{
    canvas::{Patch, Picture},
    palette::{BACKING, HUD, HUD_FAINT},
};
use boresight_sim::world::geometry::{UP, heading_deg, on_heading};
use fyrox_ui::HorizontalAlignment::Center;

/// Rungs fade out by this far from the middle of the screen.
const LADDER_REACH: f32 = 215.0;
const TAPE_UNITS_PER_DEG: f32 = 6.0;

pub fn draw(hud: &Hud, picture: &mut Picture) {
    ladder(hud, picture);
    heading_tape(hud, picture);
    let state = &hud.own.state;
    if let Some(path) = hud
        .lens
        .direction(state.velocity + state.nose())
        .filter(|path| (path - hud.middle()).norm() < 2.0 * LADDER_REACH)
    {
        picture.circle(path, 6.0, LINE, HUD);
        for spoke in [at(-1.0, 0.0), at(1.0, 0.0), at(0.0, -0.75)] {
            picture.line(&[path + spoke.normalize() * 6.0, path + spoke * 16.0], LINE, HUD);
        }
    }
    if let Some(nose) = hud.along(state.nose()) {
        picture.keep_clear(Patch::square(nose, 11.0));
        for spoke in [at(-1.0, 0.0), at(1.0, 0.0), at(0.0, -1.0), at(0.0, 1.0)] {
            picture.line(&[nose + spoke * 3.0, nose + spoke * 10.0], LINE, HUD);
        }
    }
}

fn ladder(hud: &Hud, picture: &mut Picture) {
    let heading = heading_deg(hud.own.state.nose());
    let (ahead, right) = (on_heading(heading), on_heading(heading + 90.0));
    for pitch in (-80..=80).step_by(10) {
        let (sin, cos) = f64::from(pitch).to_radians().sin_cos();
        let direction = ahead * cos + UP * sin;
        let (Some(middle), Some(beside)) =
            (hud.lens.direction(direction), hud.lens.direction(direction + right * 0.01))
        else {
            continue;
        };
        let reach = if hud.in_cockpit { 0.8 * LADDER_REACH } else { LADDER_REACH };
        let fade = ((reach - (middle - hud.middle()).norm()) / 50.0).min(1.0);
        if fade <= 0.0 {
            continue;
        }
        let color = HUD.with_new_alpha((fade * 235.0) as u8);
        let along = (beside - middle).normalize();
        let to_horizon = at(-along.y, along.x) * 6.0 * (pitch as f32).signum();
        for side in [along, -along] {
            let point = |reach: f32| middle + side * reach;
            match pitch {
                0 => picture.line(&[point(40.0), point(150.0)], LINE, color),
                1.. => picture.line(&[point(40.0), point(85.0), point(85.0) + to_horizon], 1.3, color),
                _ => {
                    picture.line(&[point(40.0), point(50.0)], 1.3, color);
                    picture.line(&[point(57.0), point(67.0)], 1.3, color);
                    picture.line(&[point(74.0), point(85.0), point(85.0) + to_horizon], 1.3, color);
                }
            }
            if pitch != 0 {
                picture.minor_text(point(102.0), 12.0, color, pitch.to_string());
            }
        }
    }
}

fn heading_tape(hud: &Hud, picture: &mut Picture) {
    let heading = heading_deg(hud.own.state.nose()) as f32;
    let top = at(hud.middle().x, if hud.in_cockpit { hud.middle().y - 190.0 } else { 48.0 });
    picture.fill_box(
        top - at(182.0, 24.0),
        at(364.0, 36.0),
        BACKING.with_new_alpha(if hud.in_cockpit { 40 } else { 80 }),
    );
    let nearest = (heading / 5.0).round() as i32 * 5;
    for mark in (nearest - 25..=nearest + 25).step_by(5) {
        let offset = (mark as f32 - heading) * TAPE_UNITS_PER_DEG;
        let labelled = mark % 10 == 0;
        picture.line(
            &[top + at(offset, 0.0), top + at(offset, if labelled { 9.0 } else { 5.0 })],
            1.3,
            HUD_FAINT,
        );
        if labelled && offset.abs() > 42.0 {
            let label = match mark.rem_euclid(360) {
                0 => "N".into(),
                90 => "E".into(),
                180 => "S".into(),
                270 => "W".into(),
                other => format!("{other:03}"),
            };
            picture.text(top + at(offset, -12.0), Center, 13.0, HUD, label);
        }
    }
    super::gauges::readout(
        top + at(0.0, -14.0),
        52.0,
        format!("{:03}", heading.round() as u32 % 360),
        picture,
    );
    picture.line(&[top + at(-5.0, 18.0), top + at(0.0, 11.0), top + at(5.0, 18.0)], LINE, HUD);
}
