//! Lakes and rivers. Their surface is the ground, raised or cut to their level.

use super::{Ground, drainage::neighbours, geometry::Vec3};
use std::sync::Arc;

/// Deeper water looks no darker.
const DEEPEST_M: f32 = 70.0;

impl Ground {
    /// Height of a grid point over the water beside it, and negative in the sea, a lake or a river.
    #[doc(hidden)]
    pub fn shore_m(&self, column: usize, row: usize) -> f32 {
        let inland = self.shores.get(row * self.points.x + column).filter(|shore| **shore < i8::MAX);
        self.bed_m(column, row).min(inland.map_or(f32::MAX, |shore| f32::from(*shore)))
    }

    /// The same between the points, as the shore is drawn.
    pub(crate) fn over_water_m(&self, position: Vec3) -> f64 {
        if !self.covers(position) {
            return self.height_m(position);
        }
        let grid = self.to_grid(position);
        between_points(grid.into(), self.points.into(), |column, row| self.shore_m(column, row).min(127.0))
    }

    /// Whether `position` is over the sea, a lake or a river.
    #[doc(hidden)]
    pub fn is_water(&self, position: Vec3) -> bool {
        let height_m = self.height_m(position);
        height_m <= 0.0 || (!self.shores.is_empty() && self.over_water_m(position) < 0.0)
    }

    /// Notes that point number `index` is no more than `metres` over water.
    pub(super) fn mark_shore(&mut self, index: usize, metres: f32) {
        if self.shores.is_empty() {
            self.shores = vec![i8::MAX; self.heights.len()].into();
        }
        let shore = &mut Arc::make_mut(&mut self.shores)[index];
        *shore = (metres.max(-DEEPEST_M).round() as i8).min(*shore);
    }

    /// Makes a lake of the points with these numbers.
    pub(super) fn flood(&mut self, points: &[usize], level_m: f32) {
        for &index in points {
            self.mark_shore(index, (self.heights[index] - level_m).min(-3.0));
            Arc::make_mut(&mut self.heights)[index] = level_m;
        }
        let size = self.points.into();
        for bank in points.iter().flat_map(|index| neighbours(*index, size)) {
            if self.heights[bank] > level_m {
                self.mark_shore(bank, 3.0 + self.heights[bank] - level_m);
            }
        }
    }
}

/// The blend of a `value` at the four points round a place, which is counted in cells of a grid of this `size`.
pub fn between_points([x, z]: [f64; 2], size: [usize; 2], value: impl Fn(usize, usize) -> f32) -> f64 {
    let (column, row) = ((x as usize).min(size[0] - 2), (z as usize).min(size[1] - 2));
    let blend = |from: f64, to: f64, share: f64| from + (to - from) * share;
    let along = |row| blend(value(column, row).into(), value(column + 1, row).into(), x - column as f64);
    blend(along(row), along(row + 1), z - row as f64)
}
