//! Square lots of halls, sheds, tanks and chimneys, each on its yard.

use super::plot::Plot;
use crate::{
    maths::Portable,
    world::{
        BeaconKind, BuildingKind, CoverKind, PavingKind,
        geometry::{UP, Vec3},
    },
};

const LOT_M: f64 = 76.0;

pub fn lay_out(plot: &mut Plot, radius_m: f64) -> Result<(), String> {
    let reach = (radius_m / LOT_M) as i32 + 1;
    let lots = (-reach..reach).flat_map(|across| (-reach..reach).map(move |along| [across, along]));
    let mut middles = Vec::from_iter(lots.map(|lot| lot.map(|count| (f64::from(count) + 0.5) * LOT_M)));
    middles.retain(|[right_m, ahead_m]| right_m.hypotenuse(*ahead_m) < radius_m - 0.3 * LOT_M);
    middles.sort_by_key(|[right_m, ahead_m]| right_m.hypotenuse(*ahead_m) as u32);
    let mut built = 0;
    for [right_m, ahead_m] in middles {
        plot.begin_part([right_m, ahead_m].map(|metres| metres as i32));
        // Even the smallest has one of each.
        let (middle, kind) =
            (plot.at(right_m, ahead_m), if built < 4 { built } else { plot.any(1.7..6.0) as u32 });
        if build_lot(plot, middle, kind) {
            built += 1;
            plot.pave_if_fit(
                PavingKind::Yard,
                [-0.5, 0.5].map(|end| middle + plot.ahead * (end * LOT_M)),
                LOT_M,
            );
            plot.cover(CoverKind::Settled, middle, LOT_M);
            plot.light(
                BeaconKind::Floodlight,
                plot.on_ground(middle + (plot.ahead + plot.right()) * (0.46 * LOT_M)) + UP * 14.0,
            );
        }
    }
    plot.has_built()
}

/// Says whether anything was built.
fn build_lot(plot: &mut Plot, middle: Vec3, kind: u32) -> bool {
    let (ahead, right, before) = (plot.ahead, plot.right(), plot.draft.buildings.len());
    match kind {
        1 => {
            plot.build(BuildingKind::Flats, middle + right * 12.0, ahead, [26.0, 24.0, 40.0]);
            for side in [-14.0, 14.0] {
                let (place, height_m) = (middle - right * 18.0 + ahead * side, plot.any(55.0..85.0));
                if plot.build(BuildingKind::Chimney, place, ahead, [7.0, height_m, 7.0]).is_some() {
                    plot.light_roof(BeaconKind::Warning);
                }
            }
        }
        2 => build_tanks(plot, middle),
        3 | 4 => {
            for side in [-17.0, 17.0] {
                let size_m = [24.0, plot.any(9.0..13.0), plot.any(40.0..60.0)];
                plot.build(BuildingKind::Shed, middle + right * side, ahead, size_m);
            }
        }
        _ => {
            let size_m = [plot.any(40.0..52.0), plot.any(14.0..19.0), plot.any(50.0..62.0)];
            plot.build(BuildingKind::Hall, middle, ahead, size_m);
        }
    }
    plot.draft.buildings.len() > before
}

/// Four tanks in a square round `middle`.
pub fn build_tanks(plot: &mut Plot, middle: Vec3) {
    let (width_m, height_m) = (plot.any(19.0..26.0), plot.any(10.0..16.0));
    for (right_m, ahead_m) in [(-16.0, -16.0), (-16.0, 16.0), (16.0, -16.0), (16.0, 16.0)] {
        let place = middle + plot.right() * right_m + plot.ahead * ahead_m;
        plot.build(BuildingKind::Tank, place, plot.ahead, [width_m, height_m, width_m]);
    }
}
