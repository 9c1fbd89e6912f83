//! Loads a scene, its prefabs and its models into an engine, and reads what it holds.

mod data_io;
mod engine;
mod mesh_order;
mod roster;
mod saved_scripts;
mod scene_file;
mod scene_shape;
mod story_reader;

pub use data_io::MOUNT;
pub use engine::{load_prefabs, new_engine, route_engine_log};
pub use roster::{first_waves, head_count, roster, seats_in};
pub use scene_file::{IS_LOADING, LARGEST_SCENE, SceneFile, unloaded_parts};
