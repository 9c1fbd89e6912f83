//! Copies the heights out of the engine's terrain.

use super::Ground;
use fyrox::{core::algebra::Vector2, scene::terrain::Terrain};

const MOST_POINTS: usize = 4097;
const WIDEST_M: f64 = 2e6;

impl Ground {
    /// A copy of `terrain` as it stands in its scene, or why aircraft could not fly over it.
    pub(crate) fn from_terrain(terrain: &Terrain) -> Result<Self, &'static str> {
        let transform = terrain.global_transform().cast::<f64>();
        let linear = transform.fixed_view::<3, 3>(0, 0).into_owned();
        let scale = linear.diagonal();
        if !(scale.min() > 0.0 && linear.abs().sum() - scale.sum() < 1e-5) {
            return Err("a terrain can be moved and scaled, but not rotated or mirrored");
        }
        // Each chunk's height map has a margin of one point, and shares its edge with the next.
        let stored = terrain.height_map_size().cast::<usize>();
        let cells = stored.map(|points| points.saturating_sub(3));
        let (along_x, along_z) = (terrain.width_chunks(), terrain.length_chunks());
        let points = |cells: usize, chunks: usize| cells.saturating_mul(chunks).saturating_add(1);
        let (columns, rows) = (points(cells.x, along_x.len()), points(cells.y, along_z.len()));
        if columns.max(rows) > MOST_POINTS {
            return Err("a terrain has at most 4,097 points along a side");
        }
        let mut heights = vec![0.0; columns * rows];
        for chunk in terrain.chunks_ref() {
            let (grid, source) = (chunk.grid_position(), chunk.heightmap_owned());
            if !(along_x.contains(&grid.x)
                && along_z.contains(&grid.y)
                && cells.min() > 0
                && source.len() == stored.product())
            {
                return Err("the terrain is damaged: a chunk does not fit its size");
            }
            let first_x = (grid.x - along_x.start) as usize * cells.x;
            let first_z = (grid.y - along_z.start) as usize * cells.y;
            for (z, row) in source.chunks(stored.x).skip(1).take(cells.y + 1).enumerate() {
                for (x, height) in row.iter().skip(1).take(cells.x + 1).enumerate() {
                    heights[(first_z + z) * columns + first_x + x] =
                        (f64::from(*height) * scale.y + transform.m24) as f32;
                }
            }
        }
        let chunk_m = terrain.chunk_size().cast::<f64>().component_mul(&scale.xz());
        let first_chunk = Vector2::new(along_x.start, along_z.start).cast::<f64>();
        let origin = Vector2::new(transform.m14, transform.m34) + chunk_m.component_mul(&first_chunk);
        let cell_m = chunk_m.component_div(&cells.cast());
        let finite =
            origin.sum().is_finite() && cell_m.sum().is_finite() && heights.iter().all(|h| h.is_finite());
        match finite && cell_m.min() > 0.0 {
            true if chunk_m.x * along_x.len() as f64 > WIDEST_M
                || chunk_m.y * along_z.len() as f64 > WIDEST_M =>
            {
                Err("a terrain is at most 2,000 km across")
            }
            true => Ok(Self::new(origin, cell_m, columns, heights)),
            false => Err("the terrain's size, position or heights are not finite numbers"),
        }
    }
}
