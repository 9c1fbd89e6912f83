//! What surrounds an aircraft: ground, air, the mission's boundary and everyone else.

mod air;
mod airspace;
mod area;
mod boundary;
mod chance;
mod colliders;
mod detections;
mod emitters;
pub mod geometry;
mod ground;
mod index;
mod obstacles;
mod parking;
mod path;
mod relief;
mod runway_states;
mod senses;
mod side_view;
mod strip;
mod weather;

pub use air::{Air, GRAVITY_MPS2, SEA_LEVEL_DENSITY};
pub use airspace::{
    AircraftId, Airspace, Contact, Decoy, FlightPlace, Ids, LeaderCommand, Team, Threat, in_order,
};
pub use area::{Area, Shape};
pub use boundary::Boundary;
pub use chance::{Chance, Stream, chance};
pub use colliders::{empty_colliders, loose_colliders, obstacles_in};
pub use detections::Detections;
pub use emitters::{MOST_PARTICLES, longest_life_s, particles_at_once, spawn_rate};
pub use ground::Ground;
pub use obstacles::Obstacle;
pub use path::{RoutePath, Stop};
pub use relief::{relief, relief_in, relief_url};
pub use runway_states::{RunwayState, RunwayStates};
pub use senses::{Senses, is_in_plain_sight};
pub use side_view::SideView;
pub use strip::Strip;
pub use weather::{Outlook, Sky, Weather, Wind};

/// Steps of the game in one second.
pub const TICKS_PER_SECOND: f64 = 60.0;
/// Length of one step of the game, in seconds.
pub const TICK: f64 = 1.0 / TICKS_PER_SECOND;
/// No place in a mission is this far from the origin.
pub const FURTHEST_M: f64 = 1e7;

/// The ticks that a run with this time limit lasts.
pub fn ticks_in(seconds: f64) -> u64 {
    (seconds * TICKS_PER_SECOND).round().max(1.0) as u64
}
