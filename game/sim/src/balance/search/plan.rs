//! Chooses which set of changes to fly next, and when to stop. It knows nothing of missions.

use super::estimate::{Attempt, Estimate, Influence, log_odds, rate_of};
use crate::maths::Portable;
use std::collections::BTreeSet;

/// The runs of the mission as built, and the first of any other set.
const BASE_RUNS: u64 = 48;
const FIRST_RUNS: u64 = 10;
/// A set that is still the most promising gets as many runs again, up to this many at a time.
const MOST_AT_ONCE: u64 = 20;
/// A set is flown no more often than this. It is chosen if its rate is then this near the target: at the start, and
/// once the search has flown `LENIENT_RUNS`.
const ENOUGH_RUNS: u64 = 140;
const NEAR: [f64; 2] = [0.045, 0.065];
const LENIENT_RUNS: u64 = 1000;
/// A set's promise is its chance of being within about this of the target.
const AIM: f64 = 0.03;
/// A new set is quick to rule out and a near miss is slow, so promise falls with the log of a set's runs.
const CURIOSITY: f64 = 0.2;
/// The search gives up after this many runs in all.
pub const MOST_RUNS: u64 = 1400;
/// A change that costs 1 must be this many times likelier to hit the target, as a logarithm.
const THRIFT: f64 = 0.7;
/// After this many runs with nothing on the target's other side, everything is changed at once to see if that is.
const PATIENCE_RUNS: u64 = 250;
const EXTREME_RUNS: u64 = 40;
/// The neighbours of this many sets are looked at, and then so many times those of the best so far.
const STARTS: usize = 4;
const CLIMBS: usize = 3;

#[derive(Debug, PartialEq)]
pub enum NextMove {
    /// Fly these changes so many more times.
    Fly(Vec<usize>, u64),
    /// These are on target.
    Choose(Vec<usize>),
    /// These are the nearest that were found.
    GiveUp(Vec<usize>),
}

pub struct SearchPlan {
    influences: Vec<Influence>,
    /// The share of runs to win.
    target: f64,
    pub attempts: Vec<Attempt>,
    /// Sets that cannot be flown.
    refused: BTreeSet<Vec<usize>>,
}

impl SearchPlan {
    pub fn new(influences: Vec<Influence>, target: f64) -> Self {
        Self { influences, target, attempts: Vec::new(), refused: BTreeSet::new() }
    }

    pub fn runs(&self) -> u64 {
        self.attempts.iter().map(|attempt| attempt.runs).sum()
    }

    pub fn runs_of(&self, changes: &[usize]) -> u64 {
        self.attempts.iter().find(|attempt| attempt.changes == changes).map_or(0, |attempt| attempt.runs)
    }

    pub fn note(&mut self, changes: &[usize], wins: u64, runs: u64) {
        match self.attempts.iter_mut().find(|attempt| attempt.changes == changes) {
            Some(attempt) => (attempt.wins, attempt.runs) = (attempt.wins + wins, attempt.runs + runs),
            None => self.attempts.push(Attempt { changes: changes.into(), wins, runs }),
        }
    }

    /// Rules out these changes together. With one alone, it rules out every set that has it.
    pub fn refuse(&mut self, changes: &[usize]) {
        self.refused.insert(changes.into());
    }

    fn is_refused(&self, changes: &[usize]) -> bool {
        self.refused.contains(changes) || changes.iter().any(|change| self.refused.contains(&[*change][..]))
    }

    fn cost(&self, changes: &[usize]) -> f64 {
        changes.iter().map(|change| self.influences[*change].cost).sum()
    }

    pub fn next_move(&self) -> NextMove {
        if self.attempts.is_empty() {
            return NextMove::Fly(Vec::new(), BASE_RUNS);
        }
        let near = NEAR[0] + (NEAR[1] - NEAR[0]) * (self.runs() as f64 / LENIENT_RUNS as f64).min(1.0);
        let is_on_target = |own: &&Attempt| {
            own.runs >= ENOUGH_RUNS
                && (own.rate() - self.target).abs() <= near * self.leeway()
                && !self.is_refused(&own.changes)
        };
        if let Some(attempt) = self.attempts.iter().find(is_on_target) {
            return NextMove::Choose(attempt.changes.clone());
        }
        let estimate = Estimate::new(&self.influences, &self.attempts);
        let give_up = || NextMove::GiveUp(self.nearest(&estimate));
        if self.runs() >= MOST_RUNS || self.refused.len() as u64 >= MOST_RUNS {
            return give_up();
        }
        if let Some(extreme) = self.extreme().filter(|_| self.runs() >= PATIENCE_RUNS) {
            match self.runs_of(&extreme) {
                runs @ ..EXTREME_RUNS => return NextMove::Fly(extreme, EXTREME_RUNS - runs),
                _ if self.runs() >= 2 * PATIENCE_RUNS => return give_up(),
                _ => {}
            }
        }
        self.most_promising(&estimate).map_or_else(give_up, |changes| {
            let runs = self.runs_of(&changes).clamp(FIRST_RUNS, MOST_AT_ONCE);
            NextMove::Fly(changes, runs)
        })
    }

