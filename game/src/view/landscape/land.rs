//! The ground's tiles, with their materials and their painted layers.

use super::{
    drawing::{LandscapeDrawing, SKY_ORDER},
    layers::{PaintedLayers, is_painted},
    survey,
    tile::{Tile, distance_to},
    trees::Plants,
};
use crate::view::shading::{
    daylight::Daylight,
    materials::{self, GroundMaps},
    shaders::{GameShader, ShaderVariant},
};
use boresight_sim::world::Ground;
use fyrox::{material::MaterialResource, resource::texture::TextureResource};

/// The shaders' fine grain has faded out by this distance.
const FINE_GRAIN_M: f32 = 2000.0;
/// Water deeper than this looks the same as the open sea, which the sky draws.
const DEEP_M: f32 = -70.0;
/// No tree grows through paint stronger than this, out of 255.
const BARE: u8 = 127;
/// On Low, ground further than this has the cheapest shader.
const DISTANT_M: f32 = 4500.0;
const SHADERS: [GameShader; 3] = [GameShader::Near, GameShader::Far, GameShader::Distant];

#[derive(Clone, Debug)]
pub struct Land {
    ground: Ground,
    tiles: Vec<Tile>,
    pub maps: GroundMaps,
    /// For each of `SHADERS`, with water and dry.
    materials: [[(MaterialResource, ShaderVariant); 2]; SHADERS.len()],
    /// Lowest first, each with whether it is on each tile.
    layers: Vec<(MaterialResource, Vec<bool>)>,
    pub plants: Plants,
}

impl Land {
    pub fn new(
        ground: &Ground,
        layers: &PaintedLayers,
        light: &Daylight,
        cloud_shade: &TextureResource,
        old_tiles: &[Tile],
        has_hills: bool,
    ) -> Self {
        // Among hills, the sky may paint land where there is water.
        let lowest_m = if has_hills { f32::MIN } else { DEEP_M };
        let (tiles, mut is_bare) =
            (Tile::cover(ground, lowest_m, old_tiles), vec![false; ground.points.product()]);
        let mut painted_tiles = Vec::new();
        for chunk in &layers.0 {
            let strengths = chunk.strengths(ground);
            is_bare.iter_mut().zip(&strengths).for_each(|(is_bare, strength)| *is_bare |= *strength > BARE);
            painted_tiles
                .push(tiles.iter().map(|tile| is_painted(&tile.bounds, &strengths, ground)).collect());
        }
        let maps = survey::maps(ground, light, cloud_shade, is_bare);
        let layers = layers
            .0
            .iter()
            .map(|chunk| materials::layer(&chunk.look, &chunk.mask, chunk.transform(), &maps, light));
        Self {
            layers: layers.zip(painted_tiles).collect(),
            materials: SHADERS.map(|shader| {
                [false, true]
                    .map(|is_dry| ShaderVariant { is_dry, ..shader.plain() })
                    .map(|variant| (maps.material(variant, light), variant))
            }),
            plants: Plants::new(&maps, light),
            ground: ground.clone(),
            tiles,
            maps,
        }
    }

    /// The same without what lies under another `map`.
    pub fn around(mut self, map: &Ground) -> Self {
        let outside = |tile: &Tile| {
            (tile.bounds.center().xz().cast() - map.origin - map.size_m() * 0.5).abs() - map.size_m() * 0.5
        };
        self.tiles.retain(|tile| outside(tile).max() > 0.0);
        self
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn materials(&self) -> impl Iterator<Item = &MaterialResource> {
        self.materials
            .iter()
            .flatten()
            .map(|(material, _)| material)
            .chain(&self.plants.materials)
            .chain(self.layers.iter().map(|(material, _)| material))
    }

    /// Draws it as coarse as if it were `remoteness` times as far.
    pub fn draw(&self, remoteness: f32, drawing: &mut LandscapeDrawing) {
        for (number, tile) in self.tiles.iter().enumerate() {
            let seen = drawing
                .can_see(&tile.bounds)
                .then(|| tile.surface_for(drawing.eye, remoteness, &self.ground));
            let Some(surface) = seen.flatten() else { continue };
            let distance = distance_to(&tile.bounds, drawing.eye);
            let choice = usize::from(distance * drawing.remoteness > FINE_GRAIN_M)
                + usize::from(drawing.is_low() && distance > DISTANT_M);
            let (material, variant) = &self.materials[choice][usize::from(tile.is_dry)];
            let order = (distance as u64).min(SKY_ORDER - 1);
            drawing.draw_lit(surface, (material, *variant), &tile.bounds, order);
            for (order, (material, _)) in
                (SKY_ORDER + 1..).zip(&self.layers).filter(|(_, (_, tiles))| tiles[number])
            {
                drawing.draw_lit(surface, (material, GameShader::Layer.plain()), &tile.bounds, order);
            }
        }
    }
}
