//! Searches for the fewest and smallest changes that bring a mission to a success rate.

mod estimate;
mod offers;
mod plan;

use super::{Tally, causes_of};
use crate::{
    check::inspect_as_built,
    files::{Faults, Severity},
    frame::Outcome,
    pilot::Difficulty,
    scene::{Alteration, adjust, altered, balancing_of, set_difficulty},
    simulate::{Batch, Pool, Setup},
};
use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use offers::Offers;
use plan::{NextMove, SearchPlan};
use std::{
    collections::BTreeMap,
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

/// The result is flown this many times, on seeds this far past any that were flown before.
const FINAL_RUNS: u64 = 200;
const FRESH_SEEDS: u64 = 100_000;
/// The target is reached when those runs are this near it.
const TOLERANCE: f64 = 0.08;

/// What a search came to. Shown, it is the changes and the rates in words.
#[derive(Clone, Debug)]
pub struct Proposal {
    /// The share of runs that was to be won.
    pub target: f64,
    pub alterations: Vec<Alteration>,
    /// Each of those, such as "Interceptors: 4 → 3".
    pub changes: Vec<String>,
    /// The mission as built, on the search's seeds.
    pub before: Tally,
    /// With the changes, on seeds that the search never saw.
    pub after: Tally,
    /// Why the target was not reached, if it was not.
    pub shortfall: Option<String>,
    pub runs: u64,
    pub sets_tried: usize,
}

impl fmt::Display for Proposal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ([rate, low, high], before) =
            (self.after.rate().map(|share| 100.0 * share), self.before.rate()[0]);
        match &self.changes[..] {
            [] => write!(f, "No change.")?,
            changes => write!(f, "{}. {:.0}% →", changes.join(". "), 100.0 * before)?,
        }
        write!(f, " {rate:.0}% ({low:.0} to {high:.0})")
    }
}

impl Proposal {
    /// Why the target was not reached, as sentences to go before the changes.
    pub fn miss(&self) -> Option<String> {
        let reason = self.shortfall.as_ref()?;
        Some(format!("{:.0}% was not reached. {reason} This is the nearest:", 100.0 * self.target))
    }

    /// Where the final figure comes from, as a sentence.
    pub fn method(&self, pilot: &str) -> String {
        format!(
            "That is `{pilot}` in {} runs from seed {}, which the search never saw, with its 95% interval. The search tried {} in {} runs.",
            self.after.runs().len(),
            self.after.runs().first().map_or(0, |run| run.seed),
            if self.sets_tried == 1 {
                "nothing else".into()
            } else {
                format!("{} sets of changes", self.sets_tried - 1)
            },
            self.runs - FINAL_RUNS,
        )
    }

    /// Whether carrying it out for a `difficulty` would change `node`.
    pub fn touches(&self, difficulty: Difficulty, node: &Node) -> bool {
        self.alterations.iter().any(|own| own.node == node.handle())
            || balancing_of(node).is_some_and(|own| !own.on(difficulty).is_empty())
    }

    /// Makes its changes to `node`, or for Easy or Hard keeps them there in place of those that it has.
    pub fn carry_out_on(&self, difficulty: Difficulty, node: &mut Node) {
        let own = self.alterations.iter().filter(|own| own.node == node.handle());
        let adjustments = Vec::from_iter(own.map(|own| own.adjustment.clone()));
        match difficulty {
            Difficulty::Normal => adjustments.iter().for_each(|adjustment| _ = adjust(node, adjustment)),
            _ => set_difficulty(node, difficulty, &adjustments),
        }
    }

    /// The same for every node of the mission that was searched.
    pub fn carry_out(&self, difficulty: Difficulty, graph: &mut Graph) {
        graph.linear_iter_mut().for_each(|node| self.carry_out_on(difficulty, node));
    }
}

/// One search in hand.
struct Search<'a> {
    pool: &'a Pool,
    batch: &'a Batch,
    stop: &'a Arc<AtomicBool>,
    progress: &'a mut dyn FnMut(&str),
    offers: Offers,
    plan: SearchPlan,
    runs: u64,
}

/// Searches for changes with which the pilot of `batch` wins a `target` share of runs. Every set of changes flies
/// from the batch's seed on, so the result depends on nothing else. `progress` hears a sentence after each run.
/// `None` if it is stopped.
pub fn balance_to(
    target: f64,
    (pool, batch): (&Pool, &Batch),
    stop: &Arc<AtomicBool>,
    progress: &mut dyn FnMut(&str),
) -> Result<Option<Proposal>, Faults> {
    let offers = pool.look_at(batch, Offers::of)?;
    let plan = SearchPlan::new(offers.all.iter().map(|offer| offer.effect).collect(), target);
    let mut search = Search { pool, batch, stop, progress, offers, plan, runs: 0 };
    let (mut tallies, mut finals) = (BTreeMap::<Vec<usize>, Tally>::new(), 0);
    while !stop.load(Relaxed) {
        let (changes, is_last) = match search.plan.next_move() {
            NextMove::Fly(changes, runs) => {
                search.try_out(&changes, runs, tallies.entry(changes.clone()).or_default())?;
                continue;
            }
            NextMove::Choose(changes) => (changes, false),
            NextMove::GiveUp(changes) => (changes, true),
        };
        finals += 1;
        let mut after = Tally::default();
        let wins = search.fly(
            &changes,
            (finals * FRESH_SEEDS, FINAL_RUNS),
            "Checking on fresh seeds",
            &mut after,
        )?;
        let is_reached = (after.rate()[0] - target).abs() <= TOLERANCE + 1e-9;
        if (is_reached || is_last) && !stop.load(Relaxed) {
            return Ok(Some(Proposal {
                target,
                alterations: search.alterations(&changes),
                changes: changes.iter().map(|change| search.offers.all[*change].words.clone()).collect(),
                before: tallies.remove(&[][..]).unwrap_or_default(),
                shortfall: (!is_reached).then(|| search.shortfall(&after)),
                after,
                runs: search.runs,
                sets_tried: search.plan.attempts.len(),
            }));
        }
        // The search was lucky with these. It goes on, and those seeds are fresh no longer.
        search.plan.note(&changes, wins, FINAL_RUNS);
    }
    Ok(None)
}

