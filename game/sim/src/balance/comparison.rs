use super::Tally;
use crate::{frame::Outcome, maths::Portable};
use std::fmt;

/// A difference that chance gives less often than this is more than noise.
const RARE: f64 = 0.05;

/// Two tallies of the same seeds, set against each other. Shown, it is a verdict in words.
#[derive(Clone, Copy, Debug)]
pub struct Comparison<'a> {
    pub(super) before: &'a Tally,
    pub(super) after: &'a Tally,
}

/// How often a fair coin splits at least this unevenly: the sign test, which for paired outcomes is McNemar's.
fn chance_of([ups, downs]: [usize; 2]) -> f64 {
    let tosses = (ups + downs) as f64;
    let terms = (0..=ups.min(downs)).scan(-tosses * std::f64::consts::LN_2, |log, heads| {
        let term = log.exponential();
        *log += ((tosses - heads as f64) / (heads as f64 + 1.0)).logarithm();
        Some(term)
    });
    (2.0 * terms.sum::<f64>()).min(1.0)
}

impl<'a> Comparison<'a> {
    /// The runs with the old values, and those with the new.
    pub fn new(before: &'a Tally, after: &'a Tally) -> Self {
        Self { before, after }
    }

    fn wins(&self) -> [usize; 2] {
        self.split(|run| f64::from(run.outcome == Outcome::Success))
    }

    /// Whether chance would seldom change the wins as much.
    pub(super) fn is_more_than_noise(&self) -> bool {
        chance_of(self.wins()) < RARE
    }

    /// How many seeds gave more of a measure than before, and how many less.
    fn split(&self, measure: fn(&super::Run) -> f64) -> [usize; 2] {
        let changes = || {
            self.before
                .runs()
                .iter()
                .zip(self.after.runs())
                .map(|(before, after)| measure(after) - measure(before))
        };
        [changes().filter(|change| *change > 0.0).count(), changes().filter(|change| *change < 0.0).count()]
    }
}

impl fmt::Display for Comparison<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (wins, lengths) = (self.wins(), self.split(|run| run.seconds));
        if wins == [0, 0] && lengths == [0, 0] {
            return write!(
                f,
                "No run of {} ended differently. The mission may not use these values.",
                self.after.runs().len()
            );
        }
        let verdict = |split| match chance_of(split) {
            ..0.001 => "more than noise (p < 0.001)".into(),
            chance @ ..RARE => format!("more than noise (p = {chance:.3})"),
            chance => format!("could be noise (p = {chance:.2})"),
        };
        // A batch that was cut short has fewer seeds.
        let shared = self.before.runs().len().min(self.after.runs().len());
        let tallies = [&self.before.first(shared), &self.after.first(shared)];
        let ([was, is], [was_s, is_s]) =
            (tallies.map(|tally| 100.0 * tally.rate()[0]), tallies.map(|tally| tally.lengths_s()[0]));
        let ([gained, lost], [longer, shorter]) = (wins, lengths);
        write!(
            f,
            "Success {was:.0}% to {is:.0}%, with {gained} runs gained and {lost} lost: {}. ",
            verdict(wins)
        )?;
        write!(
            f,
            "Median length {was_s:.1} s to {is_s:.1} s, with {longer} runs longer and {shorter} shorter: {}.",
            verdict(lengths)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chance_is_that_of_the_binomial_tails() {
        for (split, chance) in [([9, 1], 22.0 / 1024.0), ([0, 5], 2.0 / 32.0), ([4, 4], 1.0), ([0, 0], 1.0)] {
            assert!((chance_of(split) - chance).abs() < 1e-12);
        }
    }

    #[test]
    fn only_the_seeds_that_both_have_flown_are_compared() {
        let (before, after) = (Tally::of((0..100).map(|seed| seed < 2)), Tally::of([true; 4]));
        assert!(Comparison { before: &before, after: &after }.to_string().starts_with("Success 50% to 100%"));
    }

    #[test]
    fn the_same_gain_is_noise_when_many_runs_went_the_other_way() {
        let before = Tally::of((0..100).map(|seed| seed < 50));
        let [steady, churned] = [0..60, 30..90].map(|wins| {
            Comparison { before: &before, after: &Tally::of((0..100).map(|seed| wins.contains(&seed))) }
                .to_string()
        });
        assert!(
            steady.contains("10 runs gained and 0 lost: more than noise")
                && churned.contains("40 runs gained and 30 lost: could be noise")
        );
    }
}
