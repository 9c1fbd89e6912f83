//! What the plugin draws over the mission, in 3D and on the map.

mod camera;
mod content_view;
mod ground_view;
mod heat;
mod labels;
mod link_marks;
mod markers;
mod marks;
mod models;
mod placing;
mod projector;
mod route_marks;
mod selection_marks;
mod tool_preview;
mod traces;

pub use camera::{frame_the_map, keep_camera_through_a_click, keep_zoom_in_scale};
pub use content_view::ContentView;
pub use ground_view::GroundView;
pub use heat::draw_heat;
pub use labels::{LabelBox, Labels, PLATE};
pub use markers::{draw_boundary, draw_heading, draw_reach};
pub use marks::Marks;
pub use models::Models;
pub use placing::{Drag, Placing, hold_dragged_prefab};
pub use projector::Projector;
pub use route_marks::{leg_words, lowest_flown_m};
pub use selection_marks::mark_selection;
pub use tool_preview::draw_tool;
pub use traces::{draw_trace, track_at};
