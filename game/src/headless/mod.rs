//! Loads a mission into an engine with no window, checks it, steps it and reports on it.

mod batch;
mod data_io;
mod engine;
mod head_start;
mod inspect;
mod level;
mod mesh_order;
mod reachable;
mod report;
mod roster;
mod route_check;
mod saved_scripts;
mod scene_file;
mod scene_shape;
mod simulator;
mod starts;
mod story_check;
mod story_reader;
mod trace;

pub use batch::{Batch, Pool};
pub use engine::{load_prefabs, new_engine, route_engine_log};
pub use head_start::HeadStart;
pub use inspect::{Problem, ground_of, inspect};
pub use level::{Level, Setup};
pub use report::{AircraftReport, RunReport};
pub use roster::{first_waves, seats_in};
pub use scene_file::{IS_LOADING, LARGEST_SCENE, SceneFile, unloaded_parts};
pub use simulator::Simulator;
pub use story_check::LONGEST_MESSAGE;
pub use trace::{Mark, Trace, Tracer, Track};

#[cfg(test)]
mod tests;
