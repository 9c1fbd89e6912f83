//! One mesh whose buffers are rewritten every frame. The engine's sprites and particle systems
//! leak memory.

use crate::view::{
    camera::Viewpoint,
    shading::{daylight::Daylight, materials},
};
use boresight_sim::world::geometry::{FORWARD, UP, Vec3, across, unit_or};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3, Vector4},
        math::TriangleDefinition,
        pool::Handle,
    },
    material::MaterialResource,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            Mesh, MeshBuilder, RenderPath,
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
            vertex::StaticVertex,
        },
    },
};

/// No sprite looks smaller than this, in radians, or it would flicker between pixels.
const SMALLEST_ANGLE: f64 = 0.0016;

/// A soft disc that faces the camera.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub position: Vec3,
    /// It is drawn out to this far on either side.
    pub stretch: Vec3,
    pub radius_m: f64,
    /// Red, green, blue and opacity, from 0 to 1.
    pub color: Vector4<f32>,
    /// From 0 for smoke to 1 for light.
    pub glow: f32,
    /// From 1, for an edge that fades from the middle, upward.
    pub hardness: f32,
    /// The normal of a surface that it lies on, instead of facing the camera.
    pub lying_on: Option<Vec3>,
}

impl Sprite {
    /// The same sprite with a `share` of its opacity, up to all of it.
    pub fn faded(mut self, share: f64) -> Self {
        self.color.w *= share.min(1.0) as f32;
        self
    }
}

pub struct SpriteMesh {
    node: Handle<Mesh>,
    surface: SurfaceResource,
    material: MaterialResource,
}

impl SpriteMesh {
    pub fn new(light: &Daylight, graph: &mut Graph) -> Self {
        let vertices =
            VertexBuffer::new::<StaticVertex>(0, Vec::new()).expect("a built-in vertex layout is valid");
        let surface = SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::default()));
        let material = materials::sprites(light);
        // Its bounds go stale as its buffers change.
        let node = MeshBuilder::new(BaseBuilder::new().with_frustum_culling(false))
            .with_surfaces(vec![SurfaceBuilder::new(surface.clone()).with_material(material.clone()).build()])
            .with_render_path(RenderPath::Forward)
            .build(graph);
        Self { node, surface, material }
    }

    pub fn relight(&self, light: &Daylight) {
        light.apply(&mut self.material.data_ref());
    }

    pub fn draw(&self, mut sprites: Vec<Sprite>, view: Viewpoint, graph: &mut Graph) {
        let look = view.orientation * FORWARD;
        let depth = |sprite: &Sprite| (sprite.position - view.position).dot(&look);
        sprites.retain(|sprite| depth(sprite) > 0.0);
        sprites.sort_unstable_by(|a, b| depth(b).total_cmp(&depth(a)));
        let vertices: Vec<_> = sprites.iter().filter_map(|sprite| corners(sprite, view)).flatten().collect();
        let quads = (0..vertices.len() as u32).step_by(4);
        let triangles = quads.flat_map(|first| {
            [[0, 1, 2], [2, 3, 0]].map(|corners| TriangleDefinition(corners.map(|corner| first + corner)))
        });

        let mut surface = self.surface.data_ref();
        surface.geometry_buffer.set_triangles(triangles.collect());
        let mut buffer = surface.vertex_buffer.modify();
        buffer.clear();
        buffer.push_vertices(&vertices).expect("the buffer was made for this vertex");
        // The engine draws from far to near by a node's position, and this must come last.
        graph[self.node].set_position((view.position - look * 1000.0).cast());
        graph[self.node].set_visibility(!vertices.is_empty());
    }
}

fn corners(sprite: &Sprite, view: Viewpoint) -> Option<[StaticVertex; 4]> {
    let distance = (sprite.position - view.position).norm();
    let ray = (sprite.position - view.position) / distance;
    let radius = sprite.radius_m.max(distance * SMALLEST_ANGLE);
    // Fading what is about to fill the screen hides its flatness, and saves the time to draw it.
    let nearness = (distance / radius / 2.0 - 0.6).min(1.0);
    let thinning = (sprite.radius_m / radius).max(0.25 + 0.75 * f64::from(sprite.glow));
    let opacity = sprite.color.w * (nearness * thinning) as f32;
    if opacity < 0.004 {
        return None;
    }
    let ray = sprite.lying_on.unwrap_or(ray);
    let along = unit_or(across(sprite.stretch, ray), unit_or(across(view.orientation * UP, ray), UP));
    let (length, width) = (sprite.stretch + along * radius, along.cross(&ray) * radius);
    Some([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(u, v)| StaticVertex {
        position: (sprite.position + length * u + width * v).cast(),
        tex_coord: Vector2::new(u, v).cast(),
        normal: Vector3::new(sprite.glow, sprite.hardness, 0.0),
        tangent: sprite.color.xyz().push(opacity),
    }))
}
