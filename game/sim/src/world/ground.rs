//! Ground heights in a grid of our own. The engine's heightfield collider does not line up with
//! its terrain, and `Terrain::raycast` tests every cell.

use super::{
    Obstacle, Strip, Works,
    geometry::{UP, Vec3, level_or},
};
use fyrox::core::algebra::Vector2;
use std::sync::Arc;

/// The surface that aircraft hit: triangles over a grid of heights, and the sea at height 0
/// wherever they are lower or have ended. The same triangles are drawn. Obstacles stand on it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ground {
    /// World x and z of the first point.
    #[doc(hidden)]
    pub origin: Vector2<f64>,
    #[doc(hidden)]
    pub cell_m: Vector2<f64>,
    /// Points along x and along z.
    #[doc(hidden)]
    pub points: Vector2<usize>,
    /// Rows along x, in metres. The sea bed is negative.
    pub(super) heights: Arc<[f32]>,
    /// Metres from each point down to the lake or river beside it, and negative in one. It is empty if there is none.
    pub(super) shores: Arc<[i8]>,
    pub(super) highest_m: f64,
    pub(super) obstacles: Vec<Obstacle>,
    /// Metres above the sea of the highest of those.
    pub(super) obstacles_top_m: f64,
    #[doc(hidden)]
    pub runways: Vec<Strip>,
    #[doc(hidden)]
    pub works: Arc<Works>,
    /// Whether each of the buildings has fallen in this run. It is empty until one has.
    pub(super) fallen: Vec<bool>,
    /// The coarse hills round an inland map.
    #[doc(hidden)]
    pub beyond: Option<Arc<Ground>>,
}

impl Ground {
    /// `heights` in metres, in rows of `columns` points that run along x from `origin`.
    pub fn new(origin: Vector2<f64>, cell_m: Vector2<f64>, columns: usize, heights: Vec<f32>) -> Self {
        Self {
            origin,
            cell_m,
            points: Vector2::new(columns, heights.len().checked_div(columns).unwrap_or(0)),
            highest_m: heights.iter().fold(0.0f32, |a, b| a.max(*b)).into(),
            heights: heights.into(),
            ..Self::default()
        }
    }

    /// The grid's extent along x and z.
    #[doc(hidden)]
    pub fn size_m(&self) -> Vector2<f64> {
        self.points.map(|points| points.saturating_sub(1) as f64).component_mul(&self.cell_m)
    }

    pub(crate) fn with_obstacles(mut self, obstacles: impl IntoIterator<Item = Obstacle>) -> Self {
        self.obstacles.extend(obstacles);
        let obstacles_top_m = self.obstacles.iter().map(Obstacle::top_m).fold(0.0, f64::max);
        Self { highest_m: self.highest_m.max(obstacles_top_m), obstacles_top_m, ..self }
    }

    pub(crate) fn with_works(self, works: Works) -> Self {
        let walls =
            Vec::from_iter(works.dams.iter().filter_map(|dam| Obstacle::new(dam.ends.as_flattened(), None)));
        Self { highest_m: self.highest_m.max(works.buildings.top_m()), works: Arc::new(works), ..self }
            .with_obstacles(walls)
    }

    /// Each runway as it was laid, and then from its other end.
    #[doc(hidden)]
    pub fn runway_ends(&self) -> impl Iterator<Item = Strip> {
        self.runways.iter().flat_map(|strip| [*strip, strip.reversed()])
    }

    pub(crate) fn runway_under(&self, position: Vec3) -> Option<&Strip> {
        self.runways.iter().find(|strip| strip.distance_m(position) == 0.0)
    }

    pub(crate) fn nearest_runway(&self, position: Vec3) -> Option<&Strip> {
        self.runways.iter().min_by_key(|strip| strip.distance_m(position) as u64)
    }

    /// Whether `position` is over a runway or its verge.
    pub(crate) fn is_firm(&self, position: Vec3) -> bool {
        self.covers(position) && self.runways.iter().any(|strip| strip.bears(position))
    }

    /// The place of `strip` among [`Self::runway_ends`].
    pub(crate) fn end_number(&self, strip: &Strip) -> usize {
        let gap =
            |end: &Strip| (end.threshold - strip.threshold).norm() + (end.direction - strip.direction).norm();
        self.runway_ends()
            .enumerate()
            .min_by(|a, b| gap(&a.1).total_cmp(&gap(&b.1)))
            .map_or(0, |(number, _)| number)
    }

    /// Height of the highest obstacle within `reach_m` of a straight stretch, seen from above. With none, 0.
    pub(crate) fn obstacle_top_m(&self, stretch: [Vec3; 2], reach_m: f64) -> f64 {
        self.obstacles
            .iter()
            .filter(|obstacle| obstacle.stands_near(stretch, reach_m))
            .map(Obstacle::top_m)
            .fold(self.building_top_m(stretch, reach_m), f64::max)
    }

