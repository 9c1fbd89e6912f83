//! Pictures of lines and text, and the widget that shows one.

mod free_room;
mod picture;
mod widget;

pub use free_room::{FreeRoom, Patch};
pub use picture::{Caption, Picture, Point, Topic, text_width, widen_font};
pub use widget::Canvas;
pub(super) use widget::plain_material;
