use super::{Cause, causes::Causes};
use crate::{
    frame::Outcome,
    maths::Portable,
    simulate::RunReport,
    world::{Team, geometry::Vec3},
};
use std::collections::BTreeMap;

/// The normal deviate that leaves 2.5% in each tail.
const Z_95: f64 = 1.959964;
/// More places would not change the picture, and would grow with the batch.
const MOST_LOSSES: usize = 20_000;

/// How one run ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Run {
    /// Its seed.
    pub seed: u64,
    /// For the player's side.
    pub outcome: Outcome,
    /// Its length in game time.
    pub seconds: f64,
}

/// What some runs of one mission add up to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    runs: Vec<Run>,
    /// For each cause, how many runs had it, and the first seed that did.
    failures: BTreeMap<String, (usize, u64)>,
    unfired: BTreeMap<String, (usize, u64)>,
    losses: Vec<(Team, Vec3)>,
    causes: Causes,
}

/// What went wrong in the runs of a `tally` that were not won, the commonest first.
pub fn causes_of(tally: &Tally) -> Vec<Cause> {
    tally.causes.commonest_first()
}

fn commonest_first(counts: &BTreeMap<String, (usize, u64)>) -> Vec<(&str, usize, u64)> {
    let mut counts = Vec::from_iter(counts.iter().map(|(words, (count, seed))| (&**words, *count, *seed)));
    counts.sort_by_key(|(_, count, _)| std::cmp::Reverse(*count));
    counts
}

/// Wilson's score interval, which holds up near 0 and 1.
fn interval(successes: usize, runs: usize) -> (f64, f64) {
    let (hits, runs, z2) = (successes as f64, runs as f64, Z_95 * Z_95);
    let spread = Z_95 * (hits * (runs - hits) / runs.max(1.0) + 0.25 * z2).sqrt();
    let [low, high] =
        [-spread, spread].map(|spread| ((hits + 0.5 * z2 + spread) / (runs + z2)).clamp(0.0, 1.0));
    (low, high)
}

impl Tally {
    #[doc(hidden)]
    pub fn add(&mut self, run: &RunReport) {
        let (seed, outcome) = (run.seed, run.verdict.outcome);
        self.runs.push(Run { seed, outcome, seconds: run.verdict.seconds });
        self.causes.add(run);
        if outcome != Outcome::Success {
            let cause = run.reason.clone().unwrap_or_else(|| format!("Timeout: {}", run.open.join("; ")));
            self.failures.entry(cause).or_insert((0, seed)).0 += 1;
        }
        std::collections::BTreeSet::from_iter(&run.unfired_triggers)
            .into_iter()
            .for_each(|name| self.unfired.entry(name.clone()).or_insert((0, seed)).0 += 1);
        let lost = run.aircraft.iter().filter_map(|aircraft| Some((aircraft.team, aircraft.lost_at?)));
        self.losses.extend(lost.take(MOST_LOSSES - self.losses.len()));
    }

    /// In order of seed.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The outcomes and lengths of its first runs.
    pub(super) fn first(&self, count: usize) -> Self {
        Self { runs: self.runs[..count].into(), ..Self::default() }
    }

    #[doc(hidden)]
    pub fn count(&self, outcome: Outcome) -> usize {
        self.runs.iter().filter(|run| run.outcome == outcome).count()
    }

    /// The share of runs that succeeded, and the two ends of its 95% interval.
    pub fn rate(&self) -> [f64; 3] {
        let (successes, runs) = (self.count(Outcome::Success), self.runs.len());
        let (low, high) = interval(successes, runs);
        [successes as f64 / runs.max(1) as f64, low, high]
    }

    /// "45% (36 to 55%)"
    pub fn rate_in_words(&self) -> String {
        let [rate, low, high] = self.rate().map(|share| 100.0 * share);
        format!("{rate:.0}% ({low:.0} to {high:.0}%)")
    }

    /// The median, the shortest and the longest run, in seconds.
    pub fn lengths_s(&self) -> [f64; 3] {
        let mut seconds = Vec::from_iter(self.runs.iter().map(|run| run.seconds));
        seconds.sort_by(f64::total_cmp);
        [seconds.get(seconds.len() / 2), seconds.first(), seconds.last()]
            .map(|length| length.copied().unwrap_or(0.0))
    }

    /// Why runs failed or timed out, the commonest first: the cause, how many, and the first seed.
    pub fn failures(&self) -> Vec<(&str, usize, u64)> {
        commonest_first(&self.failures)
    }

    /// Likewise, each trigger with the number of runs in which it never fired.
    pub fn unfired(&self) -> Vec<(&str, usize, u64)> {
        commonest_first(&self.unfired)
    }

    /// Where a side lost aircraft: the middle of each square `cell_m` wide near any loss, and its heat from 0 to 1.
    pub fn heat(&self, team: Team, cell_m: f64) -> Vec<(Vec3, f64)> {
        let mut cells = BTreeMap::<[i64; 2], f64>::new();
        for (_, place) in self.losses.iter().filter(|(side, _)| *side == team) {
            let (x, z) = (place.x / cell_m, place.z / cell_m);
            for cell in
                (-2..=2).flat_map(|dx| (-2..=2).map(move |dz| [x.round() as i64 + dx, z.round() as i64 + dz]))
            {
                let apart = (cell[0] as f64 - x).hypotenuse(cell[1] as f64 - z);
                *cells.entry(cell).or_default() += f64::max(1.0 - (apart / 2.5).powi(2), 0.0).powi(2);
            }
        }
        let hottest = cells.values().fold(0.0, |a: f64, b| a.max(*b));
        cells
            .into_iter()
            .filter(|(_, heat)| *heat > 0.05)
            .map(|([x, z], heat)| (Vec3::new(x as f64, 0.0, z as f64) * cell_m, heat / hottest))
            .collect()
    }

    /// Red, green, blue and opacity for a heat: red, through orange, to near white.
    pub fn heat_color(heat: f64) -> [u8; 4] {
        [255.0, 30.0 + 215.0 * heat, 150.0 * heat.powi(3), 50.0 + 185.0 * heat.sqrt()]
            .map(|level| level as u8)
    }
}

#[cfg(test)]
impl Tally {
    pub(super) fn of(wins: impl IntoIterator<Item = bool>) -> Self {
        let run = |(seed, won)| Run {
            seed,
            outcome: if won { Outcome::Success } else { Outcome::Failure },
            seconds: 1.0,
        };
        Self { runs: (0..).zip(wins).map(run).collect(), ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_newcombes_worked_examples() {
        for (successes, runs, low, high) in [
            (81, 263, 0.2553, 0.3662),
            (15, 148, 0.0624, 0.1605),
            (0, 20, 0.0, 0.1611),
            (1, 29, 0.0061, 0.1718),
            (0, 0, 0.0, 1.0),
        ] {
            let found = interval(successes, runs);
            assert!((found.0 - low).abs() < 1e-4 && (found.1 - high).abs() < 1e-4, "{found:?}");
        }
    }

    #[test]
    fn the_heat_is_greatest_where_a_side_lost_most() {
        let (often, once) = (Vec3::new(3000.0, 0.0, -1000.0), Vec3::new(-5000.0, 0.0, 0.0));
        let heat = Tally {
            losses: vec![(Team::Blue, often), (Team::Blue, often), (Team::Blue, once), (Team::Red, once)],
            ..Tally::default()
        }
        .heat(Team::Blue, 500.0);
        assert!(heat.contains(&(often, 1.0)) && heat.contains(&(once, 0.5)));
    }
}
