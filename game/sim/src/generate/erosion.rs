//! Wears a map down as rain would: the more land drains through a point, the faster it cuts.

use super::{Heights, POINTS};
use crate::world::{Drainage, between_points, neighbours};

/// The cells along a side of each grid that it works on, and its strength there: valleys, and then gullies.
const PASSES: [(usize, f32); 2] = [(256, 1.6), (512, 0.3)];
const ROUNDS: usize = 8;
/// At full strength, a slope that only its own rain runs down is worn back this many cells in a round.
const WEAR: f32 = 0.11;
/// A river cuts no faster for draining more points than this.
const MOST_POINTS: f32 = 3000.0;
/// A valley's floor keeps this slope.
const LEAST_SLOPE: f32 = 0.008;
/// The share of a hollow that silts up in a round.
const SILTING: f32 = 0.1;

impl Heights {
    /// Erodes it with a `strength` from 0 to 1. However fine it is, it gets the same valleys.
    pub fn erode(&mut self, strength: f32) {
        PASSES.into_iter().for_each(|(cells, share)| self.erode_on_grid(cells, share * strength));
    }

    fn erode_on_grid(&mut self, cells: usize, strength: f32) {
        let step = (self.points - 1).div_ceil(cells);
        let side = (self.points - 1) / step + 1;
        let before = Vec::from_iter(
            (0..side * side).map(|index| self.metres[(index / side * self.points + index % side) * step]),
        );
        let (mut worn, wear) = (before.clone(), strength * WEAR * side as f32 / POINTS as f32);
        (0..ROUNDS).for_each(|_| wear_down(&mut worn, side, wear, self.size_m / (side - 1) as f32));
        // Smoothed, or a valley that runs across the grid would be a row of pits.
        let change = |index: usize| worn[index] - before[index];
        let changes = Vec::from_iter((0..side * side).map(|index| {
            (4.0 * change(index) + neighbours(index, [side; 2]).map(change).sum::<f32>()) / 12.0
        }));
        for (index, height) in self.metres.iter_mut().enumerate().filter(|(_, height)| **height > 0.0) {
            let cell = [index % self.points, index / self.points].map(|point| point as f64 / step as f64);
            let change_m = between_points(cell, [side; 2], |column, row| changes[row * side + column]);
            *height = (*height + change_m as f32).max(height.min(1.0));
        }
    }
}

/// One round, by the stream power law. Each point is solved after the one below it, so no step is too long.
fn wear_down(heights: &mut [f32], side: usize, wear: f32, cell_m: f32) {
    let drainage = Drainage::of(heights, [side; 2], |_| false);
    let (catchments, mut cut) = (drainage.catchments(), heights.to_vec());
    for &index in drainage.order.iter().filter(|index| drainage.receivers[**index] != **index) {
        let (below, cells) =
            (drainage.receivers[index], drainage.cells_between(index, drainage.receivers[index]));
        let floor_m = cut[below].max(0.0) + LEAST_SLOPE * cells * cell_m;
        let power = wear * catchments[index].min(MOST_POINTS).sqrt() / cells;
        cut[index] = cut[index].min((cut[index] + power * floor_m) / (1.0 + power));
    }
    let depths = Vec::from_iter(heights.iter().zip(&cut).map(|(before, after)| before - after));
    for (index, height) in heights.iter_mut().enumerate().filter(|(_, height)| **height > 0.0) {
        // Banks slump into a cut, or it would be a slot one cell wide.
        let slump_m = 0.55 * neighbours(index, [side; 2]).map(|other| depths[other]).fold(0.0, f32::max);
        let floor_m = cut[drainage.receivers[index]].max(1.0).min(cut[index]);
        *height = (*height - depths[index].max(slump_m)).max(floor_m)
            + SILTING * (drainage.levels[index] - *height);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Preset, Recipe};

    #[test]
    fn an_eroded_map_drains_better_and_keeps_its_coast() {
        let [raw, worn] = [0.0, 0.5]
            .map(|erosion| Recipe { erosion, ..Recipe::of(Preset::Mountains) }.generate(129).metres);
        let trapped_m = |heights: &[f32]| {
            let levels = Drainage::of(heights, [129; 2], |_| false).levels;
            levels.iter().zip(heights).map(|(level, height)| level - height.max(0.0)).sum::<f32>()
        };
        assert!(trapped_m(&worn) < 0.3 * trapped_m(&raw), "{} {}", trapped_m(&worn), trapped_m(&raw));
        assert!(raw.iter().zip(&worn).all(|(before, after)| (*before > 0.0) == (*after > 0.0)));
    }
}
