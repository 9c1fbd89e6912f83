//! Makes maps, from a recipe or from another program's file, and missions from a seed.

mod erosion;
mod height_map;
mod heights;
mod mission;
mod ordinary;
mod pieces;
mod recipe;
pub mod siting;
mod sketch;

pub use height_map::{HeightCoding, HeightMap};
pub use heights::{Heights, POINTS};
pub use mission::{GeneratedMission, MissionKind, Theatre, set_usual_difficulties};
pub use ordinary::{Errand, OrdinaryMission};
pub use pieces::{PIECES_FOLDER, list_pieces};
pub use recipe::{Preset, Recipe};
