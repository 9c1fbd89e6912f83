use super::Heights;
use fyrox::{
    core::algebra::Vector3,
    resource::texture::{Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource},
};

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

/// A shaded picture of a map, with north at the top.
pub fn relief_map(map: &Heights) -> Option<TextureResource> {
    let last = map.points - 1;
    let height =
        |column: usize, row: usize| map.metres[(last - row.min(last)) * map.points + last - column.min(last)];
    let cell_m = map.size_m / last as f32;
    let pixel = |column: usize, row: usize| {
        let land = |column, row| height(column, row).max(0.0);
        let here = land(column, row);
        let normal = Vector3::new(here - land(column + 1, row), here - land(column, row + 1), 0.6 * cell_m)
            .normalize();
        let light = 0.45 + 0.75 * normal.dot(&Vector3::new(-0.5, -0.5, 0.707)).max(0.0);
        let above = BANDS.partition_point(|(top, _)| *top < height(column, row)).clamp(1, BANDS.len() - 1);
        let ((low, from), (high, to)) = (BANDS[above - 1], BANDS[above]);
        let color = Vector3::from(from)
            .lerp(&to.into(), ((height(column, row) - low) / (high - low)).clamp(0.0, 1.0))
            * light;
        [color.x as u8, color.y as u8, color.z as u8, 255]
    };
    let bytes = (0..=last).flat_map(|row| (0..=last).flat_map(move |column| pixel(column, row))).collect();
    let kind = TextureKind::Rectangle { width: map.points as u32, height: map.points as u32 };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes)?;
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    Some(TextureResource::new_embedded(texture))
}
