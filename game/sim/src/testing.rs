//! What the tests of several folders share.

#[path = "../../tests/support/frozen.rs"]
mod frozen;
#[path = "../../tests/support/model_file.rs"]
pub mod model_file;
#[path = "../../tests/support/mutation.rs"]
mod mutation;
#[path = "../../tests/support/seeded.rs"]
mod seeded;

pub use frozen::*;
pub use mutation::fuzz;
pub use seeded::seeded;

use crate::{
    files::DataFolder,
    stats::AircraftStats,
    world::{AircraftId, Contact, Team, geometry::Vec3},
};

/// The data that designers tune. Only tests with `shipped` in their names use it.
pub fn shipped() -> DataFolder {
    DataFolder::find(Some(&checkout().join("data"))).unwrap()
}

pub fn aircraft(name: &str) -> AircraftStats {
    AircraftStats::clone(library().aircraft(name).unwrap())
}

pub fn fighter() -> AircraftStats {
    aircraft("fighter")
}

/// An enemy with a hit radius of 4 m.
pub fn contact(position: Vec3, velocity: Vec3) -> Contact {
    Contact { id: AircraftId(1), team: Team::Red, position, velocity, radius_m: 4.0, ..Contact::default() }
}
