//! The few kinds of widget that the panels are made of.

mod chart;
mod choice;
mod layout;
mod lines;
mod popup_menu;
mod question;
mod slider;
mod words;

pub use chart::{Chart, range_for};
pub use choice::DropDown;
pub use layout::*;
pub use lines::{Line, Lines};
pub use popup_menu::{OpenMenu, PopupMenu};
pub use question::Question;
pub use slider::{Slider, round_to_three_digits};
pub use words::{Word, WordEvent, WordList, WordRow};
