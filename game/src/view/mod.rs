//! The window: camera, world, effects, HUD, sound and menus. It reads frames, and of the scripts only the Mission node's settings.

mod benchmark;
mod camera;
mod canvas;
mod career;
mod clock;
mod coop;
mod daylight;
mod descent_log;
mod display;
mod effects;
mod fleet;
mod game;
mod hardware;
mod hud;
mod landscape;
mod logbook;
mod materials;
mod menus;
mod minds;
mod notes;
mod palette;
mod playback;
mod radio;
mod rain;
mod reel;
mod session;
mod sound;
mod undercarriage;
mod window;
mod world_view;

pub use benchmark::{Benchmark, Rates};
pub use canvas::{Canvas, Picture, Point, widen_font};
pub use coop::Coop;
pub use daylight::Daylight;
pub use fleet::add_model;
pub use game::{Game, Opening, Order};
pub use landscape::landscape;
pub use logbook::Logbook;
pub use minds::draw_thought;
pub use palette::team_color;
pub use sound::read_sound;
pub use window::{run_window, window_params};

#[cfg(test)]
mod tests;
