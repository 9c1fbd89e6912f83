//! Draws and animates the nodes that a designer has put in a scene, in the same way for the game and the editor.

mod animations;
mod drawing;
mod particles;
mod renderer;
mod start_times;

pub use animations::play_animations;
pub use drawing::{SIDE_TAG, look_on_vehicle};
pub use renderer::{FARTHEST_M, SceneRenderer};
pub use start_times::StartTimes;