    /// Whether the mission as built is won too seldom.
    pub fn is_too_hard(&self) -> bool {
        self.attempts.first().is_some_and(|base| base.rate() < self.target)
    }

    /// Whether every set so far has fallen clearly short on the same side as the mission as built.
    pub fn has_never_crossed(&self) -> bool {
        let way = if self.is_too_hard() { 1.0 } else { -1.0 };
        // One that had few runs may only have been lucky.
        let luck = |attempt: &Attempt| if attempt.runs < EXTREME_RUNS { 0.25 } else { 0.0 };
        let mut flown = self.attempts.iter().filter(|attempt| !self.is_refused(&attempt.changes));
        flown.all(|attempt| way * (self.target - attempt.rate()) + luck(attempt) > NEAR[0] * self.leeway())
    }

    pub fn has_flown_the_extreme(&self) -> bool {
        self.extreme().is_some_and(|changes| !changes.is_empty() && self.runs_of(&changes) > 0)
    }

    /// The share of the usual margins that holds for its target. Under 20% and over 80% a point counts for more.
    pub fn leeway(&self) -> f64 {
        let target = self.target.clamp(0.02, 0.98);
        (target * (1.0 - target) / 0.16).sqrt().min(1.0)
    }

    /// While nothing has crossed the target, each value as far toward it as it goes.
    fn extreme(&self) -> Option<Vec<usize>> {
        let way = if self.is_too_hard() { 1.0 } else { -1.0 };
        let gain = |change: &usize| way * self.influences[*change].expected;
        let helpful = Vec::from_iter(
            (0..self.influences.len()).filter(|change| gain(change) > 0.0 && !self.is_refused(&[*change])),
        );
        let by_value =
            helpful.chunk_by(|one, other| self.influences[*one].value == self.influences[*other].value);
        let changes =
            by_value.filter_map(|own| own.iter().copied().max_by(|a, b| gain(a).total_cmp(&gain(b))));
        Some(Vec::from_iter(changes)).filter(|changes| self.has_never_crossed() && !self.is_refused(changes))
    }

    /// The log of the chance that these `changes` are on target, less what they cost to make and to fly.
    fn promise(&self, changes: &[usize], estimate: &Estimate) -> f64 {
        let target = self.target.clamp(0.02, 0.98);
        let ((mean, variance), width) = (estimate.of(changes), AIM / (target * (1.0 - target)).max(0.08));
        let spread = width * width + variance;
        (width / spread.sqrt()).logarithm()
            - (mean - log_odds(target)).powi(2) / (2.0 * spread)
            - THRIFT * self.cost(changes)
            - CURIOSITY * (1.0 + self.runs_of(changes) as f64 / MOST_AT_ONCE as f64).logarithm()
    }

    /// Each set that differs from `changes` in one value.
    fn neighbours(&self, changes: &[usize]) -> impl Iterator<Item = Vec<usize>> {
        (0..self.influences.len()).map(move |change| {
            let is_other = |own: &usize| self.influences[*own].value != self.influences[change].value;
            let added = Some(change).filter(|change| !changes.contains(change));
            let mut set = Vec::from_iter(changes.iter().copied().filter(is_other).chain(added));
            set.sort_unstable();
            set
        })
    }