    /// Height of the highest ground or obstacle along a short stretch, and `aside_m` to each side of it.
    pub(crate) fn top_along_m(&self, [from, to]: [Vec3; 2], aside_m: f64) -> f64 {
        let (middle, aside) = (from.lerp(&to, 0.5), level_or(to - from, UP).cross(&UP) * aside_m);
        [to, middle + aside, middle - aside]
            .map(|point| self.height_m(point))
            .into_iter()
            .fold(self.obstacle_top_m([from, to], aside_m), f64::max)
    }

    /// Height of the highest peak or obstacle.
    pub(crate) fn highest_m(&self) -> f64 {
        self.highest_m
    }

    /// Height of a grid point, negative under the sea.
    #[doc(hidden)]
    pub fn bed_m(&self, column: usize, row: usize) -> f32 {
        self.heights[row * self.points.x + column]
    }

    /// Where a grid point is, at the sea's level.
    #[doc(hidden)]
    pub fn place_of(&self, column: usize, row: usize) -> Vec3 {
        let place = self.origin + Vector2::new(column, row).cast().component_mul(&self.cell_m);
        Vec3::new(place.x, 0.0, place.y)
    }

    /// The column and row of every point within `reach_m` of the box round some `places`.
    #[doc(hidden)]
    pub fn points_near(&self, places: &[Vec3], reach_m: f64) -> impl Iterator<Item = (usize, usize)> + use<> {
        let span = |axis: usize| {
            let cells = places.iter().map(|place| self.to_grid(*place)[axis]);
            let reach = reach_m / self.cell_m[axis];
            (cells.clone().fold(f64::MAX, f64::min) - reach).ceil() as usize
                ..((cells.fold(f64::MIN, f64::max) + reach + 1.0) as usize).min(self.points[axis])
        };
        let columns = span(0);
        span(1).flat_map(move |row| columns.clone().map(move |column| (column, row)))
    }

    pub(super) fn to_grid(&self, position: Vec3) -> Vector2<f64> {
        (position.xz() - self.origin).component_div(&self.cell_m)
    }

    /// Whether `position` is over the terrain, and not the open sea around it.
    pub(crate) fn covers(&self, position: Vec3) -> bool {
        let grid = self.to_grid(position);
        let inside = |at: f64, points: usize| points > 1 && (0.0..=(points - 1) as f64).contains(&at);
        inside(grid.x, self.points.x) && inside(grid.y, self.points.y)
    }

    /// Height in metres of the land or sea under `position`.
    pub fn height_m(&self, position: Vec3) -> f64 {
        if !self.covers(position) {
            return self.beyond.as_ref().map_or(0.0, |hills| hills.height_m(position));
        }
        let grid = self.to_grid(position);
        let column = (grid.x as usize).min(self.points.x - 2);
        let row = (grid.y as usize).min(self.points.y - 2);
        let (u, v) = (grid.x - column as f64, grid.y - row as f64);
        let corner = |x, z| f64::from(self.bed_m(column + x, row + z).max(0.0));
        let side = if u > v { corner(1, 0) } else { corner(0, 1) };
        corner(0, 0) * (1.0 - u.max(v)) + side * (u - v).abs() + corner(1, 1) * u.min(v)
    }

    /// Metres from `position` down to the surface.
    pub fn clearance_m(&self, position: Vec3) -> f64 {
        position.y - self.height_m(position)
    }

    /// How far along the straight path, from 0 to 1, it first meets the surface or an obstacle.
    pub fn first_hit(&self, from: Vec3, to: Vec3) -> Option<f64> {
        let others =
            self.first_collider(from, to, 0.0).into_iter().chain(self.first_building([from, to], 0.0, true));
        others.chain(self.first_on_surface(from, to)).reduce(f64::min)
    }

    /// The same for a body that keeps `under_m` above the surface and `around_m` from obstacles. It meets a target's walls too.
    pub(crate) fn first_contact(&self, from: Vec3, to: Vec3, under_m: f64, around_m: f64) -> Option<f64> {
        let on_surface = self.first_on_surface(from - UP * under_m, to - UP * under_m);
        on_surface.into_iter().chain(self.first_obstacle(from, to, around_m)).reduce(f64::min)
    }

    pub(crate) fn first_obstacle(&self, from: Vec3, to: Vec3, radius_m: f64) -> Option<f64> {
        self.first_collider(from, to, radius_m)
            .into_iter()
            .chain(self.first_building([from, to], radius_m, false))
            .reduce(f64::min)
    }

    fn first_collider(&self, from: Vec3, to: Vec3, radius_m: f64) -> Option<f64> {
        if from.y.min(to.y) - radius_m > self.obstacles_top_m {
            return None;
        }
        self.obstacles.iter().filter_map(|obstacle| obstacle.first_touch(from, to, radius_m)).reduce(f64::min)
    }

