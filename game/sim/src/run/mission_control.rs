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

/// Lets a tick pass for each repair, and brings what the cockpit is told up to date.
pub(super) fn advance_repairs(run: &mut RunContext) {
    let RunContext { mission_control: control, failures, airspace, .. } = run;
    for (system, repair) in System::VARIANTS.iter().zip(&mut control.repairs) {
        repair.resetting_s += if repair.steps_done == system.checklist().len() { TICK } else { 0.0 };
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
