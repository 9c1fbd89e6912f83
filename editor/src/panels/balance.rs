//! Flies the open mission many times for three pilots, and lists what came of it.

use super::{
    background_task::BackgroundTask,
    balance_search::{BalanceSearch, SearchGoal},
    preview::MissionToFly,
};
use crate::{
    editing::{Intent, NodeId},
    ui::{self, ACCENT, ERROR, FAINT, Line, Lines, PLAIN, Widget, button, clicked},
};
use boresight::authoring::{Balancer, Faults, Outcome, Tally, Trial};
use boresight_sim::balance::{GroupWeight, causes_of, pool_of, rank_enemies};
use fyrox_ui::{
    BuildContext, UserInterface,
    button::{Button, ButtonContent, ButtonMessage},
    core::pool::Handle,
    grid::Row,
    message::UiMessage,
};

/// The veteran is first, since that is the figure to wait for.
pub const PILOTS: [&str; 3] = ["veteran", "rookie", "ace"];
pub const RUNS: u64 = 100;
const MOST_CAUSES: usize = 8;
const INVITATION: &str = "Press Balance to fly the mission 100 times each for a veteran, a rookie and an ace in the player's seat. Or say above how hard it should be, and press Find changes.";

/// What a click on a line does.
#[derive(Clone, Copy)]
enum Link {
    Pilot(usize),
    Seed(u64),
    Group(NodeId),
}

/// What a click in the report asks of the editor.
pub enum ReportRequest {
    /// The run with this seed.
    Preview(MissionToFly, u64),
    Do(Intent),
}

pub struct Balance {
    pub fly: Handle<Button>,
    pub widget: Widget,
    pub search: BalanceSearch,
    lines: Lines,
    pub balancer: Balancer,
    /// What is, or was, being flown.
    flight: Option<MissionToFly>,
    trial: Option<Trial>,
    result: Result<Vec<Tally>, Faults>,
    /// For the first pilot. It is flown once the pilots are done.
    ranking: Vec<GroupWeight>,
    ranker: Option<BackgroundTask<Vec<GroupWeight>>>,
    chosen: usize,
    is_stale: bool,
    links: Vec<Option<Link>>,
    caption: String,
}

impl Balance {
    pub fn new(ctx: &mut BuildContext, balancer: Balancer) -> Self {
        let (search, lines) = (BalanceSearch::new(ctx), Lines::new(ctx, INVITATION));
        Self {
            widget: ui::rows(ctx, vec![(Row::auto(), search.widget), (Row::stretch(), lines.widget())]),
            search,
            ranking: Vec::new(),
            ranker: None,
            fly: button(
                ctx,
                "Balance",
                "Fly the mission 100 times each for a veteran, a rookie and an ace. Press again to cancel",
            ),
            lines,
            balancer,
            flight: None,
            trial: None,
            result: Ok(Vec::new()),
            chosen: 0,
            is_stale: false,
            links: Vec::new(),
            caption: String::new(),
        }
    }

    pub fn is_flying(&self) -> bool {
        self.trial.is_some() || self.ranker.is_some() || self.search.is_searching()
    }

    pub fn start_search(&mut self, goal: SearchGoal, flight: Result<MissionToFly, Faults>) {
        self.cancel();
        self.search.start(goal, flight, pool_of(&self.balancer));
    }

    /// What has been flown so far is kept.
    fn cancel(&self) {
        self.trial.iter().for_each(Trial::cancel);
        self.ranker.iter().for_each(BackgroundTask::cancel);
        self.search.cancel();
    }

    fn rank_enemies(&mut self) -> Option<()> {
        let tallies =
            self.result.as_ref().ok().filter(|all| all.iter().all(|own| own.runs().len() as u64 == RUNS))?;
        let (whole, batch, pool) =
            (tallies.first()?.clone(), self.flight.as_ref()?.batch(PILOTS[0], RUNS), pool_of(&self.balancer));
        self.ranker = Some(BackgroundTask::start(move |stop, say| {
            rank_enemies(&pool, (&batch, &whole), stop, |done, total| say(format!("Flown {done} of {total}")))
        }));
        Some(())
    }

    pub fn start(&mut self, flight: Result<MissionToFly, Faults>) {
        self.clear();
        match flight {
            Ok(flight) => {
                let variants = PILOTS.map(|pilot| (flight.library.clone(), Some(pilot.into())));
                (self.trial, self.flight) =
                    (Some(self.balancer.start(flight.mission.clone(), variants.into(), RUNS)), Some(flight));
            }
            Err(faults) => self.result = Err(faults),
        }
    }

    pub fn clear(&mut self) {
        (self.flight, self.trial, self.result, self.is_stale) = (None, None, Ok(Vec::new()), false);
        (self.ranking, self.ranker) = (Vec::new(), None);
    }

