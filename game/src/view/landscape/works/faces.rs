//! A mesh of flat, coloured faces, in the form that `building.glsl` takes.

use crate::view::landscape::surface::surface;
use boresight_sim::world::geometry::Vec3;
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        math::TriangleDefinition,
    },
    scene::mesh::{surface::SurfaceResource, vertex::StaticVertex},
};

/// From one window to the next, across and up.
const WINDOW_M: [f64; 2] = [3.6, 3.3];

/// Red, green and blue as they appear on screen.
pub type FacePaint = Vector3<f32>;

#[derive(Default)]
pub struct Faces {
    vertices: Vec<StaticVertex>,
    triangles: Vec<TriangleDefinition>,
}

impl Faces {
    /// A convex polygon, whose vertices are made by `vertex`.
    pub fn add_fan(&mut self, corners: &[Vec3], vertex: impl Fn(Vec3) -> StaticVertex) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.iter().copied().map(vertex));
        self.triangles.extend(
            (2..corners.len() as u32)
                .map(|corner| TriangleDefinition([first, first + corner - 1, first + corner])),
        );
    }

    /// A convex face that looks away from `inside`. With a `floor_m`, it has rows of windows from that height up.
    pub fn add(&mut self, corners: &[Vec3], inside: Vec3, paint: FacePaint, floor_m: Option<f64>) {
        let mut corners = corners.to_vec();
        corners.dedup();
        let area: Vec3 =
            corners.windows(2).map(|side| (side[0] - corners[0]).cross(&(side[1] - corners[0]))).sum();
        let Some(mut normal) = area.try_normalize(1e-6) else { return };
        let (start, width_m) = (corners[0], (corners[1] - corners[0]).xz().norm());
        if normal.dot(&(start - inside)) < 0.0 {
            corners.reverse();
            normal = -normal;
        }
        // Each wall starts at its own window, so that no two are lit alike.
        let (across, first) =
            ((width_m / WINDOW_M[0]).round() / width_m, (start.x + start.z).rem_euclid(97.0).floor());
        self.add_fan(&corners, |corner| StaticVertex {
            position: corner.cast(),
            tex_coord: floor_m.map_or(Vector2::zeros(), |floor_m| {
                Vector2::new(
                    first + (corner - start).xz().norm() * across,
                    (corner.y - floor_m) / WINDOW_M[1],
                )
                .cast()
            }),
            normal: normal.cast(),
            tangent: paint.push(f32::from(floor_m.is_some())),
        });
    }

    /// The sides between two rings of as many corners. Side number `n` has the paint `paint(n)`.
    pub fn add_sides(
        &mut self,
        [low, high]: [&[Vec3]; 2],
        paint: impl Fn(usize) -> FacePaint,
        floor_m: Option<f64>,
    ) {
        let inside = low.iter().chain(high).sum::<Vec3>() / (2 * low.len()) as f64;
        for (one, next) in (0..low.len()).map(|one| (one, (one + 1) % low.len())) {
            self.add(&[low[one], low[next], high[next], high[one]], inside, paint(one), floor_m);
        }
    }

    /// `None` if it is empty.
    pub fn finish(self) -> Option<SurfaceResource> {
        (!self.triangles.is_empty()).then(|| surface(self.vertices, self.triangles))
    }
}
