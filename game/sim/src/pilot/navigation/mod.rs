//! Flying a line over the ground, in any wind and clear of the terrain along it.

mod agility;
mod lines;
mod look_ahead;
mod navigator;
mod route_line;
mod valley;

pub use agility::{Agility, cruising_mps, slowest_mps, turn_radius_m};
pub use lines::{Figure, FlightLine, Height, SteeringPoint};
pub use navigator::{Navigator, Passage};
pub use route_line::RouteProgress;
pub use valley::low_way;

use super::Situation;