    /// The vector to `position` from each obstacle within `reach_m`. Inside one, it is zero.
    pub(crate) fn obstacles_around(&self, position: Vec3, reach_m: f64) -> impl Iterator<Item = Vec3> {
        let offsets =
            self.obstacles.iter().filter_map(move |obstacle| obstacle.offset_from(position, reach_m));
        offsets.chain(self.buildings_around(position, reach_m).map(|(_, offset)| offset))
    }

    /// The highest corner of the cells under a stretch, if it is as short as most are in one tick.
    fn top_of_few_cells_m(&self, from: Vec3, to: Vec3) -> Option<f64> {
        let (start, end) = (self.to_grid(from), self.to_grid(to));
        let (low, high) = (start.inf(&end), start.sup(&end));
        let (column, row) = (low.x as usize, low.y as usize);
        let is_inside = low.min() >= 0.0
            && column < self.points.x.saturating_sub(2)
            && row < self.points.y.saturating_sub(2);
        (is_inside && high.x < column as f64 + 2.0 && high.y < row as f64 + 2.0).then(|| {
            let rows = (row..row + 3).map(|row| &self.heights[row * self.points.x + column..][..3]);
            rows.flatten().fold(0.0f32, |top_m, height_m| top_m.max(*height_m)).into()
        })
    }

    fn first_on_surface(&self, from: Vec3, to: Vec3) -> Option<f64> {
        if from.y.min(to.y) > self.highest_m {
            return None;
        }
        if self.top_of_few_cells_m(from, to).is_some_and(|top_m| from.y.min(to.y) > top_m) {
            return None;
        }
        // Clearance changes linearly until the path crosses a cell's side or its diagonal.
        let lines = |position| {
            let grid = self.to_grid(position);
            [grid.x, grid.y, grid.x - grid.y]
        };
        let (start, end) = (lines(from), lines(to));
        let next_crossing = |share: f64| {
            let crossings = start.iter().zip(end).map(|(start, end)| {
                let (travel, sign) = ((end - start).abs(), (end - start).signum());
                ((start * sign + travel * share + 1e-6).floor() + 1.0 - start * sign) / travel
            });
            crossings.filter(|crossing| *crossing > share).fold(1.0, f64::min)
        };
        let (mut share, mut clearance) = (0.0, self.clearance_m(from));
        if clearance <= 0.0 {
            return Some(0.0);
        }
        while share < 1.0 {
            let next = next_crossing(share);
            let next_clearance = self.clearance_m(from.lerp(&to, next));
            if next_clearance <= 0.0 {
                return Some(share + (next - share) * clearance / (clearance - next_clearance));
            }
            (share, clearance) = (next, next_clearance);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    /// A 100 m spike at x = z = 10, with sea all round.
    fn spike() -> Ground {
        let heights = vec![-5.0, -5.0, -5.0, -5.0, 100.0, -5.0, -5.0, -5.0, -5.0];
        Ground::new(Vector2::zeros(), Vector2::repeat(10.0), 3, heights)
    }

    #[test]
    fn heights_follow_the_triangles_and_the_sea_goes_on_for_ever() {
        assert_eq!(spike().height_m(Vec3::new(5.0, 0.0, 10.0)), 50.0);
        assert_eq!(spike().height_m(Vec3::new(5.0, 0.0, 5.0)), 50.0);
        assert_eq!(spike().height_m(Vec3::new(15.0, 0.0, 5.0)), 0.0);
        assert_eq!(spike().height_m(Vec3::new(-1e6, 0.0, 5.0)), 0.0);
        let dive = Ground::default().first_hit(Vec3::new(0.0, 10.0, 0.0), Vec3::new(9.0, -30.0, 0.0));
        assert_eq!(dive, Some(0.25));
    }

    #[test]
    fn a_path_that_starts_and_ends_in_the_open_still_hits_the_tip_between() {
        let hit = spike().first_hit(Vec3::new(-40.0, 99.0, 10.0), Vec3::new(60.0, 99.0, 10.0));
        assert!((hit.unwrap() - 0.499).abs() < 1e-9);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]
        #[test]
        fn the_first_hit_agrees_with_fine_sampling(
            ends in prop::array::uniform4(-10.0..30.0), heights in prop::array::uniform2(1.0..110.0)
        ) {
            let from = Vec3::new(ends[0], heights[0], ends[1]);
            let to = Vec3::new(ends[2], heights[1], ends[3]);
            let ground = spike();
            let sampled = (0..=5000).map(|step| f64::from(step) / 5000.0)
                .find(|share| ground.clearance_m(from.lerp(&to, *share)) <= 0.0);
            let exact = ground.first_hit(from, to);
            prop_assert!((exact.unwrap_or(2.0) - sampled.unwrap_or(2.0)).abs() < 1e-3);
        }
    }
}
