//! Pylons in a line, spaced so that the wires clear the ground.

use super::plot::Plot;
use crate::world::{Building, BuildingKind, Wire, geometry::UP};

const PYLON_M: [f64; 3] = [8.0, 42.0, 8.0];
/// The usual span, the shortest, and the longest, which crosses water.
const SPANS_M: (f64, f64, f64) = (280.0, 80.0, 1200.0);
const STEP_M: f64 = 20.0;
/// Wires hang from this share of a pylon's height, this many of its widths out.
const ARM: (f64, f64) = (0.82, 1.1);
/// The line between two arms is this far over the ground, to leave room for the sag.
const CLEARANCE_M: f64 = 16.0;

pub fn lay_out(plot: &mut Plot, length_m: f64) -> Result<(), String> {
    let pylon_at = |plot: &Plot, along_m: f64| {
        let pylon =
            plot.founded(Building::new(BuildingKind::Pylon, plot.at(0.0, along_m), plot.ahead, PYLON_M));
        (along_m <= length_m && plot.suits(&pylon)).then_some((along_m, pylon))
    };
    let steps = |from_m: f64, to_m: f64| {
        ((from_m / STEP_M) as u32..=(to_m / STEP_M) as u32).map(|step| STEP_M * f64::from(step))
    };
    let (mut next, mut gaps) = (steps(0.0, length_m).find_map(|along_m| pylon_at(plot, along_m)), 0);
    while let Some((along_m, pylon)) = next {
        plot.add(pylon);
        let spans = steps(SPANS_M.1, SPANS_M.0).rev().chain(steps(SPANS_M.0, SPANS_M.2));
        next = spans
            .filter_map(|span_m| pylon_at(plot, along_m + span_m))
            .find(|(_, other)| is_clear(plot, &pylon, other));
        match next {
            Some((_, other)) => {
                let (ends, count) = (
                    [-ARM.1, ARM.1].map(|side| [pylon, other].map(|end| end.point([side, ARM.0, 0.0]))),
                    plot.draft.buildings.len(),
                );
                plot.draft.works.wires.extend(ends.map(|ends| Wire { ends, pylons: [count - 1, count] }));
            }
            None => {
                next =
                    steps(along_m + SPANS_M.1 + STEP_M, length_m).find_map(|along_m| pylon_at(plot, along_m));
                gaps += usize::from(next.is_some());
            }
        }
    }
    plot.has_built()?;
    let [first, last] = [0, plot.own_buildings().len() - 1].map(|number| plot.own_buildings()[number].foot);
    let missing_m = length_m - (last - first).xz().norm();
    let cause = format!("at a runway, a cliff, the map's edge or water over {} m wide", SPANS_M.2);
    match gaps {
        0 if missing_m < 2.0 * SPANS_M.0 => Ok(()),
        0 => Err(format!("it stops {missing_m:.0} m short, {cause}")),
        _ => Err(format!("it is in {} pieces, which end {cause}", gaps + 1)),
    }
}

fn is_clear(plot: &Plot, one: &Building, other: &Building) -> bool {
    let [from, to] = [one, other].map(|pylon| pylon.point([0.0, ARM.0, 0.0]) - UP * CLEARANCE_M);
    plot.ground.first_hit(from, to).is_none()
        && (1..8u8).all(|eighth| plot.spares_runways(from.lerp(&to, f64::from(eighth) / 8.0), PYLON_M[1]))
}
