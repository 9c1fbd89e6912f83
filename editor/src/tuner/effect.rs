//! What the unsaved values do to the open mission.

use super::document::Document;
use crate::{
    panels::{MissionToFly, RUNS},
    ui::{self, ACCENT, ERROR, FAINT, Widget, button},
};
use boresight::authoring::{Balancer, Comparison, DataFolder, Faults, Trial};
use fyrox_ui::{
    BuildContext, UserInterface,
    button::Button,
    core::pool::Handle,
    grid::{Column, Row},
    text::Text,
};

const INVITATION: &str =
    "Flies the open mission with the saved values and with yours, on the same 100 seeds.";

pub struct Effect {
    pub widget: Widget,
    pub ask: Handle<Button>,
    verdict: Handle<Text>,
    is_asked: bool,
    trial: Option<Trial>,
}

impl Effect {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let (ask, verdict) = (
            button(ctx, "What did this change?", "Press again to cancel"),
            ui::paragraph(ctx, FAINT, INVITATION),
        );
        let widget = ui::columns(
            ctx,
            Row::auto(),
            vec![(Column::strict(180.0), ask.to_base()), (Column::stretch(), verdict.to_base())],
        );
        Self { widget, ask, verdict, is_asked: false, trial: None }
    }

    pub fn is_flying(&self) -> bool {
        self.trial.is_some() || self.is_asked
    }

    /// Takes in a press of its button.
    pub fn toggle(&mut self, ui: &UserInterface) {
        self.is_asked = !self.is_flying();
        self.forget(ui);
    }

    /// Whether it now needs the mission.
    pub fn take_request(&mut self) -> bool {
        std::mem::take(&mut self.is_asked)
    }

    /// Drops an answer that was about other values.
    pub fn forget(&mut self, ui: &UserInterface) {
        self.trial = None;
        ui::say(ui, self.verdict, FAINT, INVITATION);
    }

    pub fn start(
        &mut self,
        flight: Result<MissionToFly, Faults>,
        document: Option<&Document>,
        data: &DataFolder,
        balancer: &Balancer,
        ui: &UserInterface,
    ) {
        let Some(document) = document.filter(|document| document.is_changed()) else {
            return ui::say(ui, self.verdict, ERROR, "Change a value first, and ask before you save it.");
        };
        let trial = flight.and_then(|MissionToFly { mission, library, .. }| {
            let variants = [document.saved(), document.draft()]
                .into_iter()
                .map(|draft| Ok((library.with(data, draft)?.into(), None)));
            Ok(balancer.start(mission, variants.collect::<Result<_, Faults>>()?, RUNS))
        });
        self.trial = trial.map_err(|faults| ui::say(ui, self.verdict, ERROR, faults)).ok();
    }

    pub fn refresh(&mut self, ui: &UserInterface) {
        let Some(trial) = &mut self.trial else { return };
        let (done, total) = trial.progress();
        match trial.result() {
            None => return ui::say(ui, self.verdict, FAINT, format!("Flown {done} of {total} runs...")),
            Some(Ok(tallies)) => ui::say(ui, self.verdict, ACCENT, Comparison::new(&tallies[0], &tallies[1])),
            Some(Err(faults)) => ui::say(ui, self.verdict, ERROR, faults),
        }
        self.trial = None;
    }
}
