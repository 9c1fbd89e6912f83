//! Where the camera is: behind an aircraft or in it, and where the head looks.

mod chase;
mod eye;
mod follow;
mod lens;
mod outside;
mod spring;
mod viewpoint;

pub use eye::Eye;
pub use follow::{CameraPose, FollowCamera, Gaze};
pub use lens::{FIELD_OF_VIEW, Lens};
pub use outside::OutsideCamera;
pub use viewpoint::Viewpoint;
