//! Making a map's heights, and the terrain node that holds them.

mod generate;
mod heights;
mod import;
mod relief_map;

pub use generate::{Preset, Recipe};
pub use heights::{Heights, POINTS};
pub use import::HeightMap;
pub use relief_map::relief_map;
