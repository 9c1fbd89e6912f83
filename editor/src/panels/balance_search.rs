//! Searches for the changes that bring the open mission to a target, or that make its Easy and Hard.

use super::{
    background_task::BackgroundTask,
    balance::{PILOTS, RUNS},
    preview::MissionToFly,
};
use crate::{
    editing::Intent,
    ui::{self, ACCENT, DropDown, ERROR, FAINT, FIX, PLAIN, Widget, button, clicked},
};
use boresight::authoring::{Faults, Tally};
use boresight_sim::{
    balance::{Proposal, balance_to, targets_around},
    pilot::Difficulty,
    simulate::{Batch, Pool, Setup},
};
use fyrox::graph::SceneGraph;
use fyrox_ui::{
    BuildContext, UserInterface,
    button::{Button, ButtonContent, ButtonMessage},
    core::{color::Color, pool::Handle},
    grid::{Column, Row},
    message::UiMessage,
    widget::WidgetMessage,
};
use std::sync::{Arc, atomic::AtomicBool};
use strum::VariantArray;

const TARGETS_PERCENT: [u8; 13] = [5, 10, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90, 95];
const START: &str = "Find changes";

/// What to search for, and with which pilot in the player's seat.
#[derive(Clone, Copy)]
pub struct SearchGoal {
    /// A share of runs and what it is for. With none, Easy and Hard are each found from how Normal goes.
    target: Option<(f64, Difficulty)>,
    pilot: &'static str,
}

type Proposals = Vec<Proposal>;

pub struct BalanceSearch {
    pub widget: Widget,
    pub start: Handle<Button>,
    pub fill: Handle<Button>,
    accept: Handle<Button>,
    pilot: DropDown,
    target: DropDown,
    difficulty: DropDown,
    task: Option<BackgroundTask<Proposals>>,
    /// The last result, and its pilot.
    found: Option<(Result<Proposals, Faults>, &'static str)>,
    /// The mission has changed since the search began, or has taken its changes.
    is_stale: bool,
    is_accepted: bool,
    /// Whether the buttons show a search in hand, and changes to accept.
    shown: (bool, bool),
}

fn search(
    goal: SearchGoal,
    (pool, batch): (&Pool, &Batch),
    stop: &Arc<AtomicBool>,
    say: &dyn Fn(String),
) -> Result<Proposals, Faults> {
    let targets = match goal.target {
        Some(target) => vec![target],
        None => {
            let mut normal = Tally::default();
            pool.fly(batch, stop, |run| {
                normal.add(&run);
                say(format!("Normal: flown {} of {RUNS} runs", normal.runs().len()));
            })?;
            targets_around(normal.rate()[0]).into_iter().zip([Difficulty::Easy, Difficulty::Hard]).collect()
        }
    };
    let mut proposals = Vec::new();
    for (target, difficulty) in targets {
        let progress = &mut |words: &str| say(format!("{difficulty} at {:.0}%: {words}", 100.0 * target));
        let batch = Batch { setup: Setup { difficulty, ..batch.setup.clone() }, ..batch.clone() };
        proposals.extend(balance_to(target, (pool, &batch), stop, progress)?);
    }
    Ok(proposals)
}

impl BalanceSearch {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let start = button(
            ctx,
            START,
            "Search for the fewest changes to groups, delays and time limits that give this rate. Press again to cancel",
        );
        let fill = button(
            ctx,
            "Easy and Hard",
            "Search for an Easy with three times the odds of Normal, and a Hard with a third of them",
        );
        let accept =
            button(ctx, "Accept", "Make the changes that were found, as one step that can be undone");
        ctx[accept].set_enabled(false);
        let pilot = DropDown::new(ctx, "Balanced for", PILOTS.map(String::from).into(), "");
        let rates = TARGETS_PERCENT.iter().map(|percent| format!("wins {percent}%"));
        let target = DropDown::new(ctx, "Target", rates.collect(), "wins 50%");
        let difficulties = Difficulty::VARIANTS.iter().map(|own| format!("on {own}"));
        let difficulty = DropDown::new(ctx, "Difficulty", difficulties.collect(), "on Normal");
        let cells = [
            pilot.widget(),
            target.widget(),
            difficulty.widget(),
            start.to_base(),
            fill.to_base(),
            accept.to_base(),
        ];
        let widget = ui::columns(ctx, Row::auto(), cells.map(|cell| (Column::stretch(), cell)).into());
        Self {
            widget,
            start,
            fill,
            accept,
            pilot,
            target,
            difficulty,
            task: None,
            found: None,
            is_stale: false,
            is_accepted: false,
            shown: (false, false),
        }
    }

    pub fn is_searching(&self) -> bool {
        self.task.is_some()
    }

