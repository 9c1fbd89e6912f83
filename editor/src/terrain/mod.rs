//! Making a map's heights, and the terrain node that holds them.

mod generate;
mod heights;

pub use generate::{Preset, Recipe};
pub use heights::{Heights, POINTS};
