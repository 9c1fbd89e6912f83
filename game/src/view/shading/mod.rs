//! The light of the hour, and the shaders and materials that everything is drawn with.

pub mod daylight;
pub mod materials;
pub mod shaders;
