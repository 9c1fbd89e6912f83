//! Boresight, an air-combat game for people who make missions.
//!
//! The modules are layers. Each imports only from those listed before it: `stats`, `world`,
//! `flight`, `weapons`, `pilot`, `scripts`, `headless`, `input`, `view`, `cli`.

mod cli;
mod flight;
mod headless;
mod input;
mod pilot;
mod scripts;
mod stats;
#[cfg(test)]
mod testing;
mod view;
mod weapons;
mod world;

pub use cli::run;

/// What a tool needs to make and show missions. The editor is built on it.
pub mod authoring {
    pub use crate::{
        headless::{Problem, ground_of},
        scripts::{
            AircraftName, Bullet, Formation, Missile, Mission, PilotName, Plane, Spawn, register_scripts,
        },
        stats::{DataFolder, Fault, Severity},
        view::landscape,
        world::{Ground, Team},
    };
}