    fn most_promising(&self, estimate: &Estimate) -> Option<Vec<usize>> {
        let rated = |changes: Vec<usize>| (self.promise(&changes, estimate), changes);
        let mut tried = Vec::from_iter(self.attempts.iter().map(|attempt| rated(attempt.changes.clone())));
        tried.sort_by(|one, other| other.0.total_cmp(&one.0));
        let best_of = |sets: BTreeSet<Vec<usize>>| {
            let open =
                sets.into_iter().filter(|set| !self.is_refused(set) && self.runs_of(set) < ENOUGH_RUNS);
            open.map(rated).max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, changes)| changes)
        };
        let starts = tried.iter().take(STARTS).map(|(_, changes)| &changes[..]).chain([&[][..]]);
        let known = tried.iter().map(|(_, changes)| changes.clone());
        let first = best_of(starts.flat_map(|start| self.neighbours(start)).chain(known).collect());
        (0..CLIMBS)
            .try_fold(first?, |best, _| best_of(self.neighbours(&best).chain([best.clone()]).collect()))
    }

    /// The set that is surest to be near the target. A change has to be worth a point or two.
    fn nearest(&self, estimate: &Estimate) -> Vec<usize> {
        let miss = |attempt: &&Attempt| {
            let (mean, variance) = estimate.of(&attempt.changes);
            let [low, high] =
                [-1.0, 1.0].map(|side| (rate_of(mean + side * variance.sqrt()) - self.target).abs());
            0.5 * (low + high) + 0.01 * self.cost(&attempt.changes)
        };
        let nearest = self
            .attempts
            .iter()
            .filter(|own| !self.is_refused(&own.changes))
            .min_by(|one, other| miss(one).total_cmp(&miss(other)));
        nearest.map_or(Vec::new(), |attempt| attempt.changes.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg32;

    /// `groups` with two values of four settings each. Each matters from not at all to twice as much as was guessed.
    fn made_up(groups: usize, rng: &mut Pcg32) -> (Vec<Influence>, Vec<f64>) {
        let scales = Vec::from_iter((0..2 * groups).map(|_| rng.gen_range(0.0..2.0)));
        let settings =
            (0..2 * groups).flat_map(|value| [-2.0, -0.8, 0.8, 2.0].map(|expected| (value, expected)));
        let one = |(value, expected): (usize, f64)| {
            let cost = 1.0 + 0.3 * expected.abs();
            let influence =
                Influence { value, group: value / 2, expected, doubt: 0.4 * expected.abs(), cost };
            (influence, expected * scales[value] * rng.gen_range(0.7..1.3))
        };
        settings.map(one).unzip()
    }

    fn finish(plan: &mut SearchPlan, truth: impl Fn(&[usize]) -> f64, rng: &mut Pcg32) -> NextMove {
        loop {
            match plan.next_move() {
                NextMove::Fly(changes, runs) => {
                    let wins = (0..runs).filter(|_| rng.gen_bool(truth(&changes))).count();
                    plan.note(&changes, wins as u64, runs);
                }
                end => return end,
            }
        }
    }

    #[test]
    fn it_ends_within_ten_points_in_nine_cases_of_ten_and_with_few_changes() {
        let (mut hits, mut count) = (0, 0);
        for seed in 0..30 {
            let mut rng = Pcg32::seed_from_u64(seed);
            let ((influences, real), base) = (made_up(3, &mut rng), rng.gen_range(-2.5..2.5));
            let truth = |changes: &[usize]| rate_of(base + changes.iter().map(|one| real[*one]).sum::<f64>());
            let target = [0.3, 0.5, 0.8][seed as usize % 3];
            if let NextMove::Choose(changes) =
                finish(&mut SearchPlan::new(influences, target), truth, &mut rng)
            {
                (hits, count) =
                    (hits + u32::from((truth(&changes) - target).abs() < 0.1), count + changes.len());
            }
        }
        assert!(hits >= 27 && count <= 60, "{hits} of 30, with {count} changes in all");
    }

    #[test]
    fn a_mission_that_is_on_target_is_left_alone() {
        let mut plan = SearchPlan::new(made_up(3, &mut Pcg32::seed_from_u64(1)).0, 0.5);
        while let NextMove::Fly(changes, runs) = plan.next_move() {
            plan.note(&changes, runs / 2, runs);
        }
        assert_eq!((plan.next_move(), plan.attempts.len()), (NextMove::Choose(Vec::new()), 1));
    }

    #[test]
    fn a_mission_that_is_never_won_has_not_reached_a_low_target() {
        let mut rng = Pcg32::seed_from_u64(1);
        assert_eq!(
            finish(&mut SearchPlan::new(Vec::new(), 0.05), |_| 0.0, &mut rng),
            NextMove::GiveUp(Vec::new())
        );
    }

    #[test]
    fn when_nothing_helps_it_gives_up_early_and_changes_nothing() {
        let mut rng = Pcg32::seed_from_u64(1);
        let mut plan = SearchPlan::new(made_up(3, &mut rng).0, 0.5);
        assert_eq!(finish(&mut plan, |_| 0.0, &mut rng), NextMove::GiveUp(Vec::new()));
        assert!(plan.has_never_crossed() && plan.runs() < MOST_RUNS / 2);
    }
}
