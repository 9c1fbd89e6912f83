//! Heaps of faceted domes with flat undersides.

use super::surface::surface;
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        math::{TriangleDefinition, aabb::AxisAlignedBoundingBox},
    },
    scene::mesh::{surface::SurfaceResource, vertex::StaticVertex},
};
use rand::Rng;
use rand_pcg::Pcg32;
use std::f32::consts::TAU;

type CloudPlace = Vector3<f32>;

/// At full cover there are this many, within this far of the middle of the world.
const MOST: f32 = 240.0;
pub const FIELD_M: f32 = 22_000.0;
const SIDES: usize = 7;
/// A dome's rings, as shares of its radius out and up.
const RINGS: [(f32, f32); 3] = [(0.8, 0.0), (1.0, 0.26), (0.68, 0.66)];
const TOP: f32 = 0.84;

/// The middle of a dome's underside, and its radius.
pub type Dome = (CloudPlace, f32);

#[derive(Clone, Debug)]
pub struct Cloud {
    pub domes: Vec<Dome>,
    pub bounds: AxisAlignedBoundingBox,
    pub surface: SurfaceResource,
}

/// The same clouds every time, as for a full cover.
pub fn clouds(base_m: f32) -> Vec<Cloud> {
    let mut rng = Pcg32::new(11, 11);
    (0..count(1.0)).map(|_| Cloud::new(base_m, &mut rng)).collect()
}

/// How many of them show at a cover from 0 to 1.
pub fn count(cover: f32) -> usize {
    (MOST * cover.clamp(0.0, 1.0)) as usize
}

fn around(angle: f32) -> CloudPlace {
    CloudPlace::new(angle.cos(), 0.0, angle.sin())
}

impl Cloud {
    fn new(base_m: f32, rng: &mut Pcg32) -> Self {
        let middle = around(rng.gen_range(0.0..TAU)) * FIELD_M * rng.gen_range(0.0..1.0f32).powf(0.6)
            + CloudPlace::y() * (base_m + rng.gen_range(0.0..250.0));
        let (size_m, length) = (rng.gen_range(170.0..420.0), rng.gen_range(0.0..TAU));
        let mut domes = Vec::from_iter(
            [(0.0, 1.0), (0.95, 0.72), (-0.9, 0.64), (1.65, 0.4), (-1.45, 0.36)].map(|(along, scale)| {
                let offset =
                    around(length) * along + around(length + 0.25 * TAU) * rng.gen_range(-0.45..0.45);
                (
                    middle + (offset + CloudPlace::y() * 0.04 * along) * size_m,
                    size_m * scale * rng.gen_range(0.85..1.15),
                )
            }),
        );
        // The larger ones tower.
        let (base, radius_m) = domes[0];
        let towers = [(0.5, 0.7), (0.92, 0.46)]
            .into_iter()
            .zip([260.0, 340.0])
            .filter(|(_, least_m)| size_m > *least_m);
        domes.extend(towers.map(|((up, scale), _)| {
            (base + (around(length) * 0.3 + CloudPlace::y()) * (up * radius_m), scale * radius_m)
        }));
        let vertices = Vec::from_iter(domes.iter().flat_map(|dome| facets(*dome, rng)));
        let triangles = (0..vertices.len() as u32)
            .step_by(3)
            .map(|first| TriangleDefinition([first, first + 1, first + 2]))
            .collect();
        let bounds = AxisAlignedBoundingBox::from_points(&Vec::from_iter(
            vertices.iter().map(|vertex| vertex.position),
        ));
        Self { domes, bounds, surface: surface(vertices, triangles) }
    }

    /// From 0, clear of it, to 1, well inside.
    pub fn mist_at(&self, place: CloudPlace) -> f32 {
        let depth = |(base, radius_m): &Dome| {
            let offset = (place - base) / *radius_m - CloudPlace::y() * 0.36;
            (1.2 - CloudPlace::new(offset.x, 2.1 * offset.y, offset.z).norm()) / 0.3
        };
        self.domes.iter().map(depth).fold(0.0, f32::max).min(1.0)
    }
}

fn facets((base, radius_m): Dome, rng: &mut Pcg32) -> Vec<StaticVertex> {
    let twist = rng.gen_range(0.0..TAU);
    let mut rings = vec![[base; SIDES]];
    for (level, (out, up)) in RINGS.into_iter().enumerate() {
        rings.push(std::array::from_fn(|side| {
            let angle = twist + TAU * (side as f32 + 0.5 * level as f32) / SIDES as f32;
            base + (around(angle) * out + CloudPlace::y() * up) * radius_m * rng.gen_range(0.88..1.1)
        }));
    }
    rings.push([base + CloudPlace::y() * (TOP * radius_m); SIDES]);
    let sides = || (0..SIDES).map(|side| (side, (side + 1) % SIDES));
    let triangles = rings.windows(2).flat_map(|pair| {
        sides().flat_map(|(one, next)| {
            [[pair[0][one], pair[1][one], pair[0][next]], [pair[0][next], pair[1][one], pair[1][next]]]
        })
    });
    let shaded = triangles.filter_map(|corners @ [a, b, c]| {
        let normal = (b - a).cross(&(c - a)).try_normalize(1e-3)?;
        Some(corners.map(|position| StaticVertex::from_pos_uv_normal(position, Vector2::zeros(), normal)))
    });
    shaded.flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clouds_sit_on_the_missions_base_and_are_misty_only_inside() {
        let sky = &clouds(900.0)[..count(0.1)];
        assert!(!sky.is_empty() && sky.iter().all(|cloud| (850.0..1200.0).contains(&cloud.bounds.min.y)));
        let (base, radius_m) = sky[0].domes[0];
        assert_eq!(
            [0.4, -0.5].map(|up| sky[0].mist_at(base + CloudPlace::y() * (up * radius_m))),
            [1.0, 0.0]
        );
        assert_eq!(count(0.0), 0);
    }
}
