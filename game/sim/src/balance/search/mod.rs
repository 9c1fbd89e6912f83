//! Searches for the fewest and smallest changes that bring a mission to a success rate.

mod estimate;
mod offers;
mod plan;
mod proposal;

use super::{Tally, causes_of};
use crate::{
    check::inspect,
    files::{Faults, Severity},
    frame::Outcome,
    maths::Portable,
    pilot::Difficulty,
    scene::{Alteration, alterations_for, altered, balancing_of},
    simulate::{Batch, Level, Pool, Setup},
};
use offers::Offers;
use plan::{NextMove, SearchPlan};
pub use proposal::Proposal;
use std::{
    collections::BTreeMap,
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
/// A player has no timeout, so a set is no answer if it leaves this much more of the runs undecided, and this many.
const MOST_UNDECIDED: (f64, usize) = (0.12, 4);

/// One search in hand.
struct RunningSearch<'a> {
    pool: &'a Pool,
    batch: &'a Batch,
    stop: &'a Arc<AtomicBool>,
    progress: &'a mut dyn FnMut(&str),
    offers: Offers,
    /// What locked nodes have for the difficulty that is being filled in.
    kept: Vec<Alteration>,
    /// The share of runs that time out in the mission as built.
    undecided: f64,
    plan: SearchPlan,
    runs: u64,
}

/// What locked nodes have for a `difficulty`, and the names of the other nodes that a search for it would outdate.
fn earlier_changes(level: &Level, difficulty: Difficulty) -> (Vec<Alteration>, Vec<String>) {
    let graph = &level.scene.graph;
    let (kept, replaced) = match difficulty {
        Difficulty::Normal => {
            (Vec::new(), [Difficulty::Easy, Difficulty::Hard].map(|own| alterations_for(graph, own)).concat())
        }
        own => alterations_for(graph, own)
            .into_iter()
            .partition(|one| balancing_of(&graph[one.node]).is_some_and(|own| own.locked)),
    };
    let mut names = Vec::from_iter(replaced.iter().map(|one| graph[one.node].name_owned()));
    names.dedup();
    (kept, names)
}

/// Searches for changes with which the pilot of `batch` wins a `target` share of runs on its difficulty. Every set of changes flies
/// from the batch's seed on, so the result depends on nothing else. `progress` hears a sentence after each run.
/// `None` if it is stopped.
pub fn balance_to(
    target: f64,
    (pool, batch): (&Pool, &Batch),
    stop: &Arc<AtomicBool>,
    progress: &mut dyn FnMut(&str),
) -> Result<Option<Proposal>, Faults> {
    let (offers, difficulty) = (pool.look_at(batch, Offers::of)?, batch.setup.difficulty);
    let (kept, outdated) = pool.look_at(batch, move |level, _| earlier_changes(level, difficulty))?;
    let plan = SearchPlan::new(offers.all.iter().map(|offer| offer.influence).collect(), target);
    let mut search =
        RunningSearch { pool, batch, stop, progress, offers, kept, undecided: 0.0, plan, runs: 0 };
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
        let wins = search.fly(&changes, (finals * FRESH_SEEDS, FINAL_RUNS), "On fresh seeds:", &mut after)?;
        let is_reached = (after.rate()[0] - target).abs() <= TOLERANCE * search.plan.leeway() + 1e-9;
        if (is_reached || is_last) && !stop.load(Relaxed) {
            return Ok(Some(Proposal {
                target,
                difficulty,
                outdated,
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

impl RunningSearch<'_> {
    fn alterations(&self, changes: &[usize]) -> Vec<Alteration> {
        changes.iter().map(|change| self.offers.all[*change].alteration.clone()).collect()
    }

    /// Whether the check has anything new to say of the mission with these `changes`.
    fn has_new_problems(&self, changes: &[usize]) -> Result<bool, Faults> {
        let alterations = [self.kept.clone(), self.alterations(changes)].concat();
        self.pool.look_at(self.batch, move |level, library| {
            let problems = |graph| inspect(graph, Ok(&level.ground), library);
            let graph = altered(&level.scene.graph, &alterations);
            let new = problems(&graph);
            // A level's colliders are emptied, so its own warnings are no measure of what the check says now.
            new.iter().any(|problem| problem.severity == Severity::Error)
                || (!new.is_empty() && new.len() > problems(&level.scene.graph).len())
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
        let undecided = tally.count(Outcome::Timeout);
        let share = undecided as f64 / tally.runs().len().max(1) as f64;
        if changes.is_empty() {
            self.undecided = share;
        } else if share > self.undecided + MOST_UNDECIDED.0 && undecided >= MOST_UNDECIDED.1 {
            self.plan.refuse(changes);
        }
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
        let (seed, alterations) = (
            self.batch.setup.seed.wrapping_add(skipped),
            [self.kept.clone(), self.alterations(changes)].concat(),
        );
        let batch = Batch {
            setup: Setup { seed, alterations, difficulty: Difficulty::Normal, ..self.batch.setup.clone() },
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
            (self.progress)(&format!("{} runs. {verb} {what}. Won {wins} of {flown}", self.runs));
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
                let even = if self.plan.has_flown_the_extreme() {
                    ", even with everything changed at once"
                } else {
                    ""
                };
                format!("Nothing that it tried makes the mission {way} enough{even}.")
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
    [1.0, -1.0].map(|way: f64| {
        (20.0 * estimate::rate_of(odds + way * 3f64.logarithm())).round().clamp(1.0, 19.0) / 20.0
    })
}
