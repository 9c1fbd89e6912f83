use super::geometry::{UP, Vec3, across};
use serde::Serialize;

/// The upright cylinder that a mission is fought in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Boundary {
    pub centre: Vec3,
    pub radius_m: f64,
    /// How long an aircraft may stay outside before it is out of the fight.
    pub grace_s: f64,
}

impl Boundary {
    /// The level vector from `position` to the middle.
    pub fn inward(&self, position: Vec3) -> Vec3 {
        across(self.centre - position, UP)
    }

    /// Metres from `position` to the edge, negative outside.
    pub fn margin_m(&self, position: Vec3) -> f64 {
        self.radius_m - self.inward(position).norm()
    }
}
