//! Pictures of lines and text, and the widget that shows one.

mod picture;
mod widget;

pub use picture::{Picture, Point, text_width, widen_font};
pub use widget::Canvas;
pub(super) use widget::plain_material;
