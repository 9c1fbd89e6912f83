//! Draws and sounds a frame: world, effects, cockpit, HUD, camera and headset. Of the scripts it reads only the Mission node's settings.

mod breakage;
pub mod camera;
pub mod canvas;
pub mod cockpit;
mod display;
mod effects;
pub mod foreground;
pub mod headset;
pub mod hud;
pub mod jolts;
mod landscape;
mod models;
pub mod palette;
pub mod scenery;
pub mod shading;
mod silhouette;
mod sound;
pub mod text;
mod undercarriage;
mod world_view;

pub use display::{Display, is_software, renderer_name};
pub use landscape::{PaintedLayers, landscape, painted_landscape, set_climate, show_to_designer};
pub use models::{add_model, add_vehicle};
pub use shading::daylight::Daylight;
pub use sound::{Speakers, Voice, Voices, scenery_voices};
pub use world_view::WorldView;
