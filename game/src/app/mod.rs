//! The window's loop, the menus, and what follows what.

mod benchmark;
mod campaign_progress;
mod coop;
mod daily;
mod flight_notes;
mod flight_request;
mod game;
mod guest_game;
mod hardware;
mod menus;
mod playback;
mod recordings;
mod replay_controls;
mod session;
mod surroundings;
mod wearer;
mod window;

pub use benchmark::{Baseline, Benchmark, Rates};
pub use coop::Coop;
pub use flight_request::FlightRequest;
pub use game::{Game, Opening};
pub use menus::BriefingPreview;
pub use recordings::Recordings;
pub use window::{ICON, run_window, window_params};

#[cfg(test)]
mod tests;
