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
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    ops::RangeInclusive,
    sync::{Arc, OnceLock},
};

/// Each level of detail's step in cells, and how many cells away it is used out to.
type Levels = &'static [(usize, f32)];
/// The cells along the side of a tile and its levels, and the same for the blocks that stand in for tiles far off.
const TILE: (usize, Levels) = (32, &[(1, FINEST_CELLS), (2, 150.0), (4, 400.0), (8, f32::INFINITY)]);
const BLOCK: (usize, Levels) = (128, &[(8, 700.0), (16, f32::INFINITY)]);
/// The very triangles that aircraft hit are drawn out to this many cells.
pub const FINEST_CELLS: f32 = 60.0;
/// Blocks take over at this many cells, on a map that has more than the second figure along a side.
const BLOCKS_FROM: (f32, usize) = (330.0, 512);
/// A skirt hides the crack between two levels. It hangs this many cells down, or as many as the step.
const SKIRT_CELLS: usize = 3;
/// No beach reaches this far over the water.
const DRY_M: f32 = 20.0;

/// A square of ground at every level of detail. Each is made when it is first drawn.
#[derive(Clone, Debug)]
pub struct Tile {
    pub bounds: AxisAlignedBoundingBox,
    /// It has no water and no beach, so a cheaper shader does.
    pub is_dry: bool,
    /// Of the block that it is, or is in, if the map has blocks.
    block: Option<AxisAlignedBoundingBox>,
    is_block: bool,
    columns: RangeInclusive<usize>,
    rows: RangeInclusive<usize>,
    /// Equal for tiles of the same shape in the same place.
    digest: u64,
    surfaces: Arc<[OnceLock<SurfaceResource>; TILE.1.len()]>,
}

pub fn distance_to(bounds: &AxisAlignedBoundingBox, eye: Vector3<f32>) -> f32 {
    (eye - eye.sup(&bounds.min).inf(&bounds.max)).norm()
}

fn squares(
    columns: &RangeInclusive<usize>,
    rows: &RangeInclusive<usize>,
    cells: usize,
) -> Vec<(RangeInclusive<usize>, RangeInclusive<usize>)> {
    let spans = |span: &RangeInclusive<usize>| {
        Vec::from_iter(every(cells, span).windows(2).map(|ends| ends[0]..=ends[1]))
    };
    spans(rows)
        .into_iter()
        .flat_map(|rows| spans(columns).into_iter().map(move |columns| (columns, rows.clone())))
        .collect()
}

impl Tile {
    /// Tiles for all of `ground` that reaches over `lowest_m`, with the meshes of the `old` ones where they still fit.
    pub fn cover(ground: &Ground, lowest_m: f32, old: &[Self]) -> Vec<Self> {
        let (has_blocks, mut tiles) = (ground.points.max() > BLOCKS_FROM.1 + 1, Vec::new());
        for (columns, rows) in squares(&(0..=ground.points.x - 1), &(0..=ground.points.y - 1), BLOCK.0) {
            let inside = squares(&columns, &rows, TILE.0);
            let block = has_blocks.then(|| Self::new(ground, lowest_m, columns, rows)).flatten();
            let bounds = block.as_ref().map(|block| block.bounds);
            let own =
                inside.into_iter().filter_map(|(columns, rows)| Self::new(ground, lowest_m, columns, rows));
            let all = own.chain(block.map(|block| Self { is_block: true, digest: !block.digest, ..block }));
            tiles.extend(all.map(|tile| Self { block: bounds, ..tile }));
        }
        let old = HashMap::<_, _>::from_iter(old.iter().map(|tile| (tile.digest, &tile.surfaces)));
        for tile in &mut tiles {
            old.get(&tile.digest).into_iter().for_each(|surfaces| tile.surfaces = Arc::clone(surfaces));
        }
        tiles
    }

    fn new(
        ground: &Ground,
        lowest_m: f32,
        columns: RangeInclusive<usize>,
        rows: RangeInclusive<usize>,
    ) -> Option<Self> {
        let (mut top_m, mut shore_m) = (f32::MIN, f32::MAX);
        for (column, row) in rows.clone().flat_map(|row| columns.clone().map(move |column| (column, row))) {
            (top_m, shore_m) =
                (top_m.max(ground.bed_m(column, row)), shore_m.min(ground.shore_m(column, row)));
        }
        let low_m = rows
            .clone()
            .flat_map(|row| columns.clone().map(move |column| ground.bed_m(column, row)))
            .fold(top_m, f32::min);
        let corner = |column: &usize, row: &usize, height_m: f32| {
            ground.place_of(*column, *row).cast() + Vector3::y() * height_m.max(0.0)
        };
        (top_m > lowest_m).then(|| Self {
            bounds: AxisAlignedBoundingBox::from_min_max(
                corner(columns.start(), rows.start(), low_m),
                corner(columns.end(), rows.end(), top_m),
            ),
            is_dry: shore_m > DRY_M,
            block: None,
            is_block: false,
            digest: digest(ground, &columns, &rows),
            surfaces: Arc::default(),
            columns,
            rows,
        })
    }

    /// Its mesh for an `eye` that counts as `remoteness` times as far off. With none, another tile stands in for it.
    pub fn surface_for(
        &self,
        eye: Vector3<f32>,
        remoteness: f32,
        ground: &Ground,
    ) -> Option<&SurfaceResource> {
        let cells_to = |bounds| distance_to(bounds, eye) * remoteness / ground.cell_m.max() as f32;
        let is_far = self.block.as_ref().is_some_and(|block| cells_to(block) > BLOCKS_FROM.0);
        let levels = (is_far == self.is_block).then_some(if is_far { BLOCK.1 } else { TILE.1 })?;
        let level = levels.iter().position(|(_, reach)| cells_to(&self.bounds) <= *reach).unwrap_or(0);
        Some(self.surfaces[level].get_or_init(|| {
            let [columns, rows] = [&self.columns, &self.rows].map(|span| every(levels[level].0, span));
            let (points, triangles) = mesh(ground, &columns, &rows);
            surface(points.into_iter().map(|position| SimpleVertex { position }).collect(), triangles)
        }))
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
        ground.place_of(column, row).cast() + Vector3::y() * ground.bed_m(column, row).max(0.0)
    };
    let skirt_m = SKIRT_CELLS.max(columns[1] - columns[0]) as f32 * ground.cell_m.max() as f32;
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
        let drop_m = if is_map_edge { f32::INFINITY } else { skirt_m };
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

    #[test]
    fn a_large_map_is_covered_once_from_anywhere_and_at_its_finest_under_the_eye() {
        let ground = Ground::new(Vector2::zeros(), Vector2::repeat(10.0), 641, vec![50.0; 641 * 641]);
        let tiles = Tile::cover(&ground, 0.0, &[]);
        for eye in
            [Vector3::new(15.0, 80.0, 15.0), Vector3::new(3000.0, 80.0, 5000.0), Vector3::repeat(9000.0)]
        {
            let drawn = Vec::from_iter(
                tiles.iter().filter_map(|tile| Some((tile, tile.surface_for(eye, 1.0, &ground)?))),
            );
            let area = drawn.iter().map(|(tile, _)| (tile.bounds.max - tile.bounds.min).xz().product());
            assert_eq!(area.sum::<f32>(), 6400.0 * 6400.0);
            let mut near = drawn.iter().filter(|(tile, _)| distance_to(&tile.bounds, eye) < 100.0);
            assert!(near.all(|(_, surface)| surface.data_ref().geometry_buffer.len() > 2 * 32 * 32));
        }
    }
}
