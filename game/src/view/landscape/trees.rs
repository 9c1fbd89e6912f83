use super::surface::surface;
use fyrox::{
    core::{algebra::Vector3, math::TriangleDefinition},
    scene::mesh::{surface::SurfaceResource, vertex::SimpleVertex},
};
use rand::Rng;

/// From higher above the ground than this, the shader has shrunk them all away.
pub const SEEN_WITHIN_M: f64 = 1000.0;

/// `count` pyramids in the form that `trees.glsl` takes.
pub fn grove(count: u32) -> SurfaceResource {
    let mut rng = rand_pcg::Pcg32::new(3, 3);
    let vertices = (0..count).flat_map(|_| {
        let (x, z) = (rng.gen_range(0.0..1.0), rng.gen_range(0.0..1.0));
        (0..5u8).map(move |corner| SimpleVertex { position: Vector3::new(x, corner.into(), z) })
    });
    let triangles = (0..count).flat_map(|tree| {
        (0..4).map(move |side| {
            TriangleDefinition([0, 1 + side, 1 + (side + 1) % 4].map(|corner| 5 * tree + corner))
        })
    });
    surface(vertices.collect(), triangles.collect())
}
