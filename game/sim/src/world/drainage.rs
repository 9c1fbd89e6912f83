//! Where rain would run on a grid of heights, found by flooding it from its outlets upward.

use fyrox::core::algebra::Vector2;
use std::{cmp::Reverse, collections::BinaryHeap};

/// The numbers of the points round number `index`, in a grid of this many columns and rows.
pub fn neighbours(index: usize, [columns, rows]: [usize; 2]) -> impl Iterator<Item = usize> {
    let around = |middle: usize, count: usize| middle.saturating_sub(1)..(middle + 2).min(count);
    around(index / columns, rows)
        .flat_map(move |row| around(index % columns, columns).map(move |column| row * columns + column))
        .filter(move |other| *other != index)
}

/// Whether point number `index` is on the edge of such a grid.
pub fn is_on_edge(index: usize, [columns, rows]: [usize; 2]) -> bool {
    [0, columns - 1].contains(&(index % columns)) || [0, rows - 1].contains(&(index / columns))
}

/// Each list but `order` has one item for each point.
pub struct Drainage {
    pub size: [usize; 2],
    /// The points, each after the one that it drains to.
    pub order: Vec<usize>,
    /// The point that each drains to. An outlet drains to itself.
    pub receivers: Vec<usize>,
    /// The height in metres that water must reach to get away. In a hollow, that is over the ground.
    pub levels: Vec<f32>,
}

impl Drainage {
    /// Water leaves by the sea, by the edge, and by any point that `is_sink`.
    pub fn of(heights: &[f32], size: [usize; 2], is_sink: impl Fn(usize) -> bool) -> Self {
        let mut levels = Vec::from_iter(heights.iter().map(|height| height.max(0.0)));
        let is_outlet = |index: usize| heights[index] <= 0.0 || is_on_edge(index, size) || is_sink(index);
        let mut is_reached = Vec::from_iter((0..heights.len()).map(is_outlet));
        // Numbers that are not negative sort as their bits do. In a hollow the lowest ground goes first.
        let entry = |index: usize, level: f32| {
            Reverse((u64::from(level.to_bits()) << 32 | u64::from(heights[index].max(0.0).to_bits()), index))
        };
        let (shore, mut order): (Vec<_>, Vec<_>) = (0..heights.len())
            .filter(|index| is_reached[*index])
            .partition(|index| neighbours(*index, size).any(|other| !is_reached[other]));
        let mut open = BinaryHeap::from_iter(shore.into_iter().map(|index| entry(index, levels[index])));
        let mut receivers = Vec::from_iter(0..heights.len());
        while let Some(Reverse((_, index))) = open.pop() {
            order.push(index);
            for other in neighbours(index, size) {
                if !std::mem::replace(&mut is_reached[other], true) {
                    (receivers[other], levels[other]) = (index, levels[other].max(levels[index]));
                    open.push(entry(other, levels[other]));
                }
            }
        }
        let mut drainage = Self { size, order, receivers, levels };
        for index in (0..heights.len()).filter(|index| !is_outlet(*index)) {
            drainage.receivers[index] = drainage.way_down(index).unwrap_or(drainage.receivers[index]);
        }
        drainage
    }

    /// A steep way down. The very steepest would rule straight lines along the grid.
    fn way_down(&self, index: usize) -> Option<usize> {
        let steepness = |other: &usize| {
            let luck =
                ((index as u32).wrapping_mul(31).wrapping_add(*other as u32).wrapping_mul(0x9e37_79b9))
                    .rotate_left(13)
                    .wrapping_mul(0x85eb_ca6b)
                    >> 24;
            (self.levels[index] - self.levels[*other]) / self.cells_between(index, *other)
                * (400 + luck) as f32
        };
        let lower = neighbours(index, self.size).filter(|other| self.levels[*other] < self.levels[index]);
        lower
            .map(|other| (steepness(&other), other))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, other)| other)
    }

    /// The distance between two neighbours.
    pub fn cells_between(&self, one: usize, other: usize) -> f32 {
        if [1, self.size[0]].contains(&one.abs_diff(other)) { 1.0 } else { std::f32::consts::SQRT_2 }
    }

    /// The column and the row of a point.
    pub fn cell_of(&self, index: usize) -> Vector2<usize> {
        Vector2::new(index % self.size[0], index / self.size[0])
    }

    /// How many points drain through each, with itself.
    pub fn catchments(&self) -> Vec<f32> {
        let mut counts = vec![1.0; self.order.len()];
        for &index in self.order.iter().rev().filter(|index| self.receivers[**index] != **index) {
            counts[self.receivers[index]] += counts[index];
        }
        counts
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(64))]
        #[test]
        fn all_the_rain_reaches_an_outlet_and_never_runs_uphill(heights in prop::collection::vec(-20.0f32..400.0, 12 * 9)) {
            let drainage = Drainage::of(&heights, [12, 9], |_| false);
            let (catchments, points) = (drainage.catchments(), 0..heights.len());
            let outlets = points.clone().filter(|index| drainage.receivers[*index] == *index);
            prop_assert_eq!(outlets.map(|index| catchments[index]).sum::<f32>(), 108.0);
            for index in points {
                prop_assert!(drainage.levels[index] >= drainage.levels[drainage.receivers[index]].max(heights[index]));
            }
        }
    }
}
