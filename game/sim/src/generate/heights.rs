use crate::world::Ground;
use fyrox::{
    core::algebra::{Vector2, Vector3},
    scene::{base::BaseBuilder, node::Node, terrain::TerrainBuilder},
};

/// Points along each side of the usual map, which makes 512 cells.
pub const POINTS: usize = 513;

/// A square map, centred on the origin.
#[derive(Clone, Debug, PartialEq)]
pub struct Heights {
    pub size_m: f32,
    /// Points along each side.
    pub points: usize,
    /// Above the sea, in rows from south to north that each run from east to west.
    pub metres: Vec<f32>,
}

impl Heights {
    /// A map from a function of place, whose x and z run from 0 to 1.
    pub fn from_fn(size_m: f32, points: usize, height_m: impl Fn(f64, f64) -> f64) -> Self {
        let share = |index: usize| index as f64 / (points - 1) as f64;
        let metres = (0..points * points)
            .map(|index| height_m(share(index % points), share(index / points)) as f32)
            .collect();
        Self { size_m, points, metres }
    }

    /// Those of a square `ground`, if it has any.
    pub fn of(ground: &Ground) -> Option<Self> {
        let points = Some(ground.points.x).filter(|points| *points > 1 && *points == ground.points.y)?;
        let metres = (0..points * points).map(|index| ground.bed_m(index % points, index / points)).collect();
        Some(Self { size_m: ground.size_m().x as f32, points, metres })
    }

    /// Its ground as a mission with Rivers has it.
    pub fn ground_with_rivers(&self) -> Ground {
        self.ground().with_rivers()
    }

    /// Whether it has no sea at its edge, so that land should lie beyond it too.
    pub fn is_inland(&self) -> bool {
        let last = self.points - 1;
        (0..=last)
            .flat_map(|along| {
                [along, last * self.points + along, along * self.points, along * self.points + last]
            })
            .all(|index| self.metres[index] > 0.0)
    }

    pub fn ground(&self) -> Ground {
        let size = Vector2::repeat(f64::from(self.size_m));
        Ground::new(size * -0.5, size / (self.points - 1) as f64, self.points, self.metres.clone())
    }

    /// A terrain that the editor's brushes can sculpt. It has no layers, because the game and the
    /// plugin draw the ground themselves.
    pub fn to_node(&self) -> Node {
        let last = (self.points - 1) as f32;
        let mut node = TerrainBuilder::new(BaseBuilder::new().with_name("Terrain"))
            .with_chunk_size(Vector2::repeat(self.size_m))
            .with_width_chunks(0..1)
            .with_length_chunks(0..1)
            // A height map has a margin of one point.
            .with_height_map_size(Vector2::repeat(self.points as u32 + 2))
            .with_block_size(Vector2::repeat(65))
            .build_node();
        node.set_position(Vector3::new(-0.5, 0.0, -0.5) * self.size_m);
        node.as_terrain_mut().for_each_height_map_pixel(|height, place| {
            let point = place.map(|metres| (metres / self.size_m * last).round().clamp(0.0, last) as usize);
            *height = self.metres[point.y * self.points + point.x];
        });
        node
    }
}
