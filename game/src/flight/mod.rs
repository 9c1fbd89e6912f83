//! State, controls and stats in; the next state out.

mod aerodynamics;
mod controls;
mod envelope;
mod fly_by_wire;
mod state;

pub use aerodynamics::Airframe;
pub use controls::Controls;
pub use envelope::{Envelope, Performance};
pub use state::FlightState;

#[cfg(test)]
mod tests;
