//! Passes at what is on the ground: getting into position, running in, and bombing or shooting.

mod aiming;
mod attack_run;
mod run_in;
mod tactic;

pub use attack_run::AttackRun;

use super::Situation;
