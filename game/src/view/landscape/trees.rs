//! Trees and undergrowth, which repeat round the eye.

use super::{drawing::LandscapeDrawing, surface::surface};
use crate::view::shading::{daylight::Daylight, materials::GroundMaps, shaders::GameShader};
use boresight_sim::world::geometry::smoothstep;
use fyrox::{
    core::{
        algebra::{Vector3, Vector4},
        math::{TriangleDefinition, aabb::AxisAlignedBoundingBox},
    },
    material::MaterialResource,
    scene::mesh::{surface::SurfaceResource, vertex::SimpleVertex},
};
use rand::Rng;
use std::sync::{Arc, OnceLock};

/// From higher above the ground than this, they have all shrunk away.
pub const SEEN_WITHIN_M: f64 = 1000.0;
/// The side of the square of trees that repeats, and their size. Then the same for undergrowth.
const SQUARES: [(f32, f32); 2] = [(2200.0, 1.0), (360.0, 0.16)];
/// Plants in a square: the undergrowth, thin trees and dense ones.
const COUNTS: [u32; 3] = [1500, 4000, 12_000];

#[derive(Clone, Debug)]
pub struct Plants {
    /// For each of `SQUARES`.
    pub materials: [MaterialResource; 2],
    /// For each of `COUNTS`, once it has been drawn.
    groves: Arc<[OnceLock<SurfaceResource>; 3]>,
}

impl Plants {
    pub fn new(maps: &GroundMaps, light: &Daylight) -> Self {
        let materials = SQUARES.map(|_| maps.material(GameShader::Trees.plain(), light));
        Self { materials, groves: Arc::default() }
    }

    /// For an eye this far over the ground.
    pub fn draw(&self, clearance_m: f64, drawing: &mut LandscapeDrawing) {
        for (((side_m, size), material), number) in
            SQUARES.iter().zip(&self.materials).zip([1 + usize::from(!drawing.is_low()), 0])
        {
            let bounds = AxisAlignedBoundingBox::from_min_max(
                drawing.eye.add_scalar(-0.5 * side_m),
                drawing.eye.add_scalar(0.5 * side_m),
            );
            let highest_m = SEEN_WITHIN_M * f64::from(side_m / SQUARES[0].0 / drawing.remoteness);
            if clearance_m < highest_m {
                let shrunk = smoothstep(highest_m, 0.75 * highest_m, clearance_m) as f32;
                material.data_ref().set_property("style", Vector4::new(*side_m, size * shrunk, *size, 0.0));
                let grove = self.groves[number].get_or_init(|| grove(COUNTS[number]));
                drawing.draw_lit(grove, (material, GameShader::Trees.plain()), &bounds, 0);
            }
        }
    }
}

/// The corners of one plant, and its triangles: the top of its crown, the underside, and its trunk.
const CORNERS: u8 = 9;
const TRIANGLES: [[u32; 3]; 9] =
    [[0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 1], [5, 2, 1], [5, 3, 2], [5, 4, 3], [5, 1, 4], [6, 7, 8]];

/// `count` plants in the form that `trees.glsl` takes.
fn grove(count: u32) -> SurfaceResource {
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
