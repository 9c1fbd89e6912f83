//! Where the camera is: behind an aircraft or in it, and where the head looks.

mod chase;
mod director;
mod lens;
mod spring;

pub use chase::Viewpoint;
pub use director::{Director, Gaze, Shot};
pub use lens::{FIELD_OF_VIEW, Lens};
