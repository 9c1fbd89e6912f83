//! Makes maps, from a recipe or from another program's file, and missions from a seed.

mod erosion;
mod height_map;
mod heights;
mod ordinary;
mod recipe;

pub use height_map::{HeightCoding, HeightMap};
pub use heights::{Heights, POINTS};
pub use ordinary::{Errand, OrdinaryMission};
pub use recipe::{Preset, Recipe};
