use super::geometry::Vec3;

/// One place on a route.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stop {
    /// Where it is, in metres.
    pub position: Vec3,
    /// The speed to hold on the way to it.
    pub speed_mps: f64,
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
