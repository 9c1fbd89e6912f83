//! The textures that shade the ground the same at every level of detail, and stand trees on it.

use super::{cover::cover, shadows::sunlight};
use crate::view::shading::{
    daylight::Daylight,
    materials::{self, GroundMaps},
};
use boresight_sim::world::Ground;
use fyrox::{
    core::algebra::{Vector2, Vector3, Vector4},
    resource::texture::{TexturePixelKind, TextureResource, TextureWrapMode},
};

/// Nothing grows near a runway, or at a point that `is_bare`.
pub fn maps(
    ground: &Ground,
    light: &Daylight,
    cloud_shade: &TextureResource,
    mut is_bare: Vec<bool>,
) -> GroundMaps {
    let (columns, rows) = (ground.points.x, ground.points.y);
    let (cell, mown_m) = (ground.cell_m.cast::<f32>(), (2.0 * ground.cell_m.max()).max(100.0));
    for strip in &ground.runways {
        for (column, row) in
            ground.points_near(&[strip.threshold, strip.point(strip.length_m, 0.0)], strip.width_m + mown_m)
        {
            is_bare[row * columns + column] |= strip.distance_m(ground.place_of(column, row)) < mown_m;
        }
    }
    let height =
        |column: usize, row: usize| ground.bed_m(column.min(columns - 1), row.min(rows - 1)).max(0.0);
    let sunlight = sunlight(ground, light.sun);
    let mut heights = Vec::with_capacity(4 * columns * rows);
    let mut bytes = Vec::with_capacity(4 * columns * rows);
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        // Nothing grows below the shore, so that is where bare ground is said to be.
        heights
            .extend(if is_bare[row * columns + column] { -1e6 } else { height(column, row) }.to_ne_bytes());
        let normal = Vector3::new(
            (height(column.saturating_sub(1), row) - height(column + 1, row)) / cell.x,
            2.0,
            (height(column, row.saturating_sub(1)) - height(column, row + 1)) / cell.y,
        )
        .normalize();
        let channels = [
            0.5 + 0.5 * normal.x,
            0.5 + 0.5 * normal.z,
            sunlight[row * columns + column],
            0.5 + ground.shore_m(column, row) / 255.0,
        ];
        bytes.extend(channels.map(|channel| (channel * 255.0 + 0.5) as u8));
    }

    let scale = Vector2::repeat(1.0).component_div(&ground.cell_m.component_mul(&ground.points.cast()));
    let shift = (ground.cell_m * 0.5 - ground.origin).component_mul(&scale);
    let texture =
        |pixels, bytes| materials::texture(columns, rows, pixels, bytes, TextureWrapMode::ClampToEdge);
    GroundMaps {
        survey: texture(TexturePixelKind::RGBA8, bytes),
        heights: texture(TexturePixelKind::R32F, heights),
        cover: texture(TexturePixelKind::RGBA8, cover(ground)),
        cloud_shade: cloud_shade.clone(),
        transform: Vector4::new(scale.x, scale.y, shift.x, shift.y).cast(),
    }
}
