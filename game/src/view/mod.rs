//! The window: camera, world, effects, HUD, sound and menus. It reads frames, and of the scripts only the Mission node's settings.

mod benchmark;
mod camera;
mod campaign_progress;
mod canvas;
mod clock;
mod coop;
mod daylight;
mod descent_log;
mod display;
mod effects;
mod game;
mod hardware;
mod hud;
mod landscape;
mod materials;
mod menus;
mod models;
mod notes;
mod palette;
mod playback;
mod radio;
mod rain;
mod recordings;
mod replay_controls;
mod session;
mod sound;
mod thoughts;
mod undercarriage;
mod window;
mod world_view;

pub use benchmark::{Benchmark, Rates};
pub use canvas::{Canvas, Picture, Point, widen_font};
pub use coop::Coop;
pub use daylight::Daylight;
pub use game::{FlightRequest, Game, Opening};
pub use landscape::landscape;
pub use models::add_model;
pub use palette::team_color;
pub use recordings::Recordings;
pub use sound::read_sound;
pub use thoughts::draw_thought;
pub use window::{run_window, window_params};

#[cfg(test)]
mod tests;
