//! The plugin's changes to a mission. Each is made through a [`SceneEdit`], and is one step of undo.

pub mod arranging;
pub mod copying;
pub mod flights;
mod intent;
pub mod kinds;
pub mod links;
mod mission_view;
pub mod pieces;
pub mod remedies;
pub mod routes;
mod scene_edit;
mod script_field;
pub mod sites;
pub mod siting;
pub mod story;
mod tool;

pub use intent::{EditResult, Intent};
pub use mission_view::{MissionView, NodeId};
pub use scene_edit::SceneEdit;
pub use script_field::{FieldPlace, ScriptField};
pub use tool::{Stroke, Tool, place_zone};
