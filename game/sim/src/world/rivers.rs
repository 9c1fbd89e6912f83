//! Fills a map's hollows with lakes, and cuts rivers where enough of it drains.

use super::{
    Ground,
    drainage::{Drainage, neighbours},
    geometry::{Vec3, smoothstep},
};
use crate::maths::Portable;
use fyrox::fxhash::FxHashMap;
use std::sync::Arc;

/// A finer map is looked at on a grid of this many cells a side.
const MOST_CELLS: usize = 512;
/// A river begins where this share of the map drains.
const SOURCE_SHARE: f32 = 0.003;
/// A hollow is a lake if it has this many points, and is this deep.
const LEAST_LAKE: (usize, f32) = (30, 5.0);
/// A deeper hollow is filled only this far, and has no outflow.
const DEEPEST_LAKE_M: f32 = 35.0;
/// Hollows lie within hollows.
const MOST_ROUNDS: usize = 4;
/// Height over the water that a bank counts as, for each metre from it.
const BANK_SLOPE: f64 = 0.9;

/// Every `step`th point of a map.
struct CoarseMap {
    step: usize,
    size: [usize; 2],
    heights: Vec<f32>,
    /// The level of the lake that each is in.
    lakes: Vec<Option<f32>>,
}

impl CoarseMap {
    fn of(ground: &Ground) -> Self {
        let step = (ground.points.max() - 1).div_ceil(MOST_CELLS);
        let size: [usize; 2] = ground.points.map(|points| (points - 1) / step + 1).into();
        let height = |index: usize| ground.bed_m(index % size[0] * step, index / size[0] * step);
        let heights = Vec::from_iter((0..size[0] * size[1]).map(height));
        Self { step, size, lakes: vec![None; heights.len()], heights }
    }

    /// The points of each hollow.
    fn hollows(&self, drainage: &Drainage) -> Vec<Vec<usize>> {
        let is_hollow =
            |index: usize| self.heights[index] > 0.0 && drainage.levels[index] > self.heights[index];
        let (mut is_left, mut hollows) = (Vec::from_iter((0..self.heights.len()).map(is_hollow)), Vec::new());
        for first in 0..is_left.len() {
            let mut points = Vec::from_iter(std::mem::take(&mut is_left[first]).then_some(first));
            let mut done = 0;
            while let Some(&index) = points.get(done) {
                let is_level = |other: &usize| drainage.levels[*other] == drainage.levels[first];
                points.extend(
                    neighbours(index, self.size)
                        .filter(is_level)
                        .filter(|other| std::mem::take(&mut is_left[*other])),
                );
                done += 1;
            }
            hollows.extend((!points.is_empty()).then_some(points));
        }
        hollows
    }

    /// Finds the lakes, and says how the map drains with them.
    fn fill_lakes(&mut self) -> Drainage {
        let mut round = 0;
        loop {
            round += 1;
            let drainage = Drainage::of(&self.heights, self.size, |index| self.lakes[index].is_some());
            let bottom_m =
                |points: &[usize]| points.iter().map(|index| self.heights[*index]).fold(f32::MAX, f32::min);
            let hollows = self.hollows(&drainage).into_iter().filter(|points| points.len() >= LEAST_LAKE.0);
            let (deep, shallow): (Vec<_>, Vec<_>) = hollows
                .map(|points| (bottom_m(&points), drainage.levels[points[0]], points))
                .filter(|(bottom_m, rim_m, _)| rim_m - bottom_m > LEAST_LAKE.1)
                .partition(|(bottom_m, rim_m, _)| rim_m - bottom_m > DEEPEST_LAKE_M);
            let is_last = deep.is_empty() || round == MOST_ROUNDS;
            for (bottom_m, rim_m, points) in deep.into_iter().chain(shallow.into_iter().filter(|_| is_last)) {
                let level_m = rim_m.min(bottom_m + DEEPEST_LAKE_M);
                let wet = points.into_iter().filter(|index| self.heights[*index] < level_m);
                wet.for_each(|index| self.lakes[index] = Some(level_m));
            }
            if is_last {
                return drainage;
            }
        }
    }
}

