//! What a console is told many times a second. It is all true, whatever the cockpit's instruments say.

use super::protocol::{message, place, tenths};
use boresight_sim::{
    flight::Phase,
    frame::{AircraftFrame, Frame, Outcome, Touchdown},
    pilot::{GlidePath, Guidance, worded},
    simulate::Level,
    story::System,
    world::{
        GRAVITY_MPS2, Sky, TICK,
        geometry::{Quat, UP, Vec3, heading_deg},
    },
};
use serde::Serialize;
use serde_json::{Value, json};
use strum::VariantArray;

const MOST_CONTACTS: usize = 64;
const CORRIDOR_POINTS: u32 = 32;
/// The predicted path has this many steps of this many seconds.
const PREDICTION: (u32, f64) = (10, 3.0);

/// What the pilot's game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// No mission is chosen.
    Menu,
    /// The mission waits for mission control to be ready.
    Waiting,
    Flying,
    Paused,
    Over,
}

pub fn idle() -> String {
    message("state", json!({"stage": Stage::Menu}))
}

pub fn state(
    stage: Stage,
    frame: &Frame,
    level: &Level,
    log: &Value,
    debrief: &Value,
    uses_feet: bool,
) -> String {
    let Some(own) = frame.player() else { return idle() };
    let uplink = &frame.mission_control.uplink;
    let failures = System::VARIANTS.iter().zip(frame.mission_control.repairs).filter(|(system, _)| frame.failures.has(**system))
        .map(|(system, repair)| json!({"system": system, "health": frame.failures.of(*system), "steps_done": repair.steps_done, "switch": repair.awaited.map(|switch| switch.to_string())}));
    let objectives = frame
        .story
        .objectives
        .iter()
        .filter(|objective| objective.is_known())
        .map(|objective| json!({"title": objective.title, "state": objective.state}));
    let winds = Sky::LEVELS_M.iter().zip(frame.winds).map(|(altitude_m, wind)| json!({"altitude_m": altitude_m, "from_deg": heading_deg(-wind).round(), "speed_mps": tenths(wind.norm())}));
    message(
        "state",
        json!({
            "stage": stage,
            "seconds": tenths(frame.tick as f64 * TICK),
            "aircraft": aircraft(own),
            "descent": own.instruments.guidance.as_ref().map(|guidance| descent(guidance, own, level)),
            "contacts": contacts(frame, own),
            "weather": {
                "winds": Value::from_iter(winds),
                "cloud_cover": tenths(frame.outlook.cloud_cover.into()),
                "cloud_base_m": frame.outlook.cloud_base_m.round(),
                "visibility_m": frame.outlook.visibility_m(0.0).round(),
                "rain": tenths(frame.outlook.rain.into()),
            },
            "failures": Value::from_iter(failures),
            "runways": Vec::from_iter(level.ground.runway_ends().map(|end| frame.runways.of(&end, &level.ground))),
            "pilot_units": if uses_feet { "aviation" } else { "metric" },
            "objectives": Value::from_iter(objectives),
            "guided": !uplink.unguided,
            "cue": frame.mission_control.cue,
            "offer": uplink.offer,
            "marked": uplink.marked,
            "log": log,
            "debrief": debrief,
        }),
    )
}

fn aircraft(own: &AircraftFrame) -> Value {
    let (state, instruments) = (&own.state, &own.instruments);
    let states = Phase::VARIANTS.iter().filter(|phase| instruments.status.is(**phase));
    json!({
        "name": own.name,
        "fate": own.score.fate,
        "states": Vec::from_iter(states),
        "place": place(state.position),
        "altitude_m": tenths(state.position.y),
        "clearance_m": instruments.clearance_m.round(),
        "heading_deg": tenths(heading_deg(state.velocity)),
        "speed_mps": tenths(instruments.indicated_mps),
        "ground_speed_mps": tenths(state.velocity.xz().norm()),
        "climb_mps": tenths(state.velocity.y),
        "mach": tenths(10.0 * instruments.mach) / 10.0,
        "bank_deg": state.bank().to_degrees().round(),
        "load_g": tenths(state.load_g),
        "airbrake": tenths(state.airbrake),
        "gear": tenths(state.systems.gear),
        "health": tenths(own.health),
        "is_glider": instruments.is_glider,
        "otto": instruments.autoflight.otto,
        "predicted": predicted(own),
    })
}

