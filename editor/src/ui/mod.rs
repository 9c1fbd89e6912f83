//! The few kinds of widget that the panels are made of.

mod choice;
mod layout;
mod lines;
mod question;
mod slider;

pub use choice::DropDown;
pub use layout::*;
pub use lines::{Line, Lines};
pub use question::Question;
pub use slider::{Slider, round_to_three_digits};
