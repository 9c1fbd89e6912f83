//! State, controls and stats in; the next state out.

mod aerodynamics;
mod arcade;
mod burden;
mod controls;
mod envelope;
mod fly_by_wire;
mod gear;
mod hover;
mod known_air;
mod radio;
mod state;
mod status;
mod systems;

pub use aerodynamics::Airframe;
pub use burden::{AircraftPart, Burden, Damage};
pub use controls::Controls;
pub use envelope::{Envelope, Performance};
pub use gear::Footing;
pub use hover::Hoverer;
pub use known_air::KnownAir;
pub use radio::{RadioCalls, RunwayCall, RunwayNeed};
pub use state::FlightState;
pub use status::{Crash, Phase, Status};
pub use systems::Systems;

use crate::{
    stats::{AircraftStats, FlightModel},
    world::{Air, geometry::Vec3},
};
use aerodynamics::Wing;

/// An aircraft under whichever flight model its file names.
#[derive(Clone, Copy)]
pub enum Craft<'a> {
    Winged(Airframe<'a>),
    Hovering(Hoverer<'a>),
}

impl<'a> Craft<'a> {
    pub fn new(stats: &'a AircraftStats, air: Air) -> Self {
        match &stats.flight {
            FlightModel::Aerodynamic(model) => {
                Self::Winged(Airframe::new(stats, Wing::Aerodynamic(model), air))
            }
            FlightModel::Arcade(model) => Self::Winged(Airframe::new(stats, Wing::Arcade(model), air)),
            FlightModel::Hover(model) => Self::Hovering(Hoverer { stats, model }),
        }
    }

    /// The same, with its flaps and gear as they are in `state`.
    pub fn configured(self, state: &FlightState) -> Self {
        match self {
            Self::Winged(airframe) => Self::Winged(airframe.configured(&state.systems, state.speed_mps())),
            hovering => hovering,
        }
    }

    /// What it feels of a `wind`.
    pub fn felt(&self, wind: Vec3) -> Vec3 {
        if matches!(self, Self::Winged(airframe) if !airframe.feels_wind()) { Vec3::zeros() } else { wind }
    }

    pub fn indicated_mps(&self, speed_mps: f64) -> f64 {
        if let Self::Winged(airframe) = self { airframe.indicated_mps(speed_mps) } else { speed_mps }
    }

    /// The throttle that about holds a speed in level flight.
    pub fn cruise_throttle(&self, speed_mps: f64) -> Option<f64> {
        let Self::Winged(airframe) = self else { return None };
        Some(
            (airframe.drag_mps2(speed_mps, 1.0, 0.0) * airframe.stats.mass_kg
                / airframe.airflow(Vec3::z() * speed_mps).thrust_n)
                .clamp(0.35, 1.0),
        )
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
