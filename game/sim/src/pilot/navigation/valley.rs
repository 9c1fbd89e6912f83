//! Bends a leg of a route so that it keeps to the low ground between its ends.

use crate::world::{
    Boundary, Ground,
    geometry::{UP, Vec3, level_or},
};

/// A leg is looked at in steps of this length, or in this many if those would be more.
const STEP_M: f64 = 250.0;
const MOST_STEPS: usize = 120;
/// The lanes to each side of the straight line, which are half a step apart, and how many a step may cross.
const LANES: usize = 24;
const MOST_CROSSED: usize = 3;
/// What a metre off the straight line costs, and the square of the lanes that a step crosses, in metres of climb.
const STRAYING: f64 = 0.05;
const CROSSING_M: f64 = 5.0;
/// Crossing costs more than that for one who turns wider than this.
const NIMBLE_M: f64 = 1100.0;
/// A bent leg must cost less than this share of the straight one.
const WORTHWHILE: f64 = 0.75;
/// The ground counts this far to each side.
const WIDTH_M: f64 = 130.0;

/// The points of a leg, from end to end. Ground up to `clear_m` at the two ends, blended between, is not in the way.
/// It bends less for one whose turns have a wide radius, `turn_m`.
pub fn low_way(
    [from, to]: [Vec3; 2],
    clear_m: [f64; 2],
    turn_m: f64,
    ground: &Ground,
    boundary: &Boundary,
) -> Vec<Vec3> {
    let length_m = (to - from).xz().norm();
    let steps = ((length_m / STEP_M) as usize).clamp(1, MOST_STEPS);
    let (right, lane_m) = (level_or(to - from, UP).cross(&UP), 0.5 * length_m / steps as f64);
    let place = |step: usize, lane: f64| {
        from.lerp(&to, step as f64 / steps as f64) + right * ((lane - LANES as f64) * lane_m)
    };
    let cost_m = |step: usize, lane: usize| {
        let point = place(step, lane as f64);
        let top_m = [-WIDTH_M, 0.0, WIDTH_M]
            .map(|aside_m| ground.height_m(point + right * aside_m))
            .into_iter()
            .fold(0.0, f64::max);
        let in_the_way_m = top_m - (clear_m[0] + (clear_m[1] - clear_m[0]) * step as f64 / steps as f64);
        in_the_way_m.max(0.0)
            + STRAYING * lane_m * lane.abs_diff(LANES) as f64
            + (boundary.rim_m() - boundary.margin_m(point)).max(0.0)
    };
    let crossing_m = CROSSING_M * (turn_m / NIMBLE_M).max(1.0).powi(3);
    let straight_m: f64 = (1..=steps).map(|step| cost_m(step, LANES)).sum();
    if straight_m < STEP_M {
        return vec![from, to];
    }
    // For each step and lane, the least cost of getting there and the lane that it comes from.
    let mut best = vec![[(f64::INFINITY, LANES); 2 * LANES + 1]; steps + 1];
    best[0][LANES].0 = 0.0;
    for (step, lane) in (1..=steps).flat_map(|step| (0..=2 * LANES).map(move |lane| (step, lane))) {
        let before = (lane.saturating_sub(MOST_CROSSED)..=(lane + MOST_CROSSED).min(2 * LANES))
            .map(|before| {
                (best[step - 1][before].0 + crossing_m * before.abs_diff(lane).pow(2) as f64, before)
            })
            .fold((f64::INFINITY, LANES), |best, next| if next.0 < best.0 { next } else { best });
        best[step][lane] = (before.0 + cost_m(step, lane), before.1);
    }
    if best[steps][LANES].0 > WORTHWHILE * straight_m {
        return vec![from, to];
    }
    let mut lanes = vec![LANES; steps + 1];
    (1..=steps).rev().for_each(|step| lanes[step - 1] = best[step][lanes[step]].1);
    let smoothed = (1..steps)
        .map(|step| place(step, 0.25 * (lanes[step - 1] + 2 * lanes[step] + lanes[step + 1]) as f64));
    [from].into_iter().chain(smoothed).chain([to]).collect()
}
