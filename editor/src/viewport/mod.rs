//! What the plugin shows in the scene view, and the clicks that it takes there.

mod camera;
mod content_view;
mod ground_view;
mod heat;
mod labels;
mod markers;
mod models;
mod placing;
mod projector;
mod selection_marks;
mod site_tool;
mod story_marks;
mod tool;
mod traces;

pub use camera::{frame_the_map, keep_zoom_in_scale};
pub use content_view::ContentView;
pub use ground_view::GroundView;
pub use heat::draw_heat;
pub use labels::Labels;
pub use markers::{draw_boundary, draw_heading, draw_reach, node_under};
pub use models::Models;
pub use placing::{Drag, Placing, hold_dragged_prefab};
pub use projector::Projector;
pub use selection_marks::mark_selection;
pub use story_marks::{StoryMarks, draw_area};
pub use tool::{Hand, Tool};
pub use traces::draw_trace;
