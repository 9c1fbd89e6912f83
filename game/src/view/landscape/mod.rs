//! Draws a [`Ground`] with the sea and sky around it.
//!
//! The engine's terrain draws at half its height map's resolution, and with cracks. This draws the
//! very triangles that aircraft hit, so a `Terrain` node only holds the heights.

mod survey;
mod tile;

use super::materials;
use crate::world::Ground;
use fyrox::{
    core::{
        algebra::Matrix4, math::aabb::AxisAlignedBoundingBox, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    material::MaterialResource,
    renderer::bundle::{RenderContext, SurfaceInstanceData},
    scene::{
        base::{Base, BaseBuilder},
        mesh::{
            RenderPath,
            surface::{SurfaceData, SurfaceResource},
        },
        node::{Node, NodeTrait, RdcControlFlow},
    },
};
use std::ops::{Deref, DerefMut};
use tile::Tile;

/// After the ground, so that hidden sky is never shaded, and before all that the engine sorts itself.
const SKY_ORDER: u64 = u32::MAX as u64;

/// A node that draws land, sea and sky, and must never be saved. It shares what has not changed
/// with the `previous` one.
pub fn landscape(ground: &Ground, previous: Option<&Node>) -> Node {
    let old_tiles =
        previous.and_then(|node| node.cast::<Landscape>()?.land.as_ref()).map_or(&[][..], |(tiles, _)| tiles);
    let sky_box = SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::identity()));
    Node::new(Landscape {
        base: BaseBuilder::new().with_name("Landscape").build_base(),
        land: (ground.points.min() > 1).then(|| (Tile::cover(ground, old_tiles), survey::material(ground))),
        sky: Some((sky_box, materials::sky())),
    })
}

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0b7f4e63-52d9-4a1c-8e35-c9a1d06f7b84")]
#[reflect(derived_type = "Node")]
struct Landscape {
    base: Base,
    #[visit(skip)]
    #[reflect(hidden)]
    land: Option<(Vec<Tile>, MaterialResource)>,
    #[visit(skip)]
    #[reflect(hidden)]
    sky: Option<(SurfaceResource, MaterialResource)>,
}

impl NodeTrait for Landscape {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        let (eye, frustum) = (context.observer_position.translation, context.frustum);
        let mut draw = |surface, material, order| {
            let instance = SurfaceInstanceData { node_handle: self.handle(), ..Default::default() };
            context.storage.push(surface, material, RenderPath::Forward, order, instance);
        };
        if let Some((tiles, material)) = &self.land {
            for tile in tiles
                .iter()
                .filter(|tile| frustum.is_none_or(|frustum| frustum.is_intersects_aabb(&tile.bounds)))
            {
                let distance = tile.distance_m(eye);
                draw(tile.surface_at(distance), material, (distance as u64).min(SKY_ORDER - 1));
            }
        }
        if let Some((surface, material)) = &self.sky {
            draw(surface, material, SKY_ORDER);
        }
        RdcControlFlow::Continue
    }
}

impl Deref for Landscape {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for Landscape {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}
