//! A designer's jobs, done in the real editor.

mod driver;
mod missions;
mod story;
mod tuning;
