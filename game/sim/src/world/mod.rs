//! What surrounds an aircraft: ground, air, the mission's boundary and everyone else.

mod air;
mod airspace;
mod apron;
mod area;
mod boundary;
mod building;
mod buildings;
mod chance;
mod colliders;
mod detections;
mod drainage;
mod emitters;
mod far_land;
pub mod geometry;
mod ground;
mod index;
mod levelling;
mod obstacles;
mod parking;
mod path;
mod relief;
mod reservoir;
mod rivers;
mod road;
mod runway_states;
mod senses;
mod side_view;
mod strip;
mod terrain_copy;
mod water;
mod weather;
mod works;

pub use air::{Air, GRAVITY_MPS2, SEA_LEVEL_DENSITY};
pub use airspace::{
    AircraftId, Airspace, Contact, Decoy, FlightPlace, Ids, LeaderCommand, Team, Threat, in_order,
};
pub use apron::Apron;
pub use area::{Area, Shape};
pub use boundary::Boundary;
pub use building::{Building, BuildingKind};
pub use buildings::Buildings;
pub use chance::{Chance, Stream, chance};
pub use colliders::{empty_colliders, loose_colliders, obstacles_in};
pub use detections::Detections;
pub(crate) use drainage::{Drainage, neighbours};
pub use emitters::{MOST_PARTICLES, longest_life_s, particles_at_once, spawn_rate};
pub use far_land::{LAND_NOISE, LAND_NOISE_SIZE};
pub use ground::Ground;
pub use obstacles::Obstacle;
pub use path::{RoutePath, Stop};
pub use relief::{relief, relief_in, relief_url};
pub use reservoir::DamWall;
pub use road::{Road, RoadPlace};
pub use runway_states::{RunwayState, RunwayStates};
pub use senses::{Senses, is_in_plain_sight};
pub use side_view::SideView;
pub use strip::Strip;
pub(crate) use water::between_points;
pub use weather::{Outlook, Sky, Weather, Wind};
pub use works::{Beacon, BeaconKind, CoverKind, LandCover, Paving, PavingKind, Wire, Works};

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
