//! The window: camera, world, effects, HUD and menus. It reads frames, and never a script.

mod canvas;
mod chase;
mod effects;
mod fleet;
mod game;
mod hud;
mod landscape;
mod lens;
mod materials;
mod menu;
mod palette;
mod playback;
mod screens;
mod session;
mod spring;
mod window;
mod world_view;

pub use canvas::{Canvas, Picture, Point};
pub use fleet::add_model;
pub use game::{Game, Order};
pub use landscape::landscape;
pub use palette::team_color;
pub use window::{run_window, window_params};