impl Search<'_> {
    fn alterations(&self, changes: &[usize]) -> Vec<Alteration> {
        changes.iter().map(|change| self.offers.all[*change].alteration.clone()).collect()
    }

    /// Whether the check has anything new to say of the mission with these `changes`.
    fn has_new_problems(&self, changes: &[usize]) -> Result<bool, Faults> {
        let alterations = self.alterations(changes);
        self.pool.look_at(self.batch, move |level, library| {
            let problems = |graph| inspect_as_built(graph, Ok(&level.ground), library);
            let (graph, known) = (altered(&level.scene.graph, &alterations), level.warnings.len());
            let new = problems(&graph);
            new.iter().any(|problem| problem.severity == Severity::Error)
                || (!new.is_empty() && (new.len() > known || new.len() > problems(&level.scene.graph).len()))
        })
    }

    /// Flies `changes` so many more `runs`, unless the check is against them.
    fn try_out(&mut self, changes: &[usize], runs: u64, tally: &mut Tally) -> Result<(), Faults> {
        let flown = tally.runs().len() as u64;
        if flown == 0 && !changes.is_empty() && self.has_new_problems(changes)? {
            for change in changes.iter().map(std::slice::from_ref) {
                if changes.len() > 1 && self.has_new_problems(change)? {
                    self.plan.refuse(change);
                }
            }
            self.plan.refuse(changes);
            return Ok(());
        }
        let wins = self.fly(changes, (flown, runs), "Trying", tally)?;
        self.plan.note(changes, wins, runs);
        Ok(())
    }

    /// Adds `runs` to `tally`, from so many seeds past the batch's, and gives how many of them were won.
    fn fly(
        &mut self,
        changes: &[usize],
        (skipped, runs): (u64, u64),
        verb: &str,
        tally: &mut Tally,
    ) -> Result<u64, Faults> {
        let (seed, alterations) = (self.batch.setup.seed.wrapping_add(skipped), self.alterations(changes));
        let batch = Batch {
            setup: Setup { seed, alterations, ..self.batch.setup.clone() },
            runs,
            ..self.batch.clone()
        };
        let words = Vec::from_iter(changes.iter().map(|change| &*self.offers.all[*change].words));
        let what = if words.is_empty() { "the mission as built".into() } else { words.join(", ") };
        let before = tally.count(Outcome::Success);
        self.pool.fly(&batch, self.stop, |run| {
            tally.add(&run);
            self.runs += 1;
            let (wins, flown) = (tally.count(Outcome::Success), tally.runs().len());
            (self.progress)(&format!("{} runs. {verb} {what}: won {wins} of {flown}", self.runs));
        })?;
        Ok((tally.count(Outcome::Success) - before) as u64)
    }

    /// `nearest` is the tally of the best that was found.
    fn shortfall(&self, nearest: &Tally) -> String {
        let is_too_hard = self.plan.is_too_hard();
        let reason = match () {
            _ if self.offers.all.is_empty() => {
                "There is no group, delay or time limit that it may change.".into()
            }
            _ if self.plan.has_never_crossed() => {
                let way = if is_too_hard { "easy" } else { "hard" };
                format!("Nothing that it may change makes the mission {way} enough, even all at once.")
            }
            _ => format!(
                "Of {} sets of changes, each was too easy or too hard. Another group or a time limit would give it finer steps.",
                self.plan.attempts.len()
            ),
        };
        let cause =
            causes_of(nearest).into_iter().next().filter(|_| is_too_hard && self.plan.has_never_crossed());
        let held = &self.offers.held;
        let parts = [
            Some(reason),
            cause.map(|cause| format!("In {} of {FINAL_RUNS} runs: {}.", cause.runs, cause.words)),
            (!held.is_empty()).then(|| format!("Locked or bounded: {}.", held.join(", "))),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }
}

/// The targets for Easy and for Hard, from the share of runs that is won on Normal: odds three times as good, and as bad.
pub fn targets_around(normal: f64) -> [f64; 2] {
    let odds = estimate::log_odds(normal.clamp(0.05, 0.95));
    [1.0, -1.0].map(|way: f64| (20.0 * estimate::rate_of(odds + way * 3f64.ln())).round() / 20.0)
}
