//! Loads a scene, its prefabs and its models into an engine, reads what it holds, and saves it.

mod adjusting;
mod binary;
mod building;
mod cockpit_part;
mod data_io;
mod engine;
mod engine_file;
mod flaw;
mod hierarchy;
mod inheritance;
mod loaders;
mod model;
mod parking;
mod prefab_loops;
mod roster;
mod saved_scripts;
mod scene_file;
mod scene_text;
mod sound_file;
mod story_reader;
mod tree;
mod tree_parser;

pub use adjusting::{
    Alteration, adjust, alter, alterations_for, altered, balancing_of, present_value, set_difficulty,
};
pub use building::{copy_into, empty_scene, script_node};
pub use cockpit_part::{CockpitPart, DialKind, LampKind, LeverKind, ScreenKind};
pub use data_io::MOUNT;
pub use engine::{load_prefabs, new_engine, route_engine_log};
pub use engine_file::read_for_engine;
pub use flaw::Flaw;
pub use inheritance::follow_prefabs;
pub use loaders::use_own_loaders;
pub use model::{
    ALPHA_CUTOFF, COLOR_LOCATION, IS_BLENDED, IS_UNLIT, ModelFile, model_warnings, read_model,
    read_model_file,
};
pub use prefab_loops::PrefabFinder;
pub use roster::{first_waves, head_count, roster, seats_in};
pub(crate) use scene_file::resources_of;
pub use scene_file::{IS_LOADING, SceneFile, unloaded_parts};
pub use scene_text::{LARGEST_SCENE, save_scene, save_scene_unchecked, with_references};
pub use sound_file::read_sound;
