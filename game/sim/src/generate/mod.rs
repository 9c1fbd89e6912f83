//! Makes maps: their heights, from a recipe or from another program's file, and the terrain node that holds them.

mod height_map;
mod heights;
mod recipe;

pub use height_map::{HeightCoding, HeightMap};
pub use heights::{Heights, POINTS};
pub use recipe::{Preset, Recipe};
