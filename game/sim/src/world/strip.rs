use super::geometry::{UP, Vec3, heading_deg};
use crate::maths::Portable;
use serde::Serialize;

/// A runway, as it lies on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Strip {
    /// The middle of the end that one lands over, in metres.
    pub threshold: Vec3,
    /// The level unit vector that one lands along.
    pub direction: Vec3,
    /// Its length.
    pub length_m: f64,
    /// Its width.
    #[doc(hidden)]
    pub width_m: f64,
    /// The slope that its indicator lights show.
    #[doc(hidden)]
    pub slope_deg: f64,
    /// How far past the threshold those lights stand.
    #[doc(hidden)]
    pub lights_m: f64,
}

impl Strip {
    /// The level ground this far round a runway bears an aircraft that taxis or parks.
    pub(crate) const VERGE_M: f64 = 80.0;
    /// Rolling on the verge faster than this is a crash.
    pub(crate) const VERGE_MPS: f64 = 15.0;

    /// The unit vector to the right of one who lands.
    #[doc(hidden)]
    pub fn right(&self) -> Vec3 {
        self.direction.cross(&UP)
    }

    /// The point on its surface so far past the threshold and right of the centre line.
    pub fn point(&self, along_m: f64, right_m: f64) -> Vec3 {
        self.threshold + self.direction * along_m + self.right() * right_m
    }

    /// How far `position` is past the threshold, and right of the centre line.
    #[doc(hidden)]
    pub fn locate(&self, position: Vec3) -> (f64, f64) {
        ((position - self.threshold).dot(&self.direction), (position - self.threshold).dot(&self.right()))
    }

    /// Metres from `position` to its edge, seen from above. On it, 0.
    #[doc(hidden)]
    pub fn distance_m(&self, position: Vec3) -> f64 {
        let (along_m, right_m) = self.locate(position);
        (-along_m)
            .max(along_m - self.length_m)
            .max(0.0)
            .hypotenuse((right_m.abs() - 0.5 * self.width_m).max(0.0))
    }

    /// The middle of its surface.
    pub(crate) fn middle(&self) -> Vec3 {
        self.point(0.5 * self.length_m, 0.0)
    }

    /// Whether `position` is over it or its verge.
    pub(crate) fn bears(&self, position: Vec3) -> bool {
        self.distance_m(position) <= Self::VERGE_M
    }

    /// The same runway from its other end.
    pub(crate) fn reversed(self) -> Self {
        self.facing(-self.direction)
    }

    /// The same runway, from whichever end lies behind one who moves along `way`.
    pub(crate) fn facing(self, way: Vec3) -> Self {
        match way.dot(&self.direction) < 0.0 {
            true => Self { threshold: self.point(self.length_m, 0.0), direction: -self.direction, ..self },
            false => self,
        }
    }

    /// Its number, from 1 to 36.
    #[doc(hidden)]
    pub fn number(&self) -> u32 {
        ((heading_deg(self.direction) / 10.0).round() as u32 + 35) % 36 + 1
    }
}
