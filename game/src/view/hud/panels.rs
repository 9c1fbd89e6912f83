//! Throttle, health and weapons, in the bottom corners.

use super::{Hud, LINE, at};
use crate::view::{
    canvas::{Picture, Point},
    palette::{BACKING, CAUTION, DANGER, HUD, HUD_FAINT},
};
use boresight_sim::stats::WeaponKind;
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::{Center, Left, Right};

pub const PANEL: Point = Point::new(206.0, 68.0);
pub const STORE: f32 = 26.0;
pub const MARGIN: f32 = 22.0;

pub fn draw(hud: &Hud, picture: &mut Picture) {
    airframe_panel(hud, at(MARGIN, hud.lens.size.y - MARGIN - PANEL.y), picture);
    if hud.is_armed() {
        weapons_panel(hud, hud.lens.size - PANEL - at(MARGIN, MARGIN), picture);
    }
}

fn bar(corner: Point, width: f32, share: f64, color: Color, picture: &mut Picture) {
    picture.fill_box(corner, at(width * share.clamp(0.0, 1.0) as f32, 10.0), color);
    picture.frame(corner, at(width, 10.0), 1.0, HUD_FAINT);
}

fn airframe_panel(hud: &Hud, corner: Point, picture: &mut Picture) {
    let own = hud.own;
    picture.fill_box(corner, PANEL, BACKING);
    let (label, color) = if own.state.airbrake > 0.1 || own.instruments.is_glider {
        ("AIRBRAKE", CAUTION)
    } else {
        ("THROTTLE", HUD)
    };
    picture.text(corner + at(12.0, 21.0), Left, 13.0, color, label);
    bar(
        corner + at(92.0, 16.0),
        102.0,
        if own.instruments.is_glider { own.state.airbrake } else { own.controls.throttle },
        color,
        picture,
    );
    let color = if own.health < 0.5 { DANGER } else { HUD };
    picture.text(corner + at(12.0, 47.0), Left, 13.0, color, "HEALTH");
    bar(corner + at(92.0, 42.0), 102.0, own.health, color, picture);
}

/// What is counted above the weapons panel, a row of height [`STORE`] each.
pub fn stores(hud: &Hud) -> impl Iterator<Item = (&'static str, u32)> + use<> {
    let left = hud.own.instruments.left;
    WeaponKind::ALL.iter().rev().filter_map(move |weapon| Some((weapon.facts().hud_label?, left[*weapon]?)))
}

fn weapons_panel(hud: &Hud, corner: Point, picture: &mut Picture) {
    let instruments = &hud.own.instruments;
    picture.fill_box(corner, PANEL, BACKING);
    if let Some(rounds) = instruments.left[WeaponKind::Gun] {
        picture.text(corner + at(12.0, 21.0), Left, 13.0, HUD, "GUN");
        picture.text(
            corner + at(194.0, 21.0),
            Right,
            17.0,
            if rounds == 0 { DANGER } else { HUD },
            rounds.to_string(),
        );
    }
    for (row, (label, count)) in (0..).zip(stores(hud)) {
        let top = corner - at(0.0, STORE * f32::from(row + 1u8));
        picture.fill_box(top, at(PANEL.x, STORE), BACKING);
        picture.text(top + at(12.0, 21.0), Left, 13.0, HUD, label);
        picture.text(
            top + at(194.0, 21.0),
            Right,
            17.0,
            if count == 0 { DANGER } else { HUD },
            count.to_string(),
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
                if reloading_s.is_finite() { format!("{:.0} s", reloading_s.ceil()) } else { "-".into() },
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
