//! Mission control: a console for a second player, served to a browser. It reads frames, and makes calls.

mod briefing;
mod console;
mod protocol;
mod server;
mod socket;
mod telemetry;

pub use console::{Console, DEFAULT_ADDRESS};
pub use telemetry::Stage;

#[cfg(test)]
pub mod tests;