/// Where it goes if it holds its speed and its turn.
fn predicted(own: &AircraftFrame) -> Value {
    let (state, (steps, step_s)) = (&own.state, PREDICTION);
    let rate = GRAVITY_MPS2 * state.load_g * state.bank().sin() / state.velocity.norm().max(10.0);
    let half_turn = Quat::from_scaled_axis(UP * (-0.5 * step_s * rate.clamp(-0.2, 0.2)));
    (0..steps)
        .scan((state.position, state.velocity), |(position, velocity): &mut (Vec3, Vec3), _| {
            *position += half_turn * *velocity * step_s;
            *velocity = half_turn * half_turn * *velocity;
            Some(place(*position))
        })
        .collect()
}

fn descent(guidance: &Guidance, own: &AircraftFrame, level: &Level) -> Value {
    let (plan, (turns, radius_m)) = (&guidance.plan, guidance.plan.alignment_turns());
    let corridor = (0..=CORRIDOR_POINTS).map(|point| {
        let to_go_m = (1.3 * guidance.to_go_m).max(3000.0) * f64::from(point) / f64::from(CORRIDOR_POINTS);
        let height_m = plan.height_m(to_go_m);
        let margin_m = GlidePath::margin_m(to_go_m).min(0.5 * height_m);
        json!([to_go_m, height_m - margin_m, height_m, height_m + margin_m].map(f64::round))
    });
    let is_it =
        |strip: boresight_sim::world::Strip| (strip.threshold - guidance.runway.threshold).norm() < 1.0;
    json!({
        "runway": level.ground.runway_ends().position(is_it),
        "doing": guidance.doing,
        "to_go_m": guidance.to_go_m.round(),
        "height_m": guidance.heights_m.0.round(),
        "right_m": guidance.runway.locate(own.state.position).1.round(),
        "energy": tenths(10.0 * guidance.energy) / 10.0,
        "reach_m": guidance.reach_m.round(),
        "wants_gear": guidance.wants_gear,
        "advice": guidance.advice,
        "route": Value::from_iter(plan.route(own.state.position, own.state.velocity).into_iter().map(place)),
        "turns": {"centres": turns.map(place), "radius_m": radius_m.round()},
        "corridor": Value::from_iter(corridor),
    })
}

/// The nearest first.
fn contacts(frame: &Frame, own: &AircraftFrame) -> Value {
    let offset = |other: &AircraftFrame| other.state.position - own.state.position;
    let mut others =
        Vec::from_iter(frame.aircraft.iter().filter(|other| !other.player && other.is_known_to(own.team)));
    others.sort_by_key(|other| offset(other).norm() as u64);
    others.into_iter().take(MOST_CONTACTS).map(|other| json!({
        "id": other.id, "name": other.name, "kind": other.aircraft, "team": other.team, "surface": other.is_surface(),
        "place": place(other.state.position), "altitude_m": other.state.position.y.round(), "heading_deg": heading_deg(other.state.velocity).round(),
        "bearing_deg": heading_deg(offset(other)).round(), "range_m": offset(other).norm().round(),
    })).collect()
}

/// Null until the mission has ended.
pub fn debrief(frame: &Frame, level: &Level) -> Value {
    let Some((verdict, own)) = frame.verdict.zip(frame.player()) else { return Value::Null };
    let aims = own.instruments.guidance.as_ref().map(Touchdown::aims);
    json!({
        "outcome": verdict.outcome,
        "seconds": tenths(verdict.seconds),
        "reason": frame.story.reason,
        "text": worded(&level.debriefs[usize::from(verdict.outcome != Outcome::Success)]),
        "kills": own.score.kills,
        "touchdown": own.score.touchdown,
        "grades": own.score.touchdown.zip(aims).map(|(touchdown, aims)| touchdown.grades(aims)),
    })
}
