//! State, controls and stats in; the next state out.

mod aerodynamics;
mod controls;
mod envelope;
mod fly_by_wire;
mod hover;
mod state;

pub use aerodynamics::Airframe;
pub use controls::Controls;
pub use envelope::{Envelope, Performance};
pub use hover::Hoverer;
pub use state::FlightState;

use crate::{
    stats::{AircraftStats, FlightModel},
    world::Air,
};

/// An aircraft under whichever flight model its file names.
#[derive(Clone, Copy)]
pub enum Craft<'a> {
    Winged(Airframe<'a>),
    Hovering(Hoverer<'a>),
}

impl<'a> Craft<'a> {
    pub fn new(stats: &'a AircraftStats, air: Air) -> Self {
        match &stats.flight {
            FlightModel::Aerodynamic(model) => Self::Winged(Airframe { stats, model, air }),
            FlightModel::Hover(model) => Self::Hovering(Hoverer { stats, model }),
        }
    }

    pub fn stall_speed_mps(&self) -> f64 {
        match self {
            Self::Winged(airframe) => airframe.stall_speed_mps(),
            Self::Hovering(_) => 0.0,
        }
    }
}

#[cfg(test)]
mod tests;
