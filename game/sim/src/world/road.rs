//! A road, as vehicles follow it.

use super::{Ground, RoutePath, geometry::Vec3};

/// A vehicle turns for the next point of a road this near to one.
const NEAR_M: f64 = 9.0;
/// Further than this from a bridge's middle line, one is not on it.
const ON_DECK_M: f64 = 15.0;

/// The way that a road takes between the waypoints of a route.
#[derive(Clone, Debug, PartialEq)]
pub struct Road {
    pub path: RoutePath,
    /// For each stop, the points on the road's surface that lead to it from the one before.
    pub legs: Vec<Vec<Vec3>>,
}

/// How far a vehicle has got along a road.
#[derive(Clone, Copy, Debug)]
pub struct RoadPlace {
    road: usize,
    /// The stop that it makes for, and its next point on the way there.
    stop: usize,
    point: usize,
}

impl RoadPlace {
    /// Where one at `position` joins the road of `path` for stop number `stop`, if that has a road.
    pub fn joining(path: &RoutePath, stop: usize, position: Vec3, ground: &Ground) -> Option<Self> {
        let road = ground.works.roads.iter().position(|road| road.path == *path)?;
        let gaps =
            ground.works.roads[road].legs[stop].iter().map(|point| (point - position).xz().norm() as u64);
        let nearest = gaps.enumerate().min_by_key(|(_, gap)| *gap)?.0;
        Some(Self { road, stop, point: nearest })
    }

    fn leg<'a>(&self, ground: &'a Ground) -> &'a [Vec3] {
        &ground.works.roads[self.road].legs[self.stop]
    }

    /// Moves on past the points that `position` has reached, and gives the next. At the road's end there is none.
    pub fn advance(&mut self, position: Vec3, ground: &Ground) -> Option<Vec3> {
        let is_reached = |point: &Vec3| (point - position).xz().norm() < NEAR_M;
        self.point += usize::from(self.leg(ground).get(self.point).is_some_and(is_reached));
        if self.point == self.leg(ground).len() {
            (self.stop, self.point) = (ground.works.roads[self.road].path.after(self.stop)?, 0);
        }
        self.leg(ground).get(self.point).copied()
    }

    /// The stop that it makes for.
    pub fn stop(&self) -> usize {
        self.stop
    }

    /// Height of the bridge that it is on, or else of the ground, at a `position` close by.
    pub fn surface_m(&self, position: Vec3, ground: &Ground) -> f64 {
        let leg = self.leg(ground);
        let near =
            leg[self.point.saturating_sub(2).min(leg.len())..(self.point + 2).min(leg.len())].windows(2);
        let feet = near.map(|ends| {
            let way = (ends[1] - ends[0]).xz();
            let share = ((position - ends[0]).xz().dot(&way) / way.norm_squared().max(1e-9)).clamp(0.0, 1.0);
            (ends[0].lerp(&ends[1], share), ends.iter().any(|end| ground.clearance_m(*end) > 0.01))
        });
        let gap_m = |foot: Vec3| (foot - position).xz().norm();
        let deck = feet.min_by(|a, b| gap_m(a.0).total_cmp(&gap_m(b.0)));
        let deck = deck.filter(|(foot, is_raised)| *is_raised && gap_m(*foot) < ON_DECK_M);
        ground.height_m(position).max(deck.map_or(0.0, |(foot, _)| foot.y))
    }
}
