use super::surface::surface;
use fyrox::{
    core::{algebra::Vector3, math::TriangleDefinition},
    scene::mesh::{surface::SurfaceResource, vertex::SimpleVertex},
};
use rand::Rng;

/// From higher above the ground than this, the shader has shrunk them all away.
pub const SEEN_WITHIN_M: f64 = 1000.0;

/// The corners of one plant, and its triangles: the top of its crown, the underside, and its trunk.
const CORNERS: u8 = 9;
const TRIANGLES: [[u32; 3]; 9] =
    [[0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 1], [5, 2, 1], [5, 3, 2], [5, 4, 3], [5, 1, 4], [6, 7, 8]];

/// `count` plants in the form that `trees.glsl` takes.
pub fn grove(count: u32) -> SurfaceResource {
    let mut rng = rand_pcg::Pcg32::new(3, 3);
    let vertices = (0..count).flat_map(|_| {
        let (x, z) = (rng.gen_range(0.0..1.0), rng.gen_range(0.0..1.0));
        (0..CORNERS).map(move |corner| SimpleVertex { position: Vector3::new(x, corner.into(), z) })
    });
    let triangles = (0..count).flat_map(|tree| {
        TRIANGLES.map(|corners| TriangleDefinition(corners.map(|corner| u32::from(CORNERS) * tree + corner)))
    });
    surface(vertices.collect(), triangles.collect())
}
