//! Guesses the odds of a set of changes from the runs of all the sets that have been flown.
//!
//! The log of the odds is a Gaussian process: changes add up, as a first guess has it, but each value, each group and
//! each set may matter more or less than that. Wins are binomial, and are fitted by Laplace's approximation.

use crate::maths::Portable;
use fyrox::core::algebra::{DMatrix, DVector};

/// Standard deviations: of the mission as built in log odds, and of a value's and a group's influences as shares of the guess.
const BASE_DOUBT: f64 = 3.0;
const VALUE_DOUBT: f64 = 0.5;
const GROUP_DOUBT: f64 = 0.6;
/// What no sum of changes explains, in log odds, for each change after the first.
const SET_DOUBT: f64 = 0.3;
const FITTING_ROUNDS: usize = 12;

/// One thing that the search can do, and a first guess at its effect.
#[derive(Clone, Copy, Debug)]
pub struct Influence {
    /// Two that set the same value of the same node have the same number, and exclude each other.
    pub value: usize,
    /// The number of its node.
    pub group: usize,
    /// What it adds to the log of the odds of winning, and how far out that may be for it alone.
    pub expected: f64,
    pub doubt: f64,
    /// How unwelcome it is. The smallest change is about 1.
    pub cost: f64,
}

/// A set of influences, by their places in rising order, and how its runs went.
#[derive(Clone, Debug, Default)]
pub struct Attempt {
    pub changes: Vec<usize>,
    pub wins: u64,
    pub runs: u64,
}

impl Attempt {
    pub fn rate(&self) -> f64 {
        self.wins as f64 / self.runs.max(1) as f64
    }
}

pub fn log_odds(rate: f64) -> f64 {
    (rate / (1.0 - rate)).logarithm()
}

pub fn rate_of(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exponential())
}

pub struct Estimate<'a> {
    influences: &'a [Influence],
    attempts: &'a [Attempt],
    weights: DVector<f64>,
    precision: DMatrix<f64>,
}

fn first_guess(changes: &[usize], influences: &[Influence]) -> f64 {
    changes.iter().map(|change| influences[*change].expected).sum()
}

fn covariance(one: &[usize], other: &[usize], influences: &[Influence]) -> f64 {
    let pairs = one.iter().flat_map(|first| other.iter().map(move |second| (*first, *second)));
    let shared = pairs.map(|(first, second)| {
        let (own, its) = (influences[first], influences[second]);
        let share = f64::from(own.value == its.value) * VALUE_DOUBT.powi(2)
            + f64::from(own.group == its.group) * GROUP_DOUBT.powi(2);
        own.expected * its.expected * share + f64::from(first == second) * own.doubt.powi(2)
    });
    let unexplained = f64::from(one == other) * SET_DOUBT.powi(2) * one.len().saturating_sub(1) as f64;
    BASE_DOUBT.powi(2) + shared.sum::<f64>() + unexplained
}

impl<'a> Estimate<'a> {
    pub fn new(influences: &'a [Influence], attempts: &'a [Attempt]) -> Self {
        let count = attempts.len();
        let prior = DMatrix::from_fn(count, count, |row, column| {
            covariance(&attempts[row].changes, &attempts[column].changes, influences)
        });
        let each = |value: &dyn Fn(usize, &Attempt) -> f64| {
            DVector::from_fn(count, |row, _| value(row, &attempts[row]))
        };
        let guesses = each(&|_, attempt| first_guess(&attempt.changes, influences));
        let mut fitted = each(&|_, own| log_odds((own.wins as f64 + 0.5) / (own.runs as f64 + 1.0)));
        let (mut weights, mut precision) = (DVector::zeros(count), DMatrix::zeros(count, count));
        for _ in 0..FITTING_ROUNDS {
            let rates = fitted.map(rate_of);
            let noise = each(&|row, own| 1.0 / (own.runs as f64 * rates[row] * (1.0 - rates[row])).max(0.02));
            let seen =
                each(&|row, own| fitted[row] + (own.wins as f64 - own.runs as f64 * rates[row]) * noise[row]);
            let Some(factors) = (&prior + DMatrix::from_diagonal(&noise)).cholesky() else { break };
            precision = factors.inverse();
            weights = &precision * (seen - &guesses);
            // A whole step can overshoot where every run went one way.
            fitted += (&guesses + &prior * &weights - &fitted).map(|step| step.clamp(-1.0, 1.0));
        }
        Self { influences, attempts, weights, precision }
    }

    /// The mean and the variance of the log of the odds of winning with these `changes`.
    pub fn of(&self, changes: &[usize]) -> (f64, f64) {
        let likeness = DVector::from_fn(self.attempts.len(), |row, _| {
            covariance(changes, &self.attempts[row].changes, self.influences)
        });
        let explained = likeness.dot(&(&self.precision * &likeness));
        (
            first_guess(changes, self.influences) + likeness.dot(&self.weights),
            (covariance(changes, changes, self.influences) - explained).max(0.0),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_runs_give_the_binomial_estimate_whatever_was_guessed() {
        let influences = [Influence { value: 0, group: 0, expected: -2.0, doubt: 1.0, cost: 1.0 }];
        let attempts = [
            Attempt { changes: vec![], wins: 500, runs: 1000 },
            Attempt { changes: vec![0], wins: 800, runs: 1000 },
        ];
        let (mean, variance) = Estimate::new(&influences, &attempts).of(&[0]);
        // The variance of a sample's log odds is 1 / (n p q).
        assert!(
            (mean - 4f64.ln()).abs() < 0.02 && (variance * 160.0 - 1.0).abs() < 0.05,
            "{mean} {variance}"
        );
    }
}
