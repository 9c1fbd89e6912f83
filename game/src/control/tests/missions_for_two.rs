//! The shipped missions in which each player holds half of the answer.

use super::{WatchedFlight, advice};
use boresight_sim::{
    files::DataFolder,
    frame::Outcome,
    pilot::{Action, PlayerInput},
    simulate::Setup,
    story::System,
};
use serde_json::{Value, json};

fn shipped(mission: &str, seed: u64) -> WatchedFlight {
    WatchedFlight::in_folder(
        &DataFolder::find(Some(concat!(env!("CARGO_MANIFEST_DIR"), "/../data").as_ref())).unwrap(),
        mission,
        seed,
    )
}

/// It leaves a fogbound runway, works each checklist, names its switch, and sends the computer's advice.
fn controller(state: &Value) -> Vec<Value> {
    let (runways, failure) = (state["runways"].as_array().unwrap(), &state["failures"][0]);
    if state["descent"]["runway"].as_u64().is_some_and(|index| runways[index as usize] == "fogbound") {
        return vec![
            json!({"type": "runway", "index": runways.iter().position(|runway| runway != "fogbound")}),
        ];
    }
    let repair = match failure["switch"].as_str() {
        Some(switch) => Some(json!({"type": "message", "text": format!("Throw {switch}")})),
        None => failure.is_object().then(
            || json!({"type": "checklist", "system": failure["system"], "step": failure["steps_done"]}),
        ),
    };
    repair.into_iter().chain((state["guided"] == false).then(|| advice(state))).collect()
}

fn is_won_with_a_controller_and_lost_without(mission: &str) {
    let mut flight = shipped(mission, 1);
    let end = flight.talk_down(controller);
    assert!(end["debrief"]["outcome"] == "success" && end["aircraft"]["fate"] == "landed", "{end}");

    for (seed, coop) in (1..=4).flat_map(|seed| [(seed, false), (seed, true)]) {
        let run =
            flight.simulator.run(&flight.level, &Setup { seed, coop, ..Setup::default() }, 900.0).unwrap();
        assert_eq!(run.verdict.outcome, Outcome::Failure, "seed {seed}");
    }
}

#[test]
fn the_shipped_switch_mission_needs_both() {
    is_won_with_a_controller_and_lost_without("shuttle-switch");
}

#[test]
fn the_shipped_night_mission_needs_both() {
    is_won_with_a_controller_and_lost_without("shuttle-night");
}

#[test]
fn the_shipped_diversion_needs_both() {
    is_won_with_a_controller_and_lost_without("shuttle-divert");
}

#[test]
fn in_the_shipped_switch_mission_only_the_named_switch_mends_the_gear_and_only_after_the_checklist() {
    let mut flight = shipped("shuttle-switch", 2);
    let throw = |flight: &mut WatchedFlight, switch: Action| {
        flight.simulator.step_with(
            Some(PlayerInput {
                taps: [switch].into_iter().collect(),
                autopilot: true,
                ..PlayerInput::default()
            }),
            Vec::new(),
        );
        flight.fly(5).failures.has(System::Gear)
    };
    let work_the_checklist = |flight: &mut WatchedFlight| {
        super::Client::join(&flight.console)
            .send((0..3).map(|step| json!({"type": "checklist", "system": "gear", "step": step})));
        flight.fly(5).mission_control.repairs[System::Gear as usize].awaited.unwrap()
    };
    flight.fly(20);
    assert!(Action::SWITCHES.into_iter().all(|switch| throw(&mut flight, switch)));

    let named = work_the_checklist(&mut flight);
    let wrong = Action::SWITCHES.into_iter().find(|switch| *switch != named).unwrap();
    assert!(throw(&mut flight, wrong) && throw(&mut flight, named));

    assert_eq!(work_the_checklist(&mut flight), named);
    assert!(!throw(&mut flight, named));
}
