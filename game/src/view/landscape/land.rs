//! The ground's tiles, with their materials and their painted layers.

use super::{
    SKY_ORDER,
    clouds::Cloud,
    layers::{PaintedLayers, is_painted},
    survey,
    tile::Tile,
    trees,
};
use crate::view::shading::{daylight::Daylight, lamps::Lamps, materials, shaders::GameShader};
use boresight_sim::world::Ground;
use fyrox::{
    core::{algebra::Vector3, math::aabb::AxisAlignedBoundingBox},
    material::MaterialResource,
    scene::mesh::surface::SurfaceResource,
};

/// The shaders' fine grain has faded out by this distance.
const FINE_GRAIN_M: f32 = 2000.0;
/// No tree grows through paint stronger than this, out of 255.
const BARE: u8 = 127;

#[derive(Clone, Debug)]
pub struct Land {
    tiles: Vec<Tile>,
    /// Of the near ground, the far ground and the trees.
    materials: [MaterialResource; 3],
    /// Lowest first, each with whether it is on each tile.
    layers: Vec<(MaterialResource, Vec<bool>)>,
}

impl Land {
    pub fn new(
        ground: &Ground,
        layers: &PaintedLayers,
        light: &Daylight,
        clouds: &[Cloud],
        old_tiles: &[Tile],
    ) -> Self {
        let (tiles, mut is_bare) = (Tile::cover(ground, old_tiles), vec![false; ground.points.product()]);
        let mut painted_tiles = Vec::new();
        for chunk in &layers.0 {
            let strengths = chunk.strengths(ground);
            is_bare.iter_mut().zip(&strengths).for_each(|(is_bare, strength)| *is_bare |= *strength > BARE);
            painted_tiles
                .push(tiles.iter().map(|tile| is_painted(&tile.bounds, &strengths, ground)).collect());
        }
        let materials = survey::materials(ground, light, clouds, |point| is_bare[point]);
        let layers = layers
            .0
            .iter()
            .map(|chunk| materials::layer(&chunk.look, &chunk.mask, chunk.transform(), &materials[0], light));
        Self { layers: layers.zip(painted_tiles).collect(), tiles, materials }
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn materials(&self) -> impl Iterator<Item = &MaterialResource> {
        self.materials.iter().chain(self.layers.iter().map(|(material, _)| material))
    }

    /// Gives `draw` each surface in sight, with its material and its turn. It is as coarse as if it were `remoteness` times as far.
    pub fn draw(
        &self,
        eye: Vector3<f32>,
        remoteness: f32,
        in_sight: &impl Fn(&AxisAlignedBoundingBox) -> bool,
        lamps: &Lamps,
        draw: &mut impl FnMut(&SurfaceResource, &MaterialResource, u64),
    ) {
        let [near, far, _] = &self.materials;
        for (number, tile) in self.tiles.iter().enumerate().filter(|(_, tile)| in_sight(&tile.bounds)) {
            let distance = tile.distance_m(eye);
            let surface = tile.surface_at(distance * remoteness);
            let (material, shader) =
                if distance < FINE_GRAIN_M { (near, GameShader::Near) } else { (far, GameShader::Far) };
            draw(
                surface,
                &lamps.shine_on(material, shader.plain(), &tile.bounds),
                (distance as u64).min(SKY_ORDER - 1),
            );
            for (turn, (material, _)) in
                (SKY_ORDER + 1..).zip(&self.layers).filter(|(_, (_, tiles))| tiles[number])
            {
                draw(surface, &lamps.shine_on(material, GameShader::Layer.plain(), &tile.bounds), turn);
            }
        }
    }

    /// The material of the trees that can be seen from `eye`.
    pub fn trees_around(&self, eye: Vector3<f32>, lamps: &Lamps) -> MaterialResource {
        let reach_m = trees::SEEN_WITHIN_M as f32;
        let bounds = AxisAlignedBoundingBox::from_min_max(eye.add_scalar(-reach_m), eye.add_scalar(reach_m));
        lamps.shine_on(&self.materials[2], GameShader::Trees.plain(), &bounds)
    }
}
