//! Throttle, health and weapons, in the bottom corners.

use super::{Hud, LINE, at};
use crate::view::{
    canvas::{Picture, Point},
    palette::{BACKING, CAUTION, DANGER, HUD, HUD_FAINT},
};
use boresight_sim::{frame::LOW_FUEL, stats::WeaponKind};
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
    let beside = corner + at(PANEL.x + 8.0, 0.0);
    if let Some(share) = own.instruments.fuel {
        picture.fill_box(beside + at(0.0, 34.0), at(PANEL.x, 34.0), BACKING);
        fuel_row(beside + at(0.0, 51.0), share, picture);
    }
    if let Some(words) = broken_parts(hud) {
        picture.fill_box(
            beside,
            at((24.0 + 8.4 * words.len() as f32).max(PANEL.x), 30.0),
            BACKING.with_new_alpha(190),
        );
        picture.text(beside + at(12.0, 15.0), Left, 13.0, DANGER, words);
    }
}

/// What is counted above the weapons panel, a row of height [`STORE`] each: its label, what is left, and whether it is chosen.
pub fn stores(hud: &Hud) -> impl DoubleEndedIterator<Item = (String, u32, bool)> + use<> {
    let (instruments, looks) = (&hud.own.instruments, &hud.own.looks);
    let decoys = WeaponKind::ALL
        .iter()
        .filter_map(|weapon| Some((weapon.facts().hud_label?.into(), instruments.left[*weapon]?, false)));
    // A rack's missiles have their own row, in the panel.
    let hung = looks
        .stores
        .iter()
        .zip(&instruments.stores)
        .enumerate()
        .skip(usize::from(!looks.hardpoints.is_empty()));
    let hung =
        hung.map(|(index, (store, left))| (store.label.to_uppercase(), *left, index == instruments.chosen));
    Vec::from_iter(decoys.chain(hung.rev())).into_iter()
}

/// The parts that are broken, in one line.
pub fn broken_parts(hud: &Hud) -> Option<String> {
    hud.own
        .damage
        .parts()
        .map(|part| part.to_string().to_uppercase())
        .reduce(|all, more| format!("{all}  {more}"))
}

/// `left` is the middle of the row's left end.
fn fuel_row(left: Point, share: f64, picture: &mut Picture) {
    let color = if share < LOW_FUEL { DANGER } else { HUD };
    picture.text(left + at(12.0, 0.0), Left, 13.0, color, "FUEL");
    bar(left + at(92.0, -5.0), 102.0, share, color, picture);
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
    for (row, (label, count, is_chosen)) in (0..).zip(stores(hud)) {
        let top = corner - at(0.0, STORE * f32::from(row + 1u8));
        picture.fill_box(top, at(PANEL.x, STORE), BACKING);
        if is_chosen {
            picture.frame(top + at(5.0, 10.0), at(PANEL.x - 10.0, STORE - 4.0), 1.2, CAUTION);
        }
        picture.fitted(
            top + at(12.0, 21.0),
            Left,
            150.0,
            13.0,
            if is_chosen { CAUTION } else { HUD },
            &label,
        );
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
