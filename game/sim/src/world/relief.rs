use super::Ground;
use base64::prelude::*;
use fyrox::core::{algebra::Vector3, color::Color};
use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};

/// Colours by height in metres, close to those of the game.
const BANDS: [(f32, [f32; 3]); 8] = [
    (-70.0, [23.0, 77.0, 120.0]),
    (0.0, [51.0, 158.0, 163.0]),
    (0.1, [209.0, 194.0, 145.0]),
    (25.0, [112.0, 145.0, 74.0]),
    (800.0, [75.0, 118.0, 69.0]),
    (1150.0, [143.0, 138.0, 92.0]),
    (1600.0, [143.0, 133.0, 125.0]),
    (1750.0, [232.0, 235.0, 238.0]),
];

/// A shaded picture of the ground's whole grid, `side` pixels square, in rows from north to south
/// that each run from west to east.
pub fn relief(ground: &Ground, side: usize) -> Vec<Color> {
    let last = side.max(2) - 1;
    let point = |pixel: usize, points: usize| (last - pixel.min(last)) * (points - 1) / last;
    let height = |column, row| match ground.points.min() {
        0 => BANDS[0].0,
        _ => ground.bed_m(point(column, ground.points.x), point(row, ground.points.y)),
    };
    let pixel_m = (ground.size_m().x as f32 / last as f32).max(1.0);
    let pixel = |column: usize, row: usize| {
        let land = |column, row| height(column, row).max(0.0);
        let here = land(column, row);
        let normal = Vector3::new(here - land(column + 1, row), here - land(column, row + 1), 0.6 * pixel_m)
            .normalize();
        let light = 0.45 + 0.75 * normal.dot(&Vector3::new(-0.5, -0.5, 0.707)).max(0.0);
        let above = BANDS.partition_point(|(top, _)| *top < height(column, row)).clamp(1, BANDS.len() - 1);
        let ((low, from), (high, to)) = (BANDS[above - 1], BANDS[above]);
        let color = Vector3::from(from)
            .lerp(&to.into(), ((height(column, row) - low) / (high - low)).clamp(0.0, 1.0))
            * light;
        Color::opaque(color.x as u8, color.y as u8, color.z as u8)
    };
    (0..side * side).map(|index| pixel(index % side, index / side)).collect()
}

/// The same picture as a `data:` address, for a web page.
pub fn relief_url(ground: &Ground, side: u32) -> String {
    let pixels =
        Vec::from_iter(relief(ground, side as usize).iter().flat_map(|color| [color.r, color.g, color.b]));
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(&pixels, side, side, ExtendedColorType::Rgb8)
        .expect("a square of pixels fits in memory");
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
}
