//! Measurements for the manual.

mod fields;
pub mod pilots;
pub mod story;
pub mod tools;
