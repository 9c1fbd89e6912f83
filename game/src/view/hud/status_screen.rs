//! The cockpit's screen of weapons, health and systems.

use super::{Hud, SCREEN_SIDE, at, panels::stores, systems};
use crate::view::{
    canvas::Picture,
    palette::{CAUTION, DANGER, HUD, HUD_FAINT},
};
use boresight_sim::{frame::LOW_FUEL, stats::WeaponKind};
use fyrox_ui::HorizontalAlignment::{Left, Right};

const MARGIN: f32 = 6.0;
const TALLEST_LINE: f32 = 22.0;

pub fn draw(hud: &Hud, picture: &mut Picture) {
    let (own, instruments) = (hud.own, &hud.own.instruments);
    let percent = |share: f64| format!("{:.0}%", 100.0 * share);
    let mut rows =
        Vec::from_iter((!instruments.is_glider).then(|| ("THROTTLE", percent(own.controls.throttle), HUD)));
    rows.push(("HEALTH", percent(own.health), if own.health < 0.5 { DANGER } else { HUD }));
    rows.extend(
        instruments.fuel.map(|left| ("FUEL", percent(left), if left < LOW_FUEL { DANGER } else { HUD })),
    );
    let ready = instruments.reloading_s.iter().filter(|left_s| **left_s == 0.0).count() as u32;
    let weapons = [
        ("GUN", instruments.left[WeaponKind::Gun]),
        ("MISSILES", (!instruments.reloading_s.is_empty()).then_some(ready)),
    ];
    let (stores, parts) = (
        Vec::from_iter(stores(hud).rev()),
        Vec::from_iter(own.damage.parts().map(|part| part.to_string().to_uppercase())),
    );
    let counts = weapons.into_iter().filter_map(|(label, count)| Some((label, count?, false)));
    let counts =
        counts.chain(stores.iter().map(|(label, count, is_chosen)| (label.as_str(), *count, *is_chosen)));
    let color = |count, is_chosen| {
        if count == 0 {
            DANGER
        } else if is_chosen {
            CAUTION
        } else {
            HUD
        }
    };
    rows.extend(counts.map(|(label, count, is_chosen)| (label, count.to_string(), color(count, is_chosen))));
    rows.extend(parts.iter().map(|part| (part.as_str(), "HIT".into(), DANGER)));
    rows.extend(systems::rows(hud));

    let line = ((SCREEN_SIDE - 2.0 * MARGIN) / rows.len() as f32).min(TALLEST_LINE);
    for (row, (label, value, color)) in rows.into_iter().enumerate() {
        let (y, size) = (MARGIN + line * (row as f32 + 0.5), (0.9 * line).min(14.0));
        picture.fitted(
            at(MARGIN, y),
            Left,
            0.75 * SCREEN_SIDE,
            size.min(12.0),
            if color == HUD { HUD_FAINT.with_new_alpha(210) } else { color },
            label,
        );
        picture.text(at(SCREEN_SIDE - MARGIN, y), Right, size, color, value);
    }
}
