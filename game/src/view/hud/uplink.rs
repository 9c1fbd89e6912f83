//! What mission control has sent: its cue, its mark, and its offer to Otto.

use super::{Hud, at, markers::arrow};
use crate::{
    options::Units,
    view::{
        canvas::{Caption, Picture, Topic},
        palette::{GOAL, PANEL},
    },
};
use boresight_sim::{
    pilot::Cue,
    world::geometry::{UP, on_heading},
};
use fyrox_ui::HorizontalAlignment::Center;

/// "270°   3000 m   150 m/s"
fn words(cue: &Cue, units: Units) -> Option<String> {
    let amount = |(value, unit): (f64, &str)| format!("{value:.0} {unit}");
    [
        cue.heading_deg.map(|deg| format!("{deg:03.0}°")),
        cue.altitude_m.map(|metres| amount(units.height(metres))),
        cue.slope_deg.map(|deg| format!("{deg:.0}° slope")),
        cue.speed_mps.map(|mps| amount(units.speed(mps))),
    ]
    .into_iter()
    .flatten()
    .reduce(|all, more| format!("{all}   {more}"))
}

fn lines(hud: &Hud) -> impl Iterator<Item = String> {
    let (mission_control, uplink, accept) =
        (&hud.frame.mission_control, &hud.frame.mission_control.uplink, hud.accept);
    let marked = uplink.marked.filter(|id| hud.own.controls.target != Some(*id));
    [
        words(&mission_control.cue, hud.units).map(|cue| format!("FLY   {cue}")),
        uplink
            .offer
            .and_then(|offer| words(&offer, hud.units))
            .map(|offer| format!("{accept} gives Otto   {offer}")),
        marked.map(|id| format!("{accept} targets {}", hud.frame.aircraft[id.0].name)),
    ]
    .into_iter()
    .flatten()
}

pub fn draw_lines(hud: &Hud, picture: &mut Picture) {
    // In a cockpit they hang from the heading tape, since one lands by the foot of the glass.
    let (first, step, size) = match hud.in_cockpit {
        true => (hud.middle().y - 154.0, 27.0, at(440.0, 25.0)),
        false => (hud.lens.size.y - 122.0, -30.0, at(470.0, 27.0)),
    };
    for (row, line) in lines(hud).enumerate() {
        let middle = at(hud.middle().x, first + step * row as f32);
        picture.fill_box(middle - size * 0.5, size, PANEL);
        picture.fitted(middle, Center, size.x - 10.0, 16.0, GOAL, &line);
    }
}

pub fn draw_mark(hud: &Hud, picture: &mut Picture) {
    let Some(marked) = hud
        .frame
        .mission_control
        .uplink
        .marked
        .filter(|_| hud.own.player)
        .map(|id| hud.frame.aircraft[id.0].state.position)
    else {
        return;
    };
    match hud.lens.visible(marked) {
        Some(seen) => {
            picture.line(
                &[at(-10.0, 40.0), at(0.0, 24.0), at(10.0, 40.0), at(-10.0, 40.0)]
                    .map(|corner| seen + corner),
                2.6,
                GOAL,
            );
            picture.caption(Caption::new(Topic::Objective, seen, at(0.0, 43.0), GOAL, "MARKED"));
        }
        None => arrow(hud, marked, (Topic::Objective, 245.0), GOAL, picture),
    }
}

/// A bar on the cued heading, level with the flight path. `hud` is as the attitude instrument has it.
pub fn draw_heading(hud: &Hud, picture: &mut Picture) {
    let Some(way) = hud.frame.mission_control.cue.heading_deg.map(on_heading) else { return };
    let velocity = hud.own.state.velocity;
    let way = (way * velocity.xz().norm().max(1.0) + UP * velocity.y).normalize();
    match hud.lens.direction(way).filter(|seen| (seen - hud.middle()).x.abs() < 190.0) {
        Some(seen) => [-1.0, 1.0].into_iter().for_each(|side| {
            picture.line(&[seen + at(0.0, 14.0 * side), seen + at(0.0, 44.0 * side)], 3.0, GOAL)
        }),
        None => {
            let side = way.cross(&velocity).y.signum() as f32;
            picture.line(
                &[at(170.0, -14.0), at(188.0, 0.0), at(170.0, 14.0)]
                    .map(|corner| hud.middle() + corner * side),
                3.5,
                GOAL,
            );
        }
    }
}
