//! Everything of Boresight that runs with no window. This is not a stable interface: `boresight::authoring` is.
//!
//! Each folder imports only from those before it in this order: `maths`, `files`, `stats`, `world`, `flight`, `weapons`,
//! `pilot`, `story`, `sites`, `frame`, `run`, `scripts`, `scene`, `check`, `simulate`, `balance`, `generate`,
//! `benchmark`.

// Tests check the portable maths against the system's.
#![cfg_attr(test, allow(clippy::disallowed_methods))]

// So that the test files which all packages share can name this crate.
#[cfg(test)]
extern crate self as boresight_sim;

pub mod balance;
pub mod benchmark;
pub mod check;
pub mod files;
pub mod flight;
pub mod frame;
pub mod generate;
mod maths;
pub mod pilot;
pub mod run;
pub mod scene;
pub mod scripts;
pub mod simulate;
pub mod sites;
pub mod stats;
pub mod story;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
pub mod weapons;
pub mod world;
