//! The layers that a designer has painted on a terrain.

use crate::view::shading::material_look::MaterialLook;
use boresight_sim::world::Ground;
use fyrox::{
    core::{
        algebra::{Vector2, Vector3, Vector4},
        math::aabb::AxisAlignedBoundingBox,
    },
    resource::texture::{TexturePixelKind, TextureResource},
    scene::{graph::Graph, mesh::RenderPath, terrain::Terrain},
};

/// One layer on one chunk.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct PaintedChunk {
    pub look: MaterialLook,
    pub mask: TextureResource,
    /// How often the mask has been changed.
    strokes: u64,
    /// World x and z.
    corner: Vector2<f32>,
    size_m: Vector2<f32>,
}

/// A terrain's layers, lowest first. Two are equal until a brush or a material changes one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PaintedLayers(pub(super) Vec<PaintedChunk>);

impl PaintedLayers {
    /// Those of the terrain in `graph`. A first layer that is blank stands for the automatic colours.
    pub fn of(graph: &Graph) -> Self {
        let mut chunks = Vec::new();
        for terrain in graph
            .linear_iter()
            .filter(|node| node.is_globally_enabled())
            .filter_map(|node| node.cast::<Terrain>())
            .take(1)
        {
            let transform = terrain.global_transform();
            let size = terrain.chunk_size();
            let size_m = transform.transform_vector(&Vector3::new(size.x, 0.0, size.y)).xz();
            for (number, layer) in terrain.layers().iter().enumerate() {
                let look = layer
                    .material
                    .state()
                    .data_ref()
                    .and_then(|material| MaterialLook::of(material, RenderPath::Deferred));
                let Some(look) = look.filter(|look| number > 0 || !look.is_blank()) else { continue };
                chunks.extend(terrain.chunks_ref().iter().filter_map(|chunk| {
                    let mask = chunk.layer_masks.get(number)?;
                    let strokes = mask.state().data_ref()?.modifications_count();
                    let corner = transform.transform_point(&chunk.position().into()).coords.xz();
                    Some(PaintedChunk { look: look.clone(), mask: mask.clone(), strokes, corner, size_m })
                }));
            }
        }
        Self(chunks)
    }
}

impl PaintedChunk {
    /// Scales and then shifts world x and z into the chunk, from 0 to 1.
    pub fn transform(&self) -> Vector4<f32> {
        let scale = self.size_m.map(f32::recip);
        Vector4::new(scale.x, scale.y, -self.corner.x * scale.x, -self.corner.y * scale.y)
    }

    /// The strongest paint near each point of `ground`, from 0 to 255.
    pub fn strengths(&self, ground: &Ground) -> Vec<u8> {
        let (mask, mut strengths) = (self.mask.data_ref(), vec![0; ground.points.product()]);
        let size = mask
            .kind()
            .rectangle_size()
            .filter(|size| size.min() > 0 && mask.pixel_kind() == TexturePixelKind::R8);
        let Some(size) = size.map(|size| size.cast::<usize>()) else { return strengths };
        // For each axis, the points of the ground that each pixel touches.
        let [columns, rows] = [0, 1].map(|axis| {
            let point = |edge: usize| {
                let place =
                    f64::from(self.corner[axis] + self.size_m[axis] * edge as f32 / size[axis] as f32);
                (((place - ground.origin[axis]) / ground.cell_m[axis]).round() as usize)
                    .min(ground.points[axis] - 1)
            };
            Vec::from_iter((0..size[axis]).map(|pixel| point(pixel)..=point(pixel + 1)))
        });
        for (pixels, rows) in mask.data().chunks(size.x).zip(&rows) {
            for (pixel, columns) in pixels.iter().zip(&columns).filter(|(pixel, _)| **pixel > 0) {
                for point in rows
                    .clone()
                    .flat_map(|row| columns.clone().map(move |column| row * ground.points.x + column))
                {
                    strengths[point] = strengths[point].max(*pixel);
                }
            }
        }
        strengths
    }
}

/// Whether any paint of these `strengths` is within `bounds`, seen from above.
pub(super) fn is_painted(bounds: &AxisAlignedBoundingBox, strengths: &[u8], ground: &Ground) -> bool {
    let span = |axis: usize| {
        let point = |place: Vector3<f32>| {
            ((f64::from(place.xz()[axis]) - ground.origin[axis]) / ground.cell_m[axis]).round() as usize
        };
        point(bounds.min).saturating_sub(1)..(point(bounds.max) + 2).min(ground.points[axis])
    };
    span(1).any(|row| span(0).any(|column| strengths[row * ground.points.x + column] > 0))
}
