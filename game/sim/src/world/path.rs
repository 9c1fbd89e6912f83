use super::{
    Ground,
    geometry::{Vec3, at_altitude},
};

/// One place on a route.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stop {
    /// Where it is, in metres.
    pub position: Vec3,
    /// The speed to hold on the way to it.
    pub speed_mps: f64,
    /// The height to hold over the ground on the way to it, in place of its own.
    pub(crate) over_ground_m: Option<f64>,
}

impl Stop {
    /// An aircraft has reached a stop that it passes this near, at any height.
    pub(crate) const NEAR_M: f64 = 300.0;

    /// How near one at this speed comes before it turns for the next.
    pub(crate) fn near_m(speed_mps: f64) -> f64 {
        Self::NEAR_M.min(20.0 + 1.5 * speed_mps)
    }

    /// Whether aircraft follow the ground on the way to it.
    #[doc(hidden)]
    pub fn follows_ground(&self) -> bool {
        self.over_ground_m.is_some()
    }

    /// Where aircraft pass it.
    #[doc(hidden)]
    pub fn place(&self, ground: &Ground) -> Vec3 {
        self.over_ground_m.map_or(self.position, |height_m| {
            at_altitude(self.position, ground.height_m(self.position) + height_m)
        })
    }
}

/// The places of a route, in order.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct RoutePath {
    /// Where it goes.
    pub stops: Vec<Stop>,
    /// The first stop comes again after the last.
    pub looped: bool,
}

impl RoutePath {
    /// The stop that comes after number `index`.
    pub(crate) fn after(&self, index: usize) -> Option<usize> {
        Some(index + 1).filter(|next| *next < self.stops.len()).or(self.looped.then_some(0))
    }

    /// The numbers of the stops at the two ends of each leg.
    pub fn legs(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.stops.len()).filter_map(|index| Some((index, self.after(index)?)))
    }
}
