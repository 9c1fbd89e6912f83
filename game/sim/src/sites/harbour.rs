//! Berths side by side along a shore, each with its quay, and a breakwater.

use super::{factory::build_tanks, plot::Plot};
use crate::world::{
    BeaconKind, Building, BuildingKind, CoverKind, PavingKind,
    geometry::{UP, Vec3, at_altitude, turned_right},
};
use std::f64::consts::TAU;

const BERTH_M: f64 = 74.0;
/// It looks this far for water.
const FURTHEST_SHORE_M: f64 = 1500.0;
const STEP_M: f64 = 10.0;
/// A quay stands this far out of the water, and reaches this far inland and out.
const QUAY_M: (f64, f64, f64) = (3.0, 25.0, 45.0);
const PIER_M: f64 = 130.0;

pub fn lay_out(plot: &mut Plot, length_m: f64) -> Result<(), String> {
    (plot.origin, plot.ahead) =
        shore_near(plot).ok_or(format!("there is no shore within {FURTHEST_SHORE_M} m of it"))?;
    let (berths, mut last) = ((length_m / BERTH_M).round() as u32, None);
    for berth in 0..berths {
        let right_m = (f64::from(berth) + 0.5 - 0.5 * f64::from(berths)) * BERTH_M;
        if let Some(edge) = waterline(plot, right_m) {
            plot.begin_part([berth as i32, 0]);
            build_berth(plot, edge, berth);
            last = Some(edge);
        }
    }
    last.into_iter().for_each(|edge| build_breakwater(plot, edge, length_m));
    plot.has_built()
}

/// The nearest point of a shore, and the way out to open water from there.
fn shore_near(plot: &Plot) -> Option<(Vec3, Vec3)> {
    let ways = || (0..48u8).map(|step| turned_right(plot.ahead, TAU * f64::from(step) / 48.0));
    let is_wet = |place: Vec3| plot.ground.is_water(place);
    let rings = (1..(FURTHEST_SHORE_M / STEP_M) as u32).map(|ring| STEP_M * f64::from(ring));
    let mut places = rings.flat_map(|radius_m| ways().map(move |way| plot.origin + way * radius_m));
    let shore = places.find(|place| is_wet(*place) != is_wet(plot.origin))?;
    let wet =
        [120.0, 300.0].into_iter().flat_map(|out_m| ways().filter(move |way| is_wet(shore + way * out_m)));
    Some((shore, wet.sum::<Vec3>().try_normalize(1e-6)?))
}

/// Where the land ends, on the water's surface, so far along the shore. There must be room for a quay.
fn waterline(plot: &Plot, right_m: f64) -> Option<Vec3> {
    let outward =
        (0..80).map(|step| STEP_M * f64::from(if step % 2 == 0 { step / 2 } else { -(step + 1) / 2 }));
    let is_wet = |place: Vec3, out_m: f64| plot.ground.is_water(place + plot.ahead * out_m);
    let edge = outward.map(|out_m| plot.at(right_m, out_m)).find(|place| {
        !is_wet(*place, -STEP_M)
            && is_wet(*place, 0.0)
            && is_wet(*place, QUAY_M.2 + 30.0)
            && plot.spares_runways(*place, 35.0)
    })?;
    Some(at_altitude(edge, plot.ground.height_m(edge + plot.ahead * (QUAY_M.2 + 30.0))))
}

/// Concrete from one point on the water to another, unless something is there already.
fn build_quay(plot: &mut Plot, ends: [Vec3; 2], width_m: f64) -> Option<Building> {
    let (middle, way) = (ends[0].lerp(&ends[1], 0.5), ends[1] - ends[0]);
    let quay = Building::new(BuildingKind::Quay, middle, way, [width_m, QUAY_M.0, way.norm()]);
    plot.claims.is_free(ends, width_m).then(|| plot.add(Building { footing_m: 3.0, ..quay }))
}