    /// Gives the search that `message` asks for.
    pub fn handle(&mut self, message: &UiMessage) -> Option<SearchGoal> {
        [&mut self.pilot, &mut self.target, &mut self.difficulty]
            .into_iter()
            .for_each(|list| _ = list.changed(message));
        if self.is_searching() && clicked(message, self.start) {
            self.cancel();
            return None;
        }
        let target = (
            f64::from(TARGETS_PERCENT[self.target.index()]) / 100.0,
            Difficulty::VARIANTS[self.difficulty.index()],
        );
        let goal = SearchGoal {
            target: clicked(message, self.start).then_some(target),
            pilot: PILOTS[self.pilot.index()],
        };
        (clicked(message, self.start) || clicked(message, self.fill)).then_some(goal)
    }

    pub fn start(&mut self, goal: SearchGoal, flight: Result<MissionToFly, Faults>, pool: Arc<Pool>) {
        self.clear();
        self.found = Some((Ok(Vec::new()), goal.pilot));
        let batch = flight.map(|flight| flight.batch(goal.pilot, RUNS));
        self.task = Some(BackgroundTask::start(move |stop, say| search(goal, (&pool, &batch?), stop, say)));
    }

    pub fn cancel(&self) {
        self.task.iter().for_each(BackgroundTask::cancel);
    }

    pub fn clear(&mut self) {
        (self.task, self.found, self.is_stale, self.is_accepted) = (None, None, false, false);
    }

    pub fn mission_changed(&mut self) {
        self.is_stale = true;
    }

    fn acceptable(&self) -> Option<&Proposals> {
        let proposals =
            self.found.as_ref()?.0.as_ref().ok().filter(|_| !self.is_stale && !self.is_accepted)?;
        let changes_something =
            |own: &Proposal| own.difficulty != Difficulty::Normal || !own.alterations.is_empty();
        proposals.iter().any(changes_something).then_some(proposals)
    }

    /// The edit that makes the changes, if `message` accepts them.
    pub fn accepted(&mut self, message: &UiMessage) -> Option<Intent> {
        let proposals = self.acceptable().filter(|_| clicked(message, self.accept))?.clone();
        self.is_accepted = true;
        Some(Intent::change("Balance", move |edit| {
            for proposal in &proposals {
                let touched = edit.view().graph.pair_iter().filter(|(_, node)| proposal.touches(node));
                for node in Vec::from_iter(touched.map(|(node, _)| node)) {
                    edit.change(node, |node| proposal.carry_out_on(node));
                }
            }
        }))
    }

    pub fn refresh(&mut self, ui: &UserInterface) {
        if let Some(result) = self.task.as_mut().and_then(BackgroundTask::poll) {
            (self.task, self.found) = (None, self.found.take().map(|(_, pilot)| (result, pilot)));
        }
        let (is_searching, can_accept) = (self.is_searching(), self.acceptable().is_some());
        if std::mem::replace(&mut self.shown, (is_searching, can_accept)) != self.shown {
            ui.send(
                self.start,
                ButtonMessage::Content(ButtonContent::text(if is_searching { "Cancel" } else { START })),
            );
            ui.send(self.fill, WidgetMessage::Enabled(!is_searching));
            ui.send(self.accept, WidgetMessage::Enabled(can_accept));
        }
    }

    /// How the search is getting on, or what it found.
    pub fn rows(&self) -> Vec<(Color, String)> {
        let (proposals, pilot) = match (&self.task, &self.found) {
            (Some(task), _) => return vec![(ACCENT, format!("Searching... {}", task.progress))],
            (_, None) => return Vec::new(),
            (_, Some((Err(faults), _))) => return vec![(ERROR, faults.to_string())],
            (_, Some((Ok(proposals), pilot))) => (proposals, pilot),
        };
        let told = proposals.iter().flat_map(|proposal| {
            let miss = proposal.miss().map(|words| (ERROR, words));
            miss.into_iter()
                .chain([(FIX, format!("{}: {proposal}", proposal.difficulty))])
                .chain(proposal.notes().into_iter().map(|note| (ACCENT, note)))
        });
        let next = match () {
            _ if proposals.is_empty() => Some((PLAIN, "The search was cancelled.")),
            _ if self.is_accepted => Some((PLAIN, "The changes are made. Ctrl+Z takes them all back.")),
            _ if self.is_stale => Some((ERROR, "The mission or its stats have changed since. Search again.")),
            _ => self.acceptable().map(|_| (PLAIN, "Press Accept to make these changes.")),
        };
        let methods = proposals.iter().map(|proposal| (FAINT, proposal.method(pilot)));
        told.chain(next.map(|(color, words)| (color, words.into()))).chain(methods).collect()
    }
}
