//! A road through the waypoints of a route.

use super::{
    bridges::{build_span, with_heights},
    plot::Plot,
    way_finding::way_between,
};
use crate::world::{
    FURTHEST_M, Paving, PavingKind, Road, RoutePath,
    geometry::{FORWARD, UP, Vec3, level_or},
};

/// Of all its legs, as the crow flies.
const LONGEST_M: f64 = 200_000.0;
/// Buildings keep this far from its edge.
const VERGE_M: f64 = 2.0;

pub fn lay_out(plot: &mut Plot, path: RoutePath, width_m: f64) -> Result<(), String> {
    let ends = |(from, to): (usize, usize)| [from, to].map(|stop| path.stops[stop].position);
    let length_m: f64 = path.legs().map(ends).map(|[from, to]| (to - from).xz().norm()).sum();
    match () {
        _ if !path.stops.iter().all(|stop| stop.position.norm() < FURTHEST_M) => return Ok(()),
        _ if length_m < 1.0 => return Err("its route needs two waypoints or more".into()),
        _ if length_m > LONGEST_M => return Err(format!("it is over {} km long", LONGEST_M / 1000.0)),
        _ => {}
    }
    let ways = Vec::from_iter(path.legs().map(|leg| (leg.1, way_between(ends(leg), plot))));
    // Neighbouring legs share a point, and a bridge may run through it.
    let whole =
        Vec::from_iter(ways[0].1[..1].iter().chain(ways.iter().flat_map(|(_, way)| &way[1..])).copied());
    let line = with_heights(&whole, plot);
    let (mut legs, mut first) = (vec![Vec::new(); path.stops.len()], 0);
    for (stop, way) in ways {
        legs[stop] = line[first..first + way.len()].into();
        first += way.len() - 1;
    }
    pave(plot, &line, width_m);
    plot.draft.works.roads.push(Road { path, legs });
    let crosses = line.iter().any(|point| plot.ground.runway_under(*point).is_some());
    (!crosses).then_some(()).ok_or("it crosses a runway; add a waypoint to lead it round".into())
}

fn pave(plot: &mut Plot, line: &[Vec3], width_m: f64) {
    let edges = |index: usize| {
        let way = line[(index + 1).min(line.len() - 1)] - line[index.saturating_sub(1)];
        let right = level_or(way, FORWARD).cross(&UP) * (0.5 * width_m);
        [line[index] - right, line[index] + right]
    };
    for (index, piece) in line.windows(2).enumerate().filter(|(_, piece)| piece[0] != piece[1]) {
        let ends = [piece[0], piece[1]];
        plot.claims.take(ends, width_m + 2.0 * VERGE_M);
        if ends.iter().any(|end| plot.ground.clearance_m(*end) > 0.01) {
            build_span(plot, ends, width_m, index.is_multiple_of(2));
        } else {
            let ([left, right], [next_left, next_right]) = (edges(index), edges(index + 1));
            plot.draft
                .works
                .pavings
                .push(Paving { kind: PavingKind::Road, corners: [left, right, next_right, next_left] });
        }
    }
}
