//! One frame's drawing of the landscape, and the order of its parts.

use crate::view::shading::{lamps::Lamps, shaders::ShaderVariant};
use fyrox::{
    core::{
        algebra::{Matrix4, Vector3},
        math::aabb::AxisAlignedBoundingBox,
        pool::Handle,
    },
    material::MaterialResource,
    renderer::bundle::{RenderContext, SurfaceInstanceData},
    scene::{
        mesh::{RenderPath, surface::SurfaceResource},
        node::Node,
    },
};

/// After the ground, so that hidden sky is never shaded, and before all that the engine sorts itself.
pub const SKY_ORDER: u64 = u32::MAX as u64;
/// After the painted layers. Paving is drawn nearer than it is, so what stands on it comes later.
pub const PAVING_ORDER: u64 = 2 * SKY_ORDER;

pub struct LandscapeDrawing<'a, 'b> {
    pub eye: Vector3<f32>,
    /// Everything is as coarse as if it were this many times as far.
    pub remoteness: f32,
    lamps: Lamps,
    node: Handle<Node>,
    context: &'a mut RenderContext<'b>,
}

impl<'a, 'b> LandscapeDrawing<'a, 'b> {
    pub fn new(node: Handle<Node>, remoteness: f32, context: &'a mut RenderContext<'b>) -> Self {
        Self {
            eye: context.observer_position.translation,
            lamps: Lamps::in_view(context),
            remoteness,
            node,
            context,
        }
    }

    /// Whether the quality is Low.
    pub fn is_low(&self) -> bool {
        self.remoteness > 1.0
    }

    pub fn can_see(&self, bounds: &AxisAlignedBoundingBox) -> bool {
        self.context.frustum.is_none_or(|frustum| frustum.is_intersects_aabb(bounds))
    }

    pub fn draw(&mut self, surface: &SurfaceResource, material: &MaterialResource, order: u64) {
        self.draw_moved(surface, material, order, Matrix4::identity());
    }

    pub fn draw_moved(
        &mut self,
        surface: &SurfaceResource,
        material: &MaterialResource,
        order: u64,
        world_transform: Matrix4<f32>,
    ) {
        let instance = SurfaceInstanceData { node_handle: self.node, world_transform, ..Default::default() };
        self.context.storage.push(surface, material, RenderPath::Forward, order, instance);
    }

    /// Draws something within `bounds` under the scene's lamps. Its material's shader is `variant`.
    pub fn draw_lit(
        &mut self,
        surface: &SurfaceResource,
        (material, variant): (&MaterialResource, ShaderVariant),
        bounds: &AxisAlignedBoundingBox,
        order: u64,
    ) {
        self.draw(surface, &self.lamps.shine_on(material, variant, bounds), order);
    }
}
