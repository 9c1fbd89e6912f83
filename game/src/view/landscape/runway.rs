use super::surface::surface;
use boresight_sim::world::Strip;
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        math::{TriangleDefinition, aabb::AxisAlignedBoundingBox},
    },
    scene::mesh::{surface::SurfaceResource, vertex::StaticVertex},
};

/// The shader moves each corner toward the eye by its own distance, so the pieces must be short.
const PIECES: u32 = 60;

/// In the form that `runway.glsl` takes.
pub fn tarmac(strip: &Strip) -> SurfaceResource {
    let places = (0..=PIECES).flat_map(|piece| {
        [-0.5, 0.5].map(|side| {
            Vector2::new(strip.length_m * f64::from(piece) / f64::from(PIECES), side * strip.width_m)
        })
    });
    let vertices = places.map(|place| {
        StaticVertex::from_pos_uv_normal(strip.point(place.x, place.y).cast(), place.cast(), Vector3::y())
    });
    surface(
        vertices.collect(),
        (0..2 * PIECES).map(|first| TriangleDefinition([first, first + 1, first + 2])).collect(),
    )
}

pub fn bounds(strip: &Strip) -> AxisAlignedBoundingBox {
    let corners = [0.0, strip.length_m]
        .map(|along_m| [-0.5, 0.5].map(|side| strip.point(along_m, side * strip.width_m).cast()));
    AxisAlignedBoundingBox::from_points(corners.as_flattened())
}
