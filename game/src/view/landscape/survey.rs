//! The textures that shade the ground the same at every level of detail, and stand trees on it.

use super::{clouds::Cloud, shadows::sunlight};
use crate::view::shading::{daylight::Daylight, materials};
use boresight_sim::world::Ground;
use fyrox::{
    core::algebra::{Vector2, Vector3, Vector4},
    material::MaterialResource,
    resource::texture::{TexturePixelKind, TextureWrapMode},
};

/// The materials of the near ground, the far ground and the trees. Nothing grows at the points that `is_bare` gives by number.
pub fn materials(
    ground: &Ground,
    light: &Daylight,
    clouds: &[Cloud],
    is_bare: impl Fn(usize) -> bool,
) -> [MaterialResource; 3] {
    let (columns, rows) = (ground.points.x, ground.points.y);
    let cell = ground.cell_m.cast::<f32>();
    let height =
        |column: usize, row: usize| ground.bed_m(column.min(columns - 1), row.min(rows - 1)).max(0.0);
    let sunlight = sunlight(ground, light.sun, clouds);
    let mut heights = Vec::with_capacity(4 * columns * rows);
    let mut bytes = Vec::with_capacity(4 * columns * rows);
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        // Nothing grows below the shore, so that is where the ground near a runway is said to be.
        let place = ground.origin + Vector2::new(column, row).cast().component_mul(&ground.cell_m);
        let is_mown = ground
            .runways
            .iter()
            .any(|strip| strip.distance_m(Vector3::new(place.x, 0.0, place.y)) < 2.0 * ground.cell_m.max());
        heights.extend(
            if is_mown || is_bare(row * columns + column) { -1e6 } else { height(column, row) }.to_ne_bytes(),
        );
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
            0.5 + ground.bed_m(column, row) / 255.0,
        ];
        bytes.extend(channels.map(|channel| (channel * 255.0).round() as u8));
    }

    let scale = Vector2::repeat(1.0).component_div(&ground.cell_m.component_mul(&ground.points.cast()));
    let shift = (ground.cell_m * 0.5 - ground.origin).component_mul(&scale);
    let transform = Vector4::new(scale.x, scale.y, shift.x, shift.y).cast();
    let texture =
        |pixels, bytes| materials::texture(columns, rows, pixels, bytes, TextureWrapMode::ClampToEdge);
    materials::land(
        texture(TexturePixelKind::RGBA8, bytes),
        texture(TexturePixelKind::R32F, heights),
        transform,
        light,
    )
}
