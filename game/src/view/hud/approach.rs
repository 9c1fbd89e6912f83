//! The way down: the glide path, the flight director and the energy gauge.

use super::{Hud, LINE, at, markers::arrow};
use crate::view::{
    canvas::{Picture, Topic},
    palette::{BACKING, CAUTION, DANGER, GOAL, HUD, HUD_FAINT},
};
use boresight_sim::{
    pilot::{Difficulty, Guidance},
    world::geometry::UP,
};
use fyrox_ui::HorizontalAlignment::Center;

/// The frames of the glide path are this many metres wide for each metre a second of touchdown speed.
const FRAME_S: f64 = 0.5;
/// The energy gauge runs to this much either way.
const MOST_ENERGY: f64 = 2.0;

pub fn draw_path(hud: &Hud, guidance: &Guidance, picture: &mut Picture) {
    let runway = &guidance.runway;
    match hud.lens.visible(runway.threshold) {
        Some(seen) if guidance.to_go_m > 4000.0 => picture.line(
            &[at(-6.0, -16.0), at(0.0, -6.0), at(6.0, -16.0), at(-6.0, -16.0)].map(|corner| seen + corner),
            1.8,
            GOAL,
        ),
        // The way round to it may lead elsewhere, and two arrows would disagree.
        None if guidance.to_go_m > 1000.0 && hud.difficulty == Difficulty::Hard => {
            arrow(hud, runway.threshold, (Topic::Way, 225.0), GOAL, picture)
        }
        _ => {}
    }
    if hud.difficulty == Difficulty::Hard {
        return;
    }
    for (index, point) in guidance.path.iter().enumerate() {
        let half_m = FRAME_S * guidance.touchdown_mps * (0.6 + 0.16 * index as f64);
        let corners = [(-1.0, -0.1), (-1.0, -0.5), (1.0, -0.5), (1.0, -0.1)].map(|(right, up)| {
            point
                + (runway.right() * right
                    + UP * ((up + 0.1) * half_m.min(point.y - runway.threshold.y) / half_m))
                    * half_m
        });
        let distance_m = (point - hud.own.state.position).norm();
        if let Some(seen) = corners
            .into_iter()
            .map(|corner| hud.lens.point(corner))
            .collect::<Option<Vec<_>>>()
            .filter(|_| (4.0 * half_m..300.0 * half_m).contains(&distance_m))
        {
            picture.line(&seen, 1.4, GOAL.with_new_alpha(190));
        }
    }
    match hud.lens.direction(guidance.director).filter(|seen| (seen - hud.middle()).norm() < 300.0) {
        Some(seen) => picture.line(
            &[at(0.0, -12.0), at(12.0, 0.0), at(0.0, 12.0), at(-12.0, 0.0), at(0.0, -12.0)]
                .map(|corner| seen + corner),
            2.4,
            CAUTION,
        ),
        None => {
            let out = hud.lens.bearing(hud.lens.view.position + guidance.director);
            let (base, side) = (hud.middle() + out * 170.0, at(-out.y, out.x) * 11.0);
            picture.line(&[base + side, base + out * 16.0, base - side], 3.0, CAUTION);
        }
    }
}

pub fn draw_energy(hud: &Hud, guidance: &Guidance, picture: &mut Picture) {
    // A cockpit's glass has room for it only under the speed.
    let (offset, half) = if hud.in_cockpit { (at(-165.0, 120.0), 26.0) } else { (at(-345.0, 25.0), 62.0) };
    let middle = hud.middle() + offset;
    let (word, color) = match guidance.energy {
        ..-1.0 => ("LOW", DANGER),
        ..-0.4 => ("low", CAUTION),
        ..0.4 => ("good", HUD),
        ..1.0 => ("high", CAUTION),
        _ => ("HIGH", DANGER),
    };
    picture.fill_box(middle - at(38.0, half + 26.0), at(76.0, 2.0 * half + 70.0), BACKING.with_new_alpha(90));
    picture.text(middle - at(0.0, half + 14.0), Center, 12.0, HUD, "ENERGY");
    picture.line(&[middle - at(0.0, half), middle + at(0.0, half)], LINE, HUD_FAINT);
    picture.frame(middle - at(7.0, 0.2 * half), at(14.0, 0.4 * half), 1.2, HUD);
    let mark = middle - at(0.0, half * (guidance.energy / MOST_ENERGY).clamp(-1.0, 1.0) as f32);
    picture.line(&[mark - at(15.0, 0.0), mark + at(15.0, 0.0)], 3.5, color);
    picture.text(middle + at(0.0, half + 13.0), Center, 14.0, color, word);
    picture.text(
        middle + at(0.0, half + 32.0),
        Center,
        12.0,
        HUD,
        hud.units.range(guidance.to_go_m.max(0.0)),
    );
}
