//! What mission control's calls do to a run.

use super::RunContext;
use crate::{
    frame::{Call, Repair},
    pilot::{Action, Cue},
    story::{Health, System},
    world::{AircraftId, TICK, Team},
};
use strum::VariantArray;

/// A system is back this long after the last step of its checklist.
const RESET_S: f64 = 4.0;

/// Hears this tick's calls, after the player has taken up any offer from an earlier one.
pub(super) fn take_calls(run: &mut RunContext) {
    throw_switches(run);
    let control = &mut run.mission_control;
    control.uplink.offer.take_if(|_| run.input.is_some_and(|input| input.taps.has(Action::Accept)));
    for call in &run.calls {
        match *call {
            Call::Ready {} | Call::Message { .. } => {}
            Call::Cue(cue) => control.cue = cue,
            Call::Otto(cue) => control.uplink.offer = Some(cue).filter(|cue| *cue != Cue::default()),
            Call::Runway { index } => control.uplink.runway = run.ground.runway_ends().nth(index),
            Call::Mark { contact } => control.uplink.marked = contact.map(AircraftId),
            Call::Checklist { system, step } => {
                let repair = &mut control.repairs[system as usize];
                // A step out of turn starts the list again. One that is repeated, as by a second console, does no harm.
                if step > repair.steps_done {
                    *repair = Repair::default();
                } else if step == repair.steps_done && step < system.checklist().len() {
                    repair.steps_done += 1;
                }
            }
        }
    }
}

/// Whether `text` names `switch`, in any letter case.
fn names(text: &str, switch: Action) -> bool {
    let words =
        Vec::from_iter(text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()));
    words.windows(2).any(|pair| Action::named(&pair.concat()) == Some(switch))
}

/// An AI in the player's seat throws a switch that a message names.
fn throw_switches(run: &mut RunContext) {
    for (index, switch) in Action::SWITCHES.into_iter().enumerate() {
        let is_asked_for = |call: &Call| matches!(call, Call::Message { text } if names(text, switch));
        let is_thrown = run.input.is_some_and(|input| input.taps.has(switch))
            || (run.calls.iter().any(is_asked_for) && run.human().is_none());
        if !is_thrown {
            continue;
        }
        let control = &mut run.mission_control;
        control.switches[index] ^= true;
        let is_right = control.repairs.iter().any(|repair| repair.awaited == Some(switch));
        for repair in control.repairs.iter_mut().filter(|repair| repair.awaited.is_some()) {
            // Or trying each in turn would do.
            if !is_right {
                *repair = Repair::default();
            }
            repair.is_switched = repair.awaited == Some(switch);
        }
    }
}

/// Lets a tick pass for each repair, and brings what the cockpit is told up to date.
pub(super) fn advance_repairs(run: &mut RunContext) {
    let RunContext { mission_control: control, failures, airspace, seed, .. } = run;
    for (system, repair) in System::VARIANTS.iter().zip(&mut control.repairs) {
        let is_listed = repair.steps_done == system.checklist().len();
        let awaits = is_listed && failures.of(*system) == Health::Tripped && !repair.is_switched;
        let switches = Action::SWITCHES;
        repair.awaited =
            awaits.then(|| switches[(*seed as usize).wrapping_add(*system as usize) % switches.len()]);
        repair.resetting_s += if is_listed && !awaits { TICK } else { 0.0 };
        if repair.resetting_s >= RESET_S || !failures.has(*system) {
            *repair = Repair::default();
            failures.set(*system, Health::Working);
        }
    }
    control
        .uplink
        .marked
        .take_if(|id| airspace.contact(*id).is_none_or(|contact| contact.team == Team::Blue));
    control.uplink.cue = failures.as_flown(control.cue);
}
