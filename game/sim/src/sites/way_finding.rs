//! The easiest way for a road between two places.

use super::plot::Plot;
use crate::world::geometry::{UP, Vec3, at_altitude};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The search has steps of at least this length, and about this many from end to end.
const STEPS: (f64, f64) = (40.0, 120.0);
/// A road on this slope costs twice as much.
const GRADE: f64 = 0.07;
/// What water adds to the cost of a metre, and what ground that it must keep off adds.
const WATER: f64 = 6.0;
const BARRED: f64 = 200.0;
/// The distance between the points that it gives.
pub const SPACING_M: f64 = 20.0;

/// Evenly spaced points from one end to the other, at the sea's level.
pub fn way_between(ends: [Vec3; 2], plot: &Plot) -> Vec<Vec3> {
    let ends = ends.map(|end| at_altitude(end, 0.0));
    let line = (0..3).fold(cheapest(ends, plot), |line, _| rounded(&line));
    let (mut points, mut left_m) = (vec![ends[0]], SPACING_M);
    for piece in line.windows(2) {
        let length_m = (piece[1] - piece[0]).norm();
        while left_m <= length_m {
            points.push(piece[0].lerp(&piece[1], left_m / length_m));
            left_m += SPACING_M;
        }
        left_m -= length_m;
    }
    points.truncate(points.len() - usize::from(points.len() > 1 && left_m > 0.5 * SPACING_M));
    points.push(ends[1]);
    points
}

/// Cuts each corner of a line.
fn rounded(line: &[Vec3]) -> Vec<Vec3> {
    let cuts = line.windows(2).flat_map(|piece| [0.25, 0.75].map(|share| piece[0].lerp(&piece[1], share)));
    line.first().copied().into_iter().chain(cuts).chain(line.last().copied()).collect()
}

/// Dijkstra's search, on a grid that lies along the straight line.
fn cheapest([from, to]: [Vec3; 2], plot: &Plot) -> Vec<Vec3> {
    let steps = ((to - from).norm() / STEPS.0).clamp(1.0, STEPS.1) as i32;
    let (margin, ahead) = (steps / 2 + 3, (to - from) / f64::from(steps));
    let (width, behind) = (2 * margin + 1, margin / 3);
    let number = |along: i32, aside: i32| {
        ((-behind..=steps + behind).contains(&along) && aside.abs() <= margin)
            .then(|| ((along + behind) * width + aside + margin) as usize)
    };
    let cell = |index: usize| (index as i32 / width - behind, index as i32 % width - margin);
    let place =
        |(along, aside): (i32, i32)| from + ahead * f64::from(along) + ahead.cross(&UP) * f64::from(aside);
    let survey = |index: usize| {
        let place = plot.on_ground(place(cell(index)));
        let is_barred = !(plot.ground.covers(place)
            && plot.spares_runways(place, 0.0)
            && plot.is_clear_of_dams_and_airbases(place));
        (
            place,
            if is_barred {
                BARRED
            } else if plot.is_dry(place) {
                0.0
            } else {
                WATER
            },
        )
    };
    let points = Vec::from_iter((0..((steps + 2 * behind + 1) * width) as usize).map(survey));
    let [start, goal] = [0, steps].map(|along| number(along, 0).unwrap_or(0));
    let (mut best, mut open) =
        (vec![(f64::MAX, start); points.len()], BinaryHeap::from([Reverse((0, start))]));
    best[start].0 = 0.0;
    while let Some(Reverse((bits, index))) = open.pop().filter(|Reverse((_, index))| *index != goal) {
        let (cost, (along, aside)) = (f64::from_bits(bits), cell(index));
        let is_best = cost <= best[index].0;
        let moves =
            (0..25).map(|step| (step / 5 - 2, step % 5 - 2)).filter(|(a, b)| (a % 2, b % 2) != (0, 0));
        for other in moves.filter(|_| is_best).filter_map(|(a, b)| number(along + a, aside + b)) {
            let (way, extra) = (points[other].0 - points[index].0, points[other].1);
            let length_m = way.xz().norm().max(1e-3);
            let total = cost + length_m * (1.0 + (way.y / (GRADE * length_m)).powi(2) + extra);
            if total < best[other].0 {
                best[other] = (total, index);
                open.push(Reverse((total.to_bits(), other)));
            }
        }
    }
    let back = std::iter::successors(Some(goal), |index| (*index != start).then_some(best[*index].1));
    Vec::from_iter(back.map(|index| place(cell(index)))).into_iter().rev().collect()
}
