//! A headset and its hand controllers, through OpenXR.

mod controllers;
mod error;
mod gl_context;
mod runtime;
mod session;
mod swapchain;
mod tracking;

pub use error::HeadsetError;
pub use runtime::Runtime;
pub use session::Headset;
pub use tracking::{Pulse, Tracking};
