use super::surface::surface;
use boresight_sim::world::Ground;
use fyrox::{
    core::{
        algebra::Vector3,
        math::{TriangleDefinition, aabb::AxisAlignedBoundingBox},
    },
    scene::mesh::{surface::SurfaceResource, vertex::SimpleVertex},
};
use std::{
    hash::{DefaultHasher, Hash, Hasher},
    ops::RangeInclusive,
};

const CELLS: usize = 32;
/// Each level of detail's step in cells, and how many cells away it is used out to.
const LEVELS: [(usize, f32); 3] = [(1, 60.0), (2, 150.0), (4, f32::INFINITY)];
/// A skirt hides the crack between two levels. It hangs this many cells down.
const SKIRT_CELLS: f32 = 3.0;
/// Water deeper than this looks the same as the open sea, which the sky draws.
const DEEP_M: f32 = -70.0;

/// A square of ground at every level of detail.
#[derive(Clone, Debug)]
pub struct Tile {
    pub bounds: AxisAlignedBoundingBox,
    /// Equal for tiles of the same shape in the same place.
    digest: u64,
    cell_m: f32,
    surfaces: [SurfaceResource; LEVELS.len()],
}

impl Tile {
    /// Tiles for all of `ground` that is not deep sea, taken from the `old` ones where they still fit.
    pub fn cover(ground: &Ground, old: &[Self]) -> Vec<Self> {
        let spans = |points: usize| {
            (0..points - 1).step_by(CELLS).map(move |first| first..=(first + CELLS).min(points - 1))
        };
        (spans(ground.points.y))
            .flat_map(|rows| spans(ground.points.x).map(move |columns| (columns, rows.clone())))
            .filter(|(columns, rows)| {
                rows.clone().any(|row| columns.clone().any(|column| ground.bed_m(column, row) > DEEP_M))
            })
            .map(|(columns, rows)| {
                let digest = digest(ground, &columns, &rows);
                old.iter()
                    .find(|tile| tile.digest == digest)
                    .cloned()
                    .unwrap_or_else(|| Self::new(ground, columns, rows, digest))
            })
            .collect()
    }

    fn new(
        ground: &Ground,
        columns: RangeInclusive<usize>,
        rows: RangeInclusive<usize>,
        digest: u64,
    ) -> Self {
        let meshes = LEVELS.map(|(step, _)| mesh(ground, &every(step, &columns), &every(step, &rows)));
        Self {
            bounds: AxisAlignedBoundingBox::from_points(&meshes[0].0),
            digest,
            cell_m: ground.cell_m.max() as f32,
            surfaces: meshes.map(|(points, triangles)| {
                surface(points.into_iter().map(|position| SimpleVertex { position }).collect(), triangles)
            }),
        }
    }

    pub fn distance_m(&self, eye: Vector3<f32>) -> f32 {
        (eye - eye.sup(&self.bounds.min).inf(&self.bounds.max)).norm()
    }

    pub fn surface_at(&self, distance_m: f32) -> &SurfaceResource {
        &self.surfaces[LEVELS.iter().position(|(_, reach)| distance_m <= reach * self.cell_m).unwrap_or(0)]
    }
}

fn digest(ground: &Ground, columns: &RangeInclusive<usize>, rows: &RangeInclusive<usize>) -> u64 {
    let mut hasher = DefaultHasher::new();
    (columns, rows, ground.points, ground.origin.map(f64::to_bits), ground.cell_m.map(f64::to_bits))
        .hash(&mut hasher);
    rows.clone().for_each(|row| {
        columns.clone().for_each(|column| hasher.write_u32(ground.bed_m(column, row).to_bits()))
    });
    hasher.finish()
}

fn every(step: usize, span: &RangeInclusive<usize>) -> Vec<usize> {
    (*span.start()..*span.end()).step_by(step).chain([*span.end()]).collect()
}

fn mesh(ground: &Ground, columns: &[usize], rows: &[usize]) -> (Vec<Vector3<f32>>, Vec<TriangleDefinition>) {
    let (width, length) = (columns.len(), rows.len());
    let point = |column: usize, row: usize| {
        let (x, z) = (
            ground.origin.x + column as f64 * ground.cell_m.x,
            ground.origin.y + row as f64 * ground.cell_m.y,
        );
        Vector3::new(x as f32, ground.bed_m(column, row).max(0.0), z as f32)
    };
    let mut points: Vec<_> =
        rows.iter().flat_map(|row| columns.iter().map(|column| point(*column, *row))).collect();
    let mut triangles = Vec::new();
    let mut quad = |corners: [usize; 4]| {
        let [a, b, c, d] = corners.map(|index| index as u32);
        triangles.extend([TriangleDefinition([a, b, c]), TriangleDefinition([c, d, a])]);
    };
    for first in (0..length - 1).flat_map(|row| (0..width - 1).map(move |column| row * width + column)) {
        quad([first, first + width, first + width + 1, first + 1]);
    }

    let sides = [
        (0, 1, width, rows[0] == 0),
        ((length - 1) * width, 1, width, rows[length - 1] == ground.points.y - 1),
        (0, width, length, columns[0] == 0),
        (width - 1, width, length, columns[width - 1] == ground.points.x - 1),
    ];
    for (first, stride, count, is_map_edge) in sides {
        let drop_m = if is_map_edge { f32::INFINITY } else { SKIRT_CELLS * ground.cell_m.max() as f32 };
        for top in (0..count).map(|index| first + index * stride) {
            let hem = Vector3::new(points[top].x, (points[top].y - drop_m).max(0.0), points[top].z);
            points.push(hem);
            if top > first {
                quad([top - stride, top, points.len() - 1, points.len() - 2]);
            }
        }
    }
    (points, triangles)
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::algebra::Vector2;
    use rand::Rng;

    #[test]
    fn the_drawn_triangles_are_the_ground_that_aircraft_hit() {
        let mut rng = rand_pcg::Pcg32::new(7, 7);
        let heights = (0..81).map(|_| rng.gen_range(-100.0..900.0)).collect();
        let ground = Ground::new(Vector2::new(-300.0, 50.0), Vector2::new(60.0, 45.0), 9, heights);
        let (points, triangles) = mesh(&ground, &every(1, &(0..=8)), &every(1, &(0..=8)));
        for TriangleDefinition(corners) in &triangles[..2 * 8 * 8] {
            let inside: Vector3<f32> = corners
                .iter()
                .zip([0.2, 0.3, 0.5])
                .map(|(index, share)| points[*index as usize] * share)
                .sum();
            assert!(ground.clearance_m(inside.cast()).abs() < 0.01);
        }
    }
}