    /// The figures stay, since they are what the designer is working from.
    pub fn mission_changed(&mut self) {
        self.is_stale = true;
        self.search.mission_changed();
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<ReportRequest> {
        if clicked(message, self.fly) {
            self.cancel();
        }
        if let Some(edit) = self.search.accepted(message) {
            return Some(ReportRequest::Do(edit));
        }
        match (*self.links.get(self.lines.clicked_row(message, ui)?)?)? {
            Link::Pilot(index) => self.chosen = index,
            Link::Group(node) => return Some(ReportRequest::Do(Intent::Show(node))),
            Link::Seed(seed) => {
                return Some(ReportRequest::Preview(
                    MissionToFly { pilot: Some(PILOTS[self.chosen].into()), ..self.flight.clone()? },
                    seed,
                ));
            }
        }
        None
    }

    /// The runs whose losses are for the map. Those of a mission that has changed since would mislead there.
    pub fn losses(&self) -> Option<&Tally> {
        self.shown().filter(|_| !self.is_stale)
    }

    /// The chosen pilot's runs.
    fn shown(&self) -> Option<&Tally> {
        self.result.as_ref().ok()?.get(self.chosen)
    }

    pub fn refresh(&mut self, ui: &mut UserInterface) {
        if let Some(result) = self.trial.as_mut().and_then(Trial::result) {
            (self.result, self.trial) = (result, None);
            self.rank_enemies();
        }
        if let Some(ranking) = self.ranker.as_mut().and_then(BackgroundTask::poll) {
            self.ranker = None;
            ranking.map(|ranking| self.ranking = ranking).unwrap_or_else(|faults| self.result = Err(faults));
        }
        self.search.refresh(ui);
        let caption = if self.is_flying() { "Cancel" } else { "Balance" };
        if std::mem::replace(&mut self.caption, caption.into()) != caption {
            ui.send(self.fly, ButtonMessage::Content(ButtonContent::text(caption)));
        }
        let (lines, links): (Vec<_>, _) =
            (self.search.rows().into_iter().map(|(color, text)| (color, text, None)))
                .chain(if self.search.is_searching() { Vec::new() } else { self.rows() })
                .map(|(color, text, link)| (Line { color, node: Handle::NONE, text }, link))
                .unzip();
        self.links = links;
        self.lines.show(&lines, ui);
    }

    fn rows(&self) -> Vec<(fyrox_ui::core::color::Color, String, Option<Link>)> {
        let tallies = match (&self.trial, &self.result) {
            (Some(trial), _) => {
                let ((done, total), wins) = (trial.progress(), boresight_sim::balance::wins_so_far(trial));
                let so_far = (0..).zip(PILOTS.iter().zip(wins)).filter_map(|(index, (pilot, wins))| {
                    let flown = Some(done.checked_sub(index * RUNS)?.min(RUNS)).filter(|flown| *flown > 0)?;
                    Some((PLAIN, format!("So far the {pilot} has won {} of {flown}.", wins.min(flown)), None))
                });
                return [(
                    ACCENT,
                    format!("Flown {done} of {total} runs... Cancel keeps the figures so far."),
                    None,
                )]
                .into_iter()
                .chain(so_far)
                .collect();
            }
            (_, Err(faults)) => return vec![(ERROR, faults.to_string(), None)],
            (_, Ok(tallies)) => tallies,
        };
        let Some(chosen) = self.shown() else { return Vec::new() };
        let stale = self.is_stale.then(|| {
            (ERROR, "The mission or its stats have changed since. Press Balance again.".into(), None)
        });
        let pilots = PILOTS.iter().zip(tallies).enumerate().map(|(index, (pilot, tally))| {
            let ([median, shortest, longest], runs) = (tally.lengths_s(), tally.runs().len());
            let figures = format!(
                "wins {} of {runs} runs. Median {median:.0} s, from {shortest:.0} to {longest:.0} s.",
                tally.rate_in_words()
            );
            let color = if index == self.chosen { ACCENT } else { PLAIN };
            let more =
                if index == self.chosen && !self.is_stale { " Blue's losses are on the map." } else { "" };
            (
                color,
                if runs == 0 {
                    format!("The {pilot} was not flown.")
                } else {
                    format!("The {pilot} {figures}{more}")
                },
                Some(Link::Pilot(index)),
            )
        });
        let pilot = PILOTS[self.chosen];
        let failures = chosen.failures().into_iter().map(|(cause, count, seed)| {
            (PLAIN, format!("    {count} of the {pilot}'s runs: {cause}"), Some(Link::Seed(seed)))
        });
        let causes = causes_of(chosen).into_iter().take(MOST_CAUSES).map(|cause| {
            (
                PLAIN,
                format!("    In {} of the lost runs: {}", cause.runs, cause.words),
                Some(Link::Seed(cause.first_seed)),
            )
        });
        let flying = self.ranker.iter().map(|task| {
            (ACCENT, format!("{} runs... Each enemy group is left out in turn.", task.progress), None)
        });
        let weights = self.ranking.iter().filter(|_| self.chosen == 0);
        let ranking = flying
            .chain(weights.map(|weight| (PLAIN, format!("    {weight}"), Some(Link::Group(weight.node)))));
        let unfired = chosen.unfired().into_iter().map(|(name, count, seed)| {
            (
                FAINT,
                format!("    The trigger {name} never fired in {count} of the {pilot}'s runs"),
                Some(Link::Seed(seed)),
            )
        });
        let runs = chosen.runs().iter().map(|run| {
            (
                if run.outcome == Outcome::Success { FAINT } else { ERROR },
                format!("    The {pilot} with seed {}: {} after {:.0} s", run.seed, run.outcome, run.seconds),
                Some(Link::Seed(run.seed)),
            )
        });
        let hint = (FAINT, "Click a pilot for its figures, and a cause or a run to preview it.".into(), None);
        stale
            .into_iter()
            .chain(pilots)
            .chain(failures)
            .chain(causes)
            .chain(ranking)
            .chain(unfired)
            .chain([hint])
            .chain(runs)
            .collect()
    }
}
