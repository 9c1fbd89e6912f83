//! Gear, flaps, the wind, the state of the flight, and what the autoflight holds.

use super::{
    CLIMBING_MPS, Hud, at,
    panels::{MARGIN, PANEL},
};
use crate::view::{
    canvas::Picture,
    palette::{BACKING, CAUTION, DANGER, HUD},
    text::bearing,
};
use boresight_sim::{flight::Phase, story::System, world::geometry::heading_deg};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::{Center, Left, Right};

const LINE: f32 = 20.0;
/// The first of these that holds is named.
const STATES: [(Phase, &str); 8] = [
    (Phase::Parked, "PARKED"),
    (Phase::Stationary, "STATIONARY"),
    (Phase::TakingOff, "TAKING OFF"),
    (Phase::OnGround, "ON GROUND"),
    (Phase::Stall, "STALL"),
    (Phase::Upset, "UPSET"),
    (Phase::Landing, "LANDING"),
    (Phase::Stable, "STABLE"),
];

pub fn draw(hud: &Hud, picture: &mut Picture) {
    let rows = rows(hud);
    let size = at(PANEL.x, LINE * rows.len() as f32 + 10.0);
    // An armed aircraft has its weapons in the corner.
    let corner = hud.lens.size - size - at(MARGIN + if hud.is_armed() { PANEL.x + 8.0 } else { 0.0 }, MARGIN);
    if !rows.is_empty() {
        picture.fill_box(corner, size, BACKING);
    }
    for (row, (label, value, color)) in rows.into_iter().enumerate() {
        picture.text(corner + at(12.0, 15.0 + LINE * row as f32), Left, 13.0, HUD, label);
        picture.text(corner + at(size.x - 12.0, 15.0 + LINE * row as f32), Right, 13.0, color, value);
    }
}

pub fn draw_autoflight(hud: &Hud, picture: &mut Picture) {
    let place = if hud.in_cockpit {
        hud.middle() + at(40.0, 196.0)
    } else {
        at(hud.middle().x, hud.lens.size.y - 62.0)
    };
    autoflight(hud).into_iter().for_each(|words| picture.text(place, Center, 16.0, CAUTION, words));
}

/// In a dogfight in still air there are none.
pub fn rows(hud: &Hud) -> Vec<(&'static str, String, Color)> {
    let (state, instruments, systems) = (&hud.own.state, &hud.own.instruments, &hud.own.state.systems);
    let is_landing = instruments.guidance.is_some()
        || systems.gear > 0.0
        || systems.flap_notch > 0
        || (instruments.has_gear && !hud.is_armed());
    let has_failed = |system| hud.own.player && hud.frame.failures.has(system);
    let gear = match systems.gear {
        _ if has_failed(System::Gear) && systems.gear < 1.0 => ("FAILED", DANGER),
        0.0 => ("UP", HUD),
        1.0 => ("DOWN", HUD),
        _ => ("MOVING", CAUTION),
    };
    let chute = if systems.chute > 0.0 {
        "OUT"
    } else if systems.chute_used {
        "GONE"
    } else {
        "STOWED"
    };
    let airbrake = if has_failed(System::Airbrake) { ("STUCK ", DANGER) } else { ("", HUD) };
    // These judge an approach, and would be wrong about a climb or a turn on the way.
    let is_coming_down = state.velocity.y < CLIMBING_MPS && (systems.gear > 0.0 || instruments.is_glider);
    let applies = |phase| is_coming_down || !matches!(phase, Phase::Upset | Phase::Landing | Phase::Stable);
    let phase = STATES.into_iter().find(|(phase, _)| instruments.status.is(*phase) && applies(*phase));
    // One that is parked feels no wind.
    let blowing = if instruments.status.is(Phase::Parked) { hud.frame.surface_wind } else { state.wind };
    let (wind, unit) = hud.units.speed(blowing.xz().norm());
    let landing = [
        phase.map(|(phase, word)| {
            ("STATE", word.into(), if matches!(phase, Phase::Stall | Phase::Upset) { CAUTION } else { HUD })
        }),
        instruments.has_gear.then(|| ("GEAR", gear.0.into(), gear.1)),
        (instruments.flap_notches > 0)
            .then(|| ("FLAPS", format!("{} of {}", systems.flap_notch, instruments.flap_notches), HUD)),
        Some(("AIRBRAKE", format!("{}{:.0}%", airbrake.0, 100.0 * state.airbrake), airbrake.1)),
        instruments.has_chute.then(|| ("CHUTE", chute.into(), HUD)),
        (hud.own.controls.wheel_brakes > 0.0).then(|| ("BRAKES", "ON".into(), CAUTION)),
        has_failed(System::Autopilot).then(|| ("AUTOPILOT", "FAILED".into(), DANGER)),
    ];
    let wind = (wind >= 1.0)
        .then(|| ("WIND", format!("{}°  {wind:.0} {unit}", bearing(heading_deg(-blowing))), HUD));
    landing.into_iter().flatten().filter(|_| is_landing).chain(wind).collect()
}

fn autoflight(hud: &Hud) -> Option<String> {
    let (instruments, modes) = (&hud.own.instruments, hud.own.instruments.autoflight);
    if hud.own.thought.is_some() && !modes.otto {
        return None;
    }
    let ((speed, speed_unit), (height, height_unit)) =
        (hud.units.speed(modes.speed_mps), hud.units.height(modes.altitude_m));
    let vertical = if instruments.is_glider {
        format!("{:.0}° slope", modes.slope_deg)
    } else {
        format!("{height:.0} {height_unit}")
    };
    let (course, speed) =
        (format!("{}°, {vertical}", bearing(modes.heading_deg)), format!("{speed:.0} {speed_unit}"));
    let parts = [
        (modes.otto && !modes.asked).then(|| {
            format!(
                "OTTO: {}",
                instruments
                    .guidance
                    .as_ref()
                    .filter(|_| instruments.status.is(Phase::InFlight))
                    .map_or("has control", |guidance| guidance.doing)
            )
        }),
        (modes.otto && modes.asked).then(|| format!("OTTO: {course}, {speed}")),
        modes.stabiliser.then(|| "WINGS LEVEL".into()),
        modes.autopilot.then(|| format!("HOLDING {course}")),
        modes.auto_throttle.then(|| format!("SPEED {speed}")),
    ];
    parts.into_iter().flatten().reduce(|all, more| format!("{all}     {more}"))
}
