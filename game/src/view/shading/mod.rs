//! The light of the hour and of lamps, and the shaders and materials that everything is drawn with.

pub mod climate;
pub mod daylight;
pub mod lamps;
pub mod material_look;
pub mod materials;
pub mod shaders;
