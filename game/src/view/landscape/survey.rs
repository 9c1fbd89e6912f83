//! The texture that shades the ground the same at every level of detail.

use crate::{view::materials, world::Ground};
use fyrox::{
    core::algebra::{Vector2, Vector3, Vector4},
    material::MaterialResource,
    resource::texture::TextureWrapMode,
};

/// The tangent of the sun's height. It stands toward -x and -z, as in the shaders.
const SUN_SLOPE: f32 = 0.62;
/// Depth below a shadow's edge at which it is fully dark.
const PENUMBRA_M: f32 = 45.0;

pub fn material(ground: &Ground) -> MaterialResource {
    let (columns, rows) = (ground.points.x, ground.points.y);
    let cell = ground.cell_m.cast::<f32>();
    let height =
        |column: usize, row: usize| ground.bed_m(column.min(columns - 1), row.min(rows - 1)).max(0.0);
    let mut shadow_tops = vec![0.0f32; columns * rows];
    let mut bytes = Vec::with_capacity(4 * columns * rows);
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let sunward = if row > 0 && column > 0 { shadow_tops[(row - 1) * columns + column - 1] } else { 0.0 };
        let shadow_top = (sunward - SUN_SLOPE * cell.norm()).max(height(column, row));
        shadow_tops[row * columns + column] = shadow_top;
        let normal = Vector3::new(
            (height(column.saturating_sub(1), row) - height(column + 1, row)) / cell.x,
            2.0,
            (height(column, row.saturating_sub(1)) - height(column, row + 1)) / cell.y,
        )
        .normalize();
        let sunlight = 1.0 - (shadow_top - height(column, row)) / PENUMBRA_M;
        let channels =
            [0.5 + 0.5 * normal.x, 0.5 + 0.5 * normal.z, sunlight, 0.5 + ground.bed_m(column, row) / 255.0];
        bytes.extend(channels.map(|channel| (channel * 255.0).round() as u8));
    }

    let scale = Vector2::repeat(1.0).component_div(&ground.cell_m.component_mul(&ground.points.cast()));
    let shift = (ground.cell_m * 0.5 - ground.origin).component_mul(&scale);
    let transform = Vector4::new(scale.x, scale.y, shift.x, shift.y).cast();
    materials::ground(materials::texture(columns, rows, bytes, TextureWrapMode::ClampToEdge), transform)
}