impl Ground {
    /// The same ground with its lakes and rivers.
    pub(crate) fn with_rivers(mut self) -> Self {
        if self.points.min() < 3 {
            return self;
        }
        let mut map = CoarseMap::of(&self);
        let drainage = map.fill_lakes();
        let reaches = self.river_reaches(&map, &drainage);
        self.cut_rivers(&reaches);
        let mut lakes = std::collections::BTreeMap::<u32, Vec<usize>>::new();
        for (index, level_m) in
            map.lakes.iter().enumerate().filter_map(|(index, lake)| Some((index, (*lake)?)))
        {
            let cell = drainage.cell_of(index) * map.step;
            let near = self
                .points_near(&[self.place_of(cell.x, cell.y)], (map.step as f64 - 0.5) * self.cell_m.min());
            let wet = near.map(|(column, row)| row * self.points.x + column);
            lakes
                .entry(level_m.to_bits())
                .or_default()
                .extend(wet.filter(|point| self.heights[*point] <= level_m));
        }
        lakes.into_iter().for_each(|(level, points)| self.flood(&points, f32::from_bits(level)));
        self
    }

    /// The ends of each short stretch of river, on its surface, and half its width in metres.
    fn river_reaches(&self, map: &CoarseMap, drainage: &Drainage) -> Vec<([Vec3; 2], f64)> {
        let (catchments, receivers) = (drainage.catchments(), &drainage.receivers);
        let source = SOURCE_SHARE * catchments.len() as f32;
        let flows = |index: &usize| catchments[*index] >= source && receivers[*index] != *index;
        let wet = Vec::from_iter(drainage.order.iter().copied().filter(flows));
        let place = |index: usize| {
            let cell = drainage.cell_of(index) * map.step;
            self.place_of(cell.x, cell.y)
                + Vec3::y() * f64::from(map.lakes[index].unwrap_or(drainage.levels[index]))
        };
        // The mean of the next few points rounds off the corners of the grid.
        let rounded = |index: usize| {
            let ahead = std::iter::successors(Some(index), |index| Some(receivers[*index]));
            ahead.take(3).map(place).sum::<Vec3>() / 3.0
        };
        let reach = |index: usize| {
            let growth = f64::from(catchments[index] / source).to_power(0.25).min(2.2);
            let wanted_m = 0.5 * growth * map.step as f64 * self.cell_m.max();
            // Any narrower, it would break up between the points.
            ([index, receivers[index]].map(rounded), wanted_m.max(0.55 * self.cell_m.max()))
        };
        wet.into_iter().filter(|index| map.lakes[*index].is_none()).map(reach).collect()
    }

    fn cut_rivers(&mut self, reaches: &[([Vec3; 2], f64)]) {
        let bank_m = 2.0 * self.cell_m.max();
        // For each point, how far it is from the nearest river's edge, and that river's level.
        let mut nearest = FxHashMap::<usize, (f64, f64)>::default();
        for ([from, to], half_width_m) in reaches {
            for (column, row) in self.points_near(&[*from, *to], half_width_m + bank_m) {
                let (offset, way) = ((self.place_of(column, row) - from).xz(), (to - from).xz());
                let share = (offset.dot(&way) / way.norm_squared().max(1e-9)).clamp(0.0, 1.0);
                let found = ((offset - way * share).norm() - half_width_m, from.lerp(to, share).y);
                let known = nearest.entry(row * self.points.x + column).or_insert(found);
                *known = if found.0 < known.0 { found } else { *known };
            }
        }
        for (index, (outside_m, level_m)) in nearest {
            let height_m = f64::from(self.heights[index]);
            if height_m > 0.0 && outside_m < bank_m {
                let kept = smoothstep(0.15 * bank_m, bank_m, outside_m);
                Arc::make_mut(&mut self.heights)[index] =
                    (level_m + (height_m - level_m) * kept).max(0.5) as f32;
                self.mark_shore(index, (BANK_SLOPE * outside_m - 4.0) as f32);
            }
        }
    }
}
