use super::geometry::{UP, Vec3, across, unit_or};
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

    /// The width of the rim that pilots with orders keep out of, to have room to turn.
    pub fn rim_m(&self) -> f64 {
        (0.5 * self.radius_m).min(1500.0)
    }

    /// The nearest point to `position` that is `margin_m` or more inside.
    pub fn confine(&self, position: Vec3, margin_m: f64) -> Vec3 {
        position
            + unit_or(self.inward(position), Vec3::zeros()) * (margin_m - self.margin_m(position)).max(0.0)
    }

    /// Metres from `position` to the edge, negative outside.
    pub fn margin_m(&self, position: Vec3) -> f64 {
        self.radius_m - self.inward(position).norm()
    }
}
