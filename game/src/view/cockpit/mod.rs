//! The cockpit round the pilot: its model, what its instruments show, and the hands that work it.

mod dial_face;
mod drawing;
mod glove;
mod grips;
mod legend;
mod library;
mod model;
mod travel;
mod vignette;

pub use glove::glove;
pub use grips::{Grips, HandReach};
pub use library::Cockpits;
pub use model::Cockpit;
pub use vignette::{draw_grey_out, draw_vignette};

#[cfg(test)]
mod tests;
