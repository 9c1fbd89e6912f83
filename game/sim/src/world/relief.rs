use super::Ground;
use crate::stats::ClimateStats;
use base64::prelude::*;
use fyrox::core::{algebra::Vector3, color::Color};
use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};

const BUILT: Color = Color::opaque(176, 128, 112);
const ROAD: Color = Color::opaque(96, 92, 88);

/// Colours by rising height in metres, close to those of the game.
fn bands(climate: &ClimateStats) -> [(f32, Vector3<f32>); 8] {
    let (ground, water) = (climate.ground, climate.water);
    let upland_m = (ground.upland_m as f32).max(250.0);
    let peaks_m = (ground.peaks_m as f32).max(upland_m + 250.0);
    [
        (-70.0, water.deep.channels()),
        (0.0, water.shallow.channels()),
        (0.1, ground.beach.channels()),
        (25.0, ground.open.channels()),
        (
            upland_m - 200.0,
            ground
                .open
                .channels()
                .lerp(&ground.woods.channels(), (0.4 + climate.plants.woods_share as f32).min(1.0)),
        ),
        (upland_m + 150.0, ground.upland.channels()),
        (peaks_m - 70.0, ground.rock.channels()),
        (peaks_m + 80.0, ground.peaks.channels()),
    ]
}

/// A shaded picture of the ground's whole grid, `side` pixels square, in rows from north to south
/// that each run from west to east.
pub fn relief(ground: &Ground, side: usize) -> Vec<Color> {
    relief_in(&ClimateStats::default(), ground, side)
}

/// The same, in the colours of a `climate`.
pub fn relief_in(climate: &ClimateStats, ground: &Ground, side: usize) -> Vec<Color> {
    let bands = bands(climate);
    let last = side.max(2) - 1;
    let point = |pixel: usize, points: usize| (last - pixel.min(last)) * (points - 1) / last;
    let height = |column, row| match ground.points.min() {
        0 => bands[0].0,
        _ => ground.bed_m(point(column, ground.points.x), point(row, ground.points.y)),
    };
    let pixel_m = (ground.size_m().x as f32 / last as f32).max(1.0);
    let pixel = |column: usize, row: usize| {
        let land = |column, row| height(column, row).max(0.0);
        let here = land(column, row);
        let normal = Vector3::new(here - land(column + 1, row), here - land(column, row + 1), 0.6 * pixel_m)
            .normalize();
        let light = 0.45 + 0.75 * normal.dot(&Vector3::new(-0.5, -0.5, 0.707)).max(0.0);
        let shore_m = match ground.points.min() {
            0 => bands[0].0,
            _ => ground.shore_m(point(column, ground.points.x), point(row, ground.points.y)),
        };
        let band_m = if shore_m < 0.0 { shore_m } else { height(column, row) };
        let above = bands.partition_point(|(top, _)| *top < band_m).clamp(1, bands.len() - 1);
        let ((low, from), (high, to)) = (bands[above - 1], bands[above]);
        let color = from.lerp(&to, ((band_m - low) / (high - low)).clamp(0.0, 1.0)) * (255.0 * light);
        Color::opaque(color.x as u8, color.y as u8, color.z as u8)
    };
    let mut pixels = Vec::from_iter((0..side * side).map(|index| pixel(index % side, index / side)));
    let roads =
        ground.works.roads.iter().flat_map(|road| road.legs.iter().flatten()).map(|point| (*point, ROAD));
    let marks = ground.works.buildings.iter().map(|building| (building.foot, BUILT)).chain(roads);
    for (place, color) in marks.filter(|(place, _)| ground.covers(*place)) {
        let share = (place.xz() - ground.origin).component_div(&ground.size_m());
        let pixel = share.map(|share| ((1.0 - share) * last as f64).round() as usize);
        pixels.get_mut(pixel.y * side + pixel.x).into_iter().for_each(|own| *own = color);
    }
    pixels
}

/// The same picture as a `data:` address, for a web page.
pub fn relief_url(climate: &ClimateStats, ground: &Ground, side: u32) -> String {
    let pixels = Vec::from_iter(
        relief_in(climate, ground, side as usize).iter().flat_map(|color| [color.r, color.g, color.b]),
    );
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(&pixels, side, side, ExtendedColorType::Rgb8)
        .expect("a square of pixels fits in memory");
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
}
