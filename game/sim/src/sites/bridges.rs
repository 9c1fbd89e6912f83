//! Lifts a road over water and gullies.

use super::{plot::Plot, way_finding::SPACING_M};
use crate::world::{
    Building, BuildingKind,
    geometry::{UP, Vec3, at_altitude},
};

const OVER_WATER_M: f64 = 9.0;
/// A dip of up to this many points is spanned, if it is this deep.
const GULLY: (usize, f64) = (16, 14.0);
const RAMP: f64 = 0.1;
/// A ramp has at most this many points.
const LONGEST_RAMP: usize = 6;
const DECK_M: f64 = 1.8;

/// The same `points` on the road's surface. The first and the last stay on the ground, unless that is water.
pub fn with_heights(points: &[Vec3], plot: &Plot) -> Vec<Vec3> {
    let ground = Vec::from_iter(points.iter().map(|point| plot.ground.height_m(*point)));
    let is_wet = |index: usize| plot.ground.is_water(points[index]);
    let least = Vec::from_iter(
        (0..points.len()).map(|index| ground[index] + if is_wet(index) { OVER_WATER_M } else { 0.0 }),
    );
    // The highest near by, and then the lowest of those, fills the dips and leaves the slopes.
    let spread = |heights: &[f64], choose: fn(f64, f64) -> f64| {
        let near = |index: usize| {
            &heights[index.saturating_sub(GULLY.0 / 2)..(index + GULLY.0 / 2 + 1).min(heights.len())]
        };
        Vec::from_iter(
            (0..heights.len()).map(|index| near(index).iter().copied().fold(heights[index], choose)),
        )
    };
    let (filled, mut heights) = (spread(&spread(&least, f64::max), f64::min), least.clone());
    let numbers = Vec::from_iter(0..points.len());
    for dip in numbers.split(|index| filled[*index] <= ground[*index]) {
        let is_inside = !dip.contains(&0) && !dip.contains(&(points.len() - 1));
        if is_inside && dip.iter().any(|index| is_wet(*index) || filled[*index] - ground[*index] > GULLY.1) {
            dip.iter().for_each(|index| heights[*index] = filled[*index]);
        }
    }
    for _ in 0..LONGEST_RAMP {
        let before = heights.clone();
        for index in 1..points.len() - 1 {
            let raised = [index - 1, index + 1].into_iter().filter(|other| before[*other] > ground[*other]);
            heights[index] =
                raised.map(|other| before[other] - RAMP * SPACING_M).fold(before[index], f64::max);
        }
    }
    points.iter().zip(heights).map(|(point, height_m)| at_altitude(*point, height_m)).collect()
}

/// One length of deck, with a pier under its start if it `has_pier`.
pub fn build_span(plot: &mut Plot, [from, to]: [Vec3; 2], width_m: f64, has_pier: bool) {
    let (way, foot) = (to - from, plot.on_ground(from));
    plot.add(Building::new(
        BuildingKind::Deck,
        from.lerp(&to, 0.5) - UP * DECK_M,
        way,
        [width_m + 2.0, DECK_M, way.norm() + 1.5],
    ));
    if has_pier && from.y - foot.y > 2.0 * DECK_M {
        let pier = Building::new(
            BuildingKind::Quay,
            foot,
            at_altitude(way, 0.0),
            [0.7 * width_m, from.y - foot.y - 0.8 * DECK_M, 3.0],
        );
        plot.add(Building { footing_m: 6.0, ..pier });
    }
}
