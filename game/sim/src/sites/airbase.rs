//! A taxiway, an apron, hangars and a tower beside a runway.

use super::plot::Plot;
use crate::world::{
    Apron, BeaconKind, Building, BuildingKind, CoverKind, PavingKind, Strip,
    geometry::{UP, Vec3},
};

const TAXIWAY_WIDTH_M: f64 = 20.0;
const STANDS_APART_M: f64 = 46.0;
/// The first and last links are this far from the runway's ends, and no two are further apart than the second figure.
const LINKS_M: (f64, f64) = (14.0, 420.0);
/// From the runway's edge to the hangars' doors.
const DOORS_M: f64 = 96.0;
/// There are no fields or woods this near to the taxiway.
const MOWN_M: f64 = 220.0;
const HANGAR_M: [f64; 3] = [44.0, 16.0, 40.0];
const LAMPS_APART_M: f64 = 60.0;

pub fn lay_out(plot: &mut Plot, strip: Strip, hangars: u32) -> Result<(), String> {
    let strip = if strip.locate(plot.origin).1 < 0.0 { strip.reversed() } else { strip };
    if plot.draft.works.aprons.iter().any(|other| (other.strip.threshold - strip.threshold).norm() < 1.0) {
        return Err("its runway has an airbase on this side already".into());
    }
    let room = ((strip.length_m - 2.0 * LINKS_M.0) / (2.0 * STANDS_APART_M)) as u32;
    let apron = plan(strip, strip.locate(plot.origin).0, hangars.min(room).max(1));
    pave(plot, &apron);
    put_up_buildings(plot, &apron);
    plot.draft.works.aprons.push(apron);
    match plot.own_buildings().iter().filter(|building| building.kind == BuildingKind::Hangar).count() {
        built if built < hangars as usize => {
            Err(format!("there is room beside its runway for only {built} of its {hangars} hangars"))
        }
        _ => Ok(()),
    }
}

/// The stands are as near to `middle_m` along the runway as fits, with a link at each end of their row.
fn plan(strip: Strip, middle_m: f64, hangars: u32) -> Apron {
    let (half_m, last_m) = (f64::from(hangars) * STANDS_APART_M, strip.length_m - LINKS_M.0);
    let start_m = (middle_m - half_m).min(last_m - 2.0 * half_m).max(LINKS_M.0);
    let mut fixed = vec![LINKS_M.0, start_m, start_m + 2.0 * half_m, last_m];
    fixed.retain(|link_m| {
        [LINKS_M.0, last_m].iter().all(|end_m| link_m == end_m || (link_m - end_m).abs() > 90.0)
    });
    fixed.dedup();
    let between = fixed.windows(2).flat_map(|ends| {
        let gaps = ((ends[1] - ends[0]) / LINKS_M.1).ceil();
        (0..gaps as u32).map(move |gap| ends[0] + (ends[1] - ends[0]) * f64::from(gap) / gaps)
    });
    let stands_m = (0..2 * hangars).map(|stand| start_m + (f64::from(stand) + 0.5) * STANDS_APART_M);
    Apron { strip, links_m: between.chain([last_m]).collect(), stands_m: stands_m.collect() }
}

/// Where its row of stands begins and ends.
fn row_m(apron: &Apron) -> [f64; 2] {
    [
        apron.stands_m[0] - 0.5 * STANDS_APART_M,
        apron.stands_m[apron.stands_m.len() - 1] + 0.5 * STANDS_APART_M,
    ]
}

fn pave(plot: &mut Plot, apron: &Apron) {
    let (half_m, ends_m) = (0.5 * TAXIWAY_WIDTH_M, [LINKS_M.0, apron.strip.length_m - LINKS_M.0]);
    let middle_m = 0.5 * (Apron::TAXIWAY_M + DOORS_M);
    plot.pave(
        PavingKind::Yard,
        row_m(apron).map(|along_m| apron.point(along_m, middle_m)),
        DOORS_M - Apron::TAXIWAY_M,
    );
    for link_m in &apron.links_m {
        plot.pave(
            PavingKind::Taxiway,
            [0.0, Apron::TAXIWAY_M].map(|out_m| apron.point(*link_m, out_m)),
            1.4 * TAXIWAY_WIDTH_M,
        );
    }
    for stand_m in &apron.stands_m {
        plot.pave(
            PavingKind::Taxiway,
            [Apron::TAXIWAY_M, Apron::STANDS_M + 12.0].map(|out_m| apron.point(*stand_m, out_m)),
            3.0,
        );
    }
    let pieces = ((ends_m[1] - ends_m[0]) / LAMPS_APART_M).ceil();
    let along_m = |piece: u32| apron.strip.length_m * f64::from(piece) / pieces;
    for piece in 0..pieces as u32 {
        let stretch = [piece, piece + 1].map(|end| apron.point(along_m(end), Apron::TAXIWAY_M));
        // It stops short of a runway that crosses it.
        if plot.ground.runway_under(stretch[0].lerp(&stretch[1], 0.5)).is_none() {
            plot.pave(PavingKind::Taxiway, stretch, TAXIWAY_WIDTH_M);
            plot.cover(CoverKind::Open, stretch[0], MOWN_M);
            for side in [-half_m, half_m] {
                plot.light(
                    BeaconKind::Taxiway,
                    apron.point(along_m(piece) + 0.5 * LAMPS_APART_M, Apron::TAXIWAY_M + side) + UP * 0.6,
                );
            }
        }
    }
}

fn put_up_buildings(plot: &mut Plot, apron: &Apron) {
    let ([start_m, end_m], toward_runway) = (row_m(apron), -apron.strip.right());
    // These stand nearer to their own runway than others may.
    let put_up = |plot: &mut Plot, kind, place: Vec3, size_m: [f64; 3]| {
        let others =
            plot.ground.runways.iter().filter(|other| (other.middle() - apron.strip.middle()).norm() > 1.0);
        let is_clear = others.into_iter().all(|other| other.distance_m(place) > Strip::VERGE_M + size_m[0]);
        let building = plot.founded(Building::new(kind, place, toward_runway, size_m));
        (is_clear && plot.is_dry(place) && plot.claims.is_free_at(place)).then(|| plot.add(building))
    };
    for pair in apron.stands_m.chunks(2) {
        let along_m = 0.5 * (pair[0] + pair[1]);
        put_up(plot, BuildingKind::Hangar, apron.point(along_m, DOORS_M + 0.5 * HANGAR_M[2]), HANGAR_M);
        plot.light(BeaconKind::Floodlight, apron.point(along_m, DOORS_M - 1.0) + UP * (HANGAR_M[1] + 1.0));
        plot.cover(CoverKind::Settled, apron.point(along_m, DOORS_M + 60.0), 90.0);
        for side in [-22.0, 22.0] {
            let (place, size_m) = (
                apron.point(along_m + side, DOORS_M + 85.0),
                [plot.any(11.0..15.0), plot.any(6.0..9.0), 32.0],
            );
            if plot.is_lucky(0.75) {
                plot.build(BuildingKind::Shed, place, toward_runway, size_m);
            }
        }
    }
    if put_up(
        plot,
        BuildingKind::ControlTower,
        apron.point(start_m - 25.0, DOORS_M + 12.0),
        [11.0, 32.0, 11.0],
    )
    .is_some()
    {
        plot.light_roof(BeaconKind::Warning);
    }
    for tank in 0..3u8 {
        let place = apron.point(end_m + 25.0 + 24.0 * f64::from(tank), DOORS_M + 45.0);
        plot.build(BuildingKind::Tank, place, toward_runway, [17.0, 9.0, 17.0]);
    }
}
