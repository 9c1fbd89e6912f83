//! Where the camera is: behind an aircraft or in it, and where the head looks.

mod chase;
mod follow;
mod lens;
mod spring;

pub use chase::Viewpoint;
pub use follow::{CameraPose, FollowCamera, Gaze};
pub use lens::{FIELD_OF_VIEW, Lens};