fn build_berth(plot: &mut Plot, edge: Vec3, number: u32) {
    let (out, right) = (plot.ahead, plot.right());
    let at = |right_m: f64, up_m: f64, out_m: f64| edge + right * right_m + UP * up_m + out * out_m;
    if build_quay(plot, [-QUAY_M.1, QUAY_M.2].map(|out_m| at(0.0, 0.0, out_m)), BERTH_M).is_none() {
        return;
    }
    plot.light(BeaconKind::Floodlight, at(30.0, 18.0, 20.0));
    let has_pier = number.is_multiple_of(2) && plot.ground.is_water(at(0.0, 0.0, QUAY_M.2 + PIER_M));
    let (berth, way) = match has_pier {
        true => {
            build_quay(plot, [QUAY_M.2, QUAY_M.2 + PIER_M].map(|out_m| at(0.0, 0.0, out_m)), 16.0);
            (at(18.0, 0.0, QUAY_M.2 + 0.6 * PIER_M), out)
        }
        false => (at(0.0, 0.0, QUAY_M.2 + 9.0), right),
    };
    let boat_m = if has_pier { plot.any(50.0..90.0) } else { plot.any(30.0..60.0) };
    if plot.is_lucky(0.8) && [-0.5, 0.5].iter().all(|end| plot.ground.is_water(berth + way * (end * boat_m)))
    {
        plot.add(Building::new(BuildingKind::Boat, berth, way, [0.19 * boat_m, 0.2 * boat_m, boat_m]));
    }
    if !has_pier || plot.is_lucky(0.4) {
        plot.add(Building::new(
            BuildingKind::Crane,
            at(-18.0, QUAY_M.0, QUAY_M.2 - 8.0),
            out,
            [12.0, 36.0, 12.0],
        ));
    }
    for row in [-24.0, -8.0, 8.0, 24.0] {
        let size_m = [10.0, 2.6 * plot.any(1.0..4.0).floor(), 13.0];
        if plot.is_lucky(0.75) {
            plot.add(Building::new(BuildingKind::Containers, at(row, QUAY_M.0, 18.0), out, size_m));
        }
    }
    for inland_m in [-55.0, -125.0] {
        let (middle, before) = (at(0.0, 0.0, inland_m), plot.draft.buildings.len());
        match inland_m < -100.0 && plot.is_lucky(0.4) {
            true => build_tanks(plot, middle),
            false => {
                let size_m = [plot.any(24.0..34.0), plot.any(11.0..15.0), 58.0];
                plot.build(BuildingKind::Shed, middle, right, size_m);
            }
        }
        if plot.draft.buildings.len() > before {
            plot.pave_if_fit(PavingKind::Yard, [-35.0, 35.0].map(|out_m| middle + out * out_m), BERTH_M);
            plot.cover(CoverKind::Settled, middle, BERTH_M);
        }
    }
}

/// It goes out from beside the last berth, and turns across the harbour's mouth.
fn build_breakwater(plot: &mut Plot, edge: Vec3, length_m: f64) {
    let root = edge + plot.right() * (0.5 * BERTH_M + 6.0);
    let bend = root + plot.ahead * (QUAY_M.2 + PIER_M + 110.0);
    let tip = bend + (plot.ahead * 0.3 - plot.right()) * (0.5 * length_m).min(400.0);
    if [root.lerp(&bend, 0.5), bend, tip]
        .iter()
        .all(|place| plot.ground.is_water(*place) && plot.spares_runways(*place, 25.0))
    {
        build_quay(plot, [root - plot.ahead * 40.0, bend + plot.ahead * 5.0], 12.0);
        if build_quay(plot, [bend, tip + (tip - bend).normalize() * 8.0], 12.0).is_some() {
            plot.add(Building::new(
                BuildingKind::Lighthouse,
                tip + UP * QUAY_M.0,
                plot.ahead,
                [7.0, 24.0, 7.0],
            ));
            plot.light_roof(BeaconKind::Floodlight);
        }
    }
}
