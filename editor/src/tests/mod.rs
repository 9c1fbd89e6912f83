//! A designer's jobs, done in the real editor.

mod balance;
mod driver;
mod missions;
mod saving;
mod story;
mod tuning;
