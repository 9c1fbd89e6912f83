//! A bent grid of streets, with taller and closer buildings toward the middle.

use super::plot::Plot;
use crate::{
    maths::Portable,
    world::{
        BeaconKind, BuildingKind, CoverKind, PavingKind,
        geometry::{UP, Vec3},
    },
};
use std::{collections::BTreeSet, f64::consts::TAU};

/// Of a block, from street to street: across and along.
const BLOCK_M: [f64; 2] = [62.0, 96.0];
const STREET_M: f64 = 8.0;
/// Streets swing this far, once in this many metres.
const BEND_M: (f64, f64) = (38.0, 1300.0);
const STOREY_M: f64 = 3.3;
const PARK_ODDS: f64 = 0.06;

struct StreetGrid {
    phases: [f64; 4],
    radius_m: f64,
}

impl StreetGrid {
    /// A place, counted in blocks across and along from the middle.
    fn place(&self, plot: &Plot, across: f64, along: f64) -> Vec3 {
        let (right_m, ahead_m) = (across * BLOCK_M[0], along * BLOCK_M[1]);
        let swing =
            |metres: f64, phase: f64| BEND_M.0 * ((TAU * metres / BEND_M.1 + phase).sine() - phase.sine());
        plot.at(right_m + swing(ahead_m, self.phases[0]), ahead_m + swing(right_m, self.phases[1]))
    }

    /// From 1 in the middle to 0 at its uneven rim.
    fn nearness(&self, across: f64, along: f64) -> f64 {
        let (right_m, ahead_m) = (across * BLOCK_M[0], along * BLOCK_M[1]);
        let angle = right_m.arctangent_over(ahead_m);
        let rim = 0.78
            + 0.13 * (3.0 * angle + self.phases[2]).sine()
            + 0.09 * (5.0 * angle + self.phases[3]).sine();
        1.0 - right_m.hypotenuse(ahead_m) / (rim * self.radius_m)
    }
}

pub fn lay_out(plot: &mut Plot, radius_m: f64, density: f64, storeys: u32) -> Result<(), String> {
    let grid = StreetGrid { phases: [(); 4].map(|()| plot.any(0.0..TAU)), radius_m };
    let span = |block_m: f64| -((radius_m / block_m) as i32) - 1..=(radius_m / block_m) as i32;
    let mut streets = BTreeSet::new();
    for (across, along) in
        span(BLOCK_M[0]).flat_map(|across| span(BLOCK_M[1]).map(move |along| (across, along)))
    {
        let corner = [across, along].map(f64::from);
        let nearness = grid.nearness(corner[0] + 0.5, corner[1] + 0.5);
        plot.begin_part([across, along]);
        if nearness > 0.0 && build_block(plot, &grid, corner, (density, storeys)) {
            plot.cover(
                CoverKind::Settled,
                grid.place(plot, corner[0] + 0.5, corner[1] + 0.5),
                0.7 * BLOCK_M[1],
            );
            streets.extend([across, across + 1].map(|side| ([side, along], [side, along + 1])));
            // Toward the rim, fewer streets run across.
            let ends = [along, along + 1].into_iter().filter(|end| nearness > 0.25 || end % 2 == 0);
            streets.extend(ends.map(|end| ([across, end], [across + 1, end])));
        }
    }
    for (from, to) in streets {
        let ends = [from, to].map(|[across, along]| grid.place(plot, across.into(), along.into()));
        if plot.pave_if_fit(PavingKind::Street, ends, STREET_M) {
            plot.light(BeaconKind::Street, plot.on_ground(ends[0].lerp(&ends[1], 0.4)) + UP * 8.0);
        }
    }
    plot.has_built()
}

/// Two rows of lots, back to back. Says whether anything was built.
fn build_block(plot: &mut Plot, grid: &StreetGrid, corner: [f64; 2], (density, storeys): (f64, u32)) -> bool {
    let place =
        |plot: &Plot, across: f64, along: f64| grid.place(plot, corner[0] + across, corner[1] + along);
    let (nearness, before) = (grid.nearness(corner[0] + 0.5, corner[1] + 0.5), plot.draft.buildings.len());
    let along = (place(plot, 0.5, 1.0) - place(plot, 0.5, 0.0)).normalize();
    if corner == [0.0; 2] {
        plot.build(BuildingKind::House, place(plot, 0.5, 0.59), along, [16.0, 17.0, 34.0]);
        plot.build(BuildingKind::Spire, place(plot, 0.5, 0.36), along, [9.0, 42.0, 9.0]);
        return plot.draft.buildings.len() > before;
    }
    let (is_park, is_tall) = (plot.is_lucky(PARK_ODDS), storeys > 2 && nearness > plot.any(0.42..0.68));
    let lots = if is_tall { 3u8 } else { 4 };
    for (side, lot) in [0.27, 0.73].into_iter().flat_map(|side| (0..lots).map(move |lot| (side, lot))) {
        let spot = place(plot, side, 0.06 + 0.88 * (f64::from(lot) + 0.5) / f64::from(lots));
        let built = match (!is_park && plot.is_lucky(density * (0.5 + 1.6 * nearness)), is_tall) {
            (false, _) => None,
            (true, true) => {
                let floors = (2.0
                    + f64::from(storeys - 2) * (plot.any(0.25..1.1) * nearness).to_power(1.5).min(1.0))
                .round()
                    + 0.3;
                let size_m = [plot.any(15.0..21.0), STOREY_M * floors.max(3.3), plot.any(20.0..26.0)];
                plot.build(BuildingKind::Flats, spot, along, size_m)
            }
            (true, false) => {
                let floors = if storeys > 1 && plot.is_lucky(0.3 + nearness) { 2.0 } else { 1.0 };
                let size_m =
                    [plot.any(9.0..12.0), STOREY_M * floors + plot.any(3.0..4.5), plot.any(13.0..18.0)];
                let direction = if plot.is_lucky(0.3) { along.cross(&UP) } else { along };
                plot.build(BuildingKind::House, spot, direction, size_m)
            }
        };
        let garden = if built.is_some() {
            spot.lerp(&place(plot, 0.5, (f64::from(lot) + 1.0) / 5.0), 0.95)
        } else {
            spot
        };
        let odds = if built.is_none() {
            0.8
        } else if is_tall {
            0.0
        } else {
            0.3
        };
        if plot.is_lucky(odds)
            && plot.is_dry(garden)
            && plot.claims.is_free_at(garden)
            && plot.spares_runways(garden, 10.0)
        {
            let foot = plot.on_ground(garden);
            plot.draft.works.trees.push(foot);
        }
    }
    plot.draft.buildings.len() > before
}
