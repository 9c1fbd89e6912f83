//! Dams, and the lakes behind them.

use super::{
    Ground,
    drainage::{is_on_edge, neighbours},
    geometry::{UP, Vec3, at_altitude},
};
use fyrox::fxhash::FxHashSet;
use std::{cmp::Reverse, collections::BinaryHeap};

/// A wall looks this far to each side for ground as high as its crest.
const LONGEST_WING_M: f64 = 1500.0;
const STEP_M: f64 = 10.0;
const FREEBOARD_M: f64 = 4.0;
const HALF_CREST_M: f64 = 7.0;
const SHALLOWEST_M: f64 = 6.0;
/// The face runs out this far for each metre of height.
const FACE_RUN: f64 = 0.7;
/// A lake rises no further once it has this many points.
const MOST_LAKE_POINTS: usize = 400_000;

/// A wall across a valley.
#[derive(Clone, Debug, PartialEq)]
pub struct DamWall {
    /// Its outline at each end: the water's edge, both sides of the crest, the toe, and the heel.
    pub ends: [[Vec3; 5]; 2],
    /// The middle of its toe, on the valley's floor.
    pub toe: Vec3,
    /// The level unit vector away from the lake.
    pub downstream: Vec3,
    /// Of the lake, at the wall.
    pub depth_m: f64,
}

impl Ground {
    /// Dams the valley at `place`, square to the level unit vector `axis`, on whichever side the water stands higher.
    /// The lake is `depth_m` deep, or as deep as it can be without spilling. `None` if that is next to nothing.
    pub(crate) fn dam(&mut self, place: Vec3, axis: Vec3, depth_m: f64) -> Option<DamWall> {
        let (floor_m, across) = (self.height_m(place), axis.cross(&UP));
        let wing = |side: f64| {
            (0..(LONGEST_WING_M / STEP_M) as u32).map(move |step| side * STEP_M * f64::from(step))
        };
        let height_at = |right_m: f64| self.height_m(place + across * right_m);
        let [left_m, right_m] = [-1.0, 1.0].map(|side| wing(side).map(height_at).fold(0.0, f64::max));
        let wanted_m = (floor_m + depth_m).min(left_m.min(right_m) - FREEBOARD_M);
        let span = |level_m: f64| {
            [-1.0, 1.0].map(|side| {
                let end = wing(side).find(|right_m| height_at(*right_m) >= level_m + FREEBOARD_M);
                end.unwrap_or(0.0) + side * self.cell_m.max()
            })
        };
        let lakes = [axis, -axis].map(|downstream| {
            let ends = span(wanted_m).map(|right_m| place + across * right_m);
            (self.lake_behind(ends, place, downstream, wanted_m as f32), downstream)
        });
        let ((level_m, points), downstream) = lakes.into_iter().max_by(|a, b| a.0.0.total_cmp(&b.0.0))?;
        let level_m = f64::from(level_m);
        if !self.covers(place) || level_m - floor_m < SHALLOWEST_M {
            return None;
        }
        let [first_m, last_m] = span(level_m);
        let under = wing(1.0).chain(wing(-1.0)).filter(|right_m| (first_m..=last_m).contains(right_m));
        let base_m = under.map(height_at).fold(floor_m, f64::min) - 10.0;
        // The ground steps down from the lake within one cell, and the wall must hide that.
        let hidden_m = (self.cell_m.dot(&downstream.xz().abs())).max(2.0 * HALF_CREST_M);
        let (crest_m, toe_m) = (level_m + FREEBOARD_M, hidden_m + FACE_RUN * (level_m - base_m));
        let outline = [
            (-hidden_m, level_m - 0.5),
            (-HALF_CREST_M, crest_m),
            (HALF_CREST_M, crest_m),
            (toe_m, base_m),
            (-hidden_m, base_m),
        ];
        let ends = [first_m, last_m].map(|right_m| {
            outline.map(|(ahead_m, up_m)| at_altitude(place + across * right_m + downstream * ahead_m, up_m))
        });
        self.flood(&points, level_m as f32);
        Some(DamWall {
            ends,
            toe: at_altitude(place + downstream * toe_m, floor_m),
            downstream,
            depth_m: level_m - floor_m,
        })
    }

    /// The level that water can reach behind a wall between two `ends`, and the points under it.
    fn lake_behind(
        &self,
        ends: [Vec3; 2],
        place: Vec3,
        downstream: Vec3,
        wanted_m: f32,
    ) -> (f32, Vec<usize>) {
        let size: [usize; 2] = self.points.into();
        let (wall, reach_m) = (ends[1] - ends[0], 1.5 * self.cell_m.norm());
        // How far a point is downstream, if it is beside the wall.
        let ahead_m = |index: usize| {
            let offset = self.place_of(index % size[0], index / size[0]) - at_altitude(ends[0], 0.0);
            let is_beside = (0.0..=wall.norm_squared()).contains(&offset.dot(&wall));
            Some(offset.dot(&downstream)).filter(|ahead_m| is_beside && ahead_m.abs() < reach_m)
        };
        let behind = self.points_near(&[place], reach_m).map(|(column, row)| row * size[0] + column);
        let mut reached =
            FxHashSet::from_iter(behind.filter(|index| ahead_m(*index).is_some_and(|ahead_m| ahead_m < 0.0)));
        let entry = |index: usize, level_m: f32| Reverse((self.heights[index].max(level_m).to_bits(), index));
        let (mut open, mut filled) =
            (BinaryHeap::from_iter(reached.iter().map(|index| entry(*index, 0.0))), Vec::new());
        let mut held_m = 0.0;
        while let Some(Reverse((level, index))) = open.pop() {
            let level_m = f32::from_bits(level);
            held_m = wanted_m.min(level_m - 1.0);
            let has_spilt = self.heights[index] <= 0.0
                || is_on_edge(index, size)
                || ahead_m(index).is_some_and(|ahead_m| ahead_m >= 0.0);
            if level_m > wanted_m + 1.0 || has_spilt || filled.len() > MOST_LAKE_POINTS {
                break;
            }
            filled.push((level_m, index));
            let is_walled = |other: &usize| {
                ahead_m(index).is_some() && ahead_m(*other).is_some_and(|ahead_m| ahead_m >= 0.0)
            };
            let next = neighbours(index, size).filter(|other| !is_walled(other) && reached.insert(*other));
            open.extend(next.map(|other| entry(other, level_m)));
        }
        (
            held_m,
            filled.into_iter().filter(|(level_m, _)| *level_m < held_m).map(|(_, index)| index).collect(),
        )
    }
}
