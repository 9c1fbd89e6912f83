use super::{Hud, at};
use crate::view::{
    canvas::Picture,
    palette::{CAUTION, DANGER, HUD, PANEL},
};
use boresight_sim::{
    frame::{Alert, LOW_FUEL},
    pilot::Difficulty,
};
use fyrox_ui::HorizontalAlignment::Center;

const BLINKS_PER_S: f64 = 2.5;

pub fn draw(hud: &Hud, picture: &mut Picture) {
    let instruments = &hud.own.instruments;
    let chased = hud.frame.missiles_chasing(hud.own.id).next().is_some();
    let warnings = [
        instruments.must_pull_up.then(|| (String::from("PULL UP"), DANGER)),
        (instruments.autoflight.warning_s > 0.0).then(|| ("YOUR CONTROL".into(), CAUTION)),
        (hud.difficulty != Difficulty::Hard
            && hud.is_guided()
            && !hud.own.state.systems.gear_lever_down
            && instruments.guidance.as_ref().is_some_and(|guidance| guidance.wants_gear))
        .then(|| ("LOWER GEAR".into(), DANGER)),
        chased.then(|| ("MISSILE".into(), DANGER)),
        instruments
            .warnings
            .iter()
            .flatten()
            .last()
            .filter(|worst| worst.alert == Alert::Lock)
            .map(|_| ("LOCKED".into(), CAUTION)),
        instruments
            .fuel
            .filter(|left| *left < LOW_FUEL)
            .map(|left| (if left > 0.0 { "LOW FUEL" } else { "NO FUEL" }.into(), CAUTION)),
        instruments.servicing.map(|done| (format!("REARMING {:.0}%", 100.0 * done), HUD)),
        instruments.stalling.then(|| ("STALL".into(), CAUTION)),
        instruments
            .boundary_left_s
            .map(|left_s| (format!("TURN BACK  {:.0}", left_s.max(0.0).ceil()), CAUTION)),
    ];
    // The frame blinks and the words stay, so a glance never misses them.
    let lit = (hud.seconds * BLINKS_PER_S).fract() < 0.6;
    for (row, (text, color)) in warnings.into_iter().flatten().enumerate() {
        let (middle, size) = (
            at(hud.middle().x, if hud.in_cockpit { 30.0 } else { 104.0 } + 38.0 * row as f32),
            at(190.0, 32.0),
        );
        picture.fill_box(middle - size * 0.5, size, PANEL);
        if lit {
            picture.frame(middle - size * 0.5, size, 2.0, color);
        }
        picture.text(middle, Center, 21.0, color, text);
    }
}
