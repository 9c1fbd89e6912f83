//! Stands between a node and the engine's renderer, and gives what the node draws the game's materials.

use crate::view::{
    palette::team_color,
    shading::{
        daylight::Daylight,
        lamps::Lamps,
        material_look::{MaterialLook, has_vertex_colors},
        shaders::ShaderVariant,
    },
};
use boresight_sim::world::Team;
use fyrox::{
    core::{math::aabb::AxisAlignedBoundingBox, pool::Handle},
    fxhash::{FxHashMap, hash64},
    material::MaterialResource,
    renderer::{
        bundle::{RenderDataBundleStorageTrait, SurfaceInstanceData},
        cache::DynamicSurfaceCache,
    },
    scene::{
        mesh::{
            RenderPath,
            buffer::{
                BytesStorage, TriangleBuffer, TriangleBufferRefMut, VertexAttributeDescriptor, VertexBuffer,
                VertexBufferRefMut,
            },
            surface::{SurfaceData, SurfaceResource},
        },
        node::Node,
    },
};

/// The start of the tag of an aircraft's or a unit's model. Its side's name follows.
pub const SIDE_TAG: &str = "side ";

/// After the ground and the sky. What blends comes next, from far to near, and then all that the engine sorts itself.
const SOLID_ORDER: u64 = 1 << 33;
const BLENDED_ORDER: u64 = 1 << 48;
/// A mesh with blend shapes has a new material in every frame.
const MOST_MATERIALS: usize = 10_000;

/// A vehicle's thin parts are seen from both sides, and those with `team` in their names have its side's colour.
pub fn look_on_vehicle(mut look: MaterialLook, part: &str, side: Team) -> MaterialLook {
    look.is_two_sided = true;
    if part.contains("team") {
        look.color = team_color(side).as_frgb().push(look.color.w);
    }
    look
}

/// All that decides how a scene's material is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct MaterialUse {
    material: u64,
    is_forward: bool,
    has_vertex_colors: bool,
    /// That turns its triangles' fronts into backs.
    is_mirrored: bool,
    is_round_the_eye: bool,
    /// On a vehicle, its side, and whether it is a part with the side's colour.
    side: Option<(u8, bool)>,
}

/// The game's material, unless the shader is the designer's own.
type GameMaterial = Option<(MaterialResource, ShaderVariant)>;

/// What lasts from frame to frame.
#[derive(Clone, Debug, Default)]
pub struct DrawingStore {
    /// Each with the scene's material, which keeps its key from being used again.
    materials: FxHashMap<MaterialUse, (MaterialResource, GameMaterial)>,
    /// For triangles that are made afresh in each frame, by their layout, with how many are in use.
    /// The engine makes a surface for every depth that it has ever seen one at, and frees none.
    surfaces: FxHashMap<u64, (Vec<SurfaceResource>, usize)>,
}

impl DrawingStore {
    pub fn begin_frame(&mut self) {
        self.surfaces.values_mut().for_each(|(_, used)| *used = 0);
        if self.materials.len() > MOST_MATERIALS {
            self.forget_materials();
        }
    }

    pub fn forget_materials(&mut self) {
        self.materials.clear();
    }

    fn spare_surface(&mut self, layout: &[VertexAttributeDescriptor]) -> Option<SurfaceResource> {
        let (surfaces, used) = self.surfaces.entry(hash64(layout)).or_default();
        if *used == surfaces.len() {
            let vertices = VertexBuffer::new_with_layout(layout, 0, BytesStorage::default()).ok()?;
            surfaces
                .push(SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::default())));
        }
        *used += 1;
        Some(surfaces[*used - 1].clone())
    }
}

/// Takes what one node draws.
pub struct NodeDrawing<'a> {
    pub node: &'a Node,
    pub side: Option<Team>,
    /// It is part of the aircraft that the camera is in, whose inside would hide all else.
    pub is_round_the_eye: bool,
    pub bounds: AxisAlignedBoundingBox,
    pub distance_m: f32,
    pub light: &'a Daylight,
    pub lamps: &'a Lamps,
    pub has_normal_maps: bool,
    pub store: &'a mut DrawingStore,
    pub engine: &'a mut dyn RenderDataBundleStorageTrait,
}

impl NodeDrawing<'_> {
    /// `None` while `material` has yet to load.
    fn replacement(
        &mut self,
        material: &MaterialResource,
        path: RenderPath,
        usage: MaterialUse,
    ) -> Option<GameMaterial> {
        if let Some((_, known)) = self.store.materials.get(&usage) {
            return Some(known.clone());
        }
        let made = MaterialLook::of(material.state().data_ref()?, path).map(|look| {
            let mut look =
                self.side.into_iter().fold(look, |look, side| look_on_vehicle(look, self.node.name(), side));
            look.has_vertex_colors = usage.has_vertex_colors;
            look.is_two_sided = usage.is_mirrored || (look.is_two_sided && !usage.is_round_the_eye);
            look.normal_map.take_if(|_| !self.has_normal_maps);
            (MaterialResource::new_embedded(look.material(look.variant(), self.light)), look.variant())
        });
        self.store.materials.insert(usage, (material.clone(), made.clone()));
        Some(made)
    }
}

impl RenderDataBundleStorageTrait for NodeDrawing<'_> {
    fn push_triangles(
        &mut self,
        _: &mut DynamicSurfaceCache,
        layout: &[VertexAttributeDescriptor],
        material: &MaterialResource,
        path: RenderPath,
        order: u64,
        node_handle: Handle<Node>,
        fill: &mut dyn FnMut(VertexBufferRefMut, TriangleBufferRefMut),
    ) {
        let Some(surface) = self.store.spare_surface(layout) else { return };
        {
            let data = &mut *surface.data_ref();
            data.vertex_buffer.modify().clear();
            data.geometry_buffer.modify().clear();
            fill(data.vertex_buffer.modify(), data.geometry_buffer.modify());
        }
        self.push(&surface, material, path, order, SurfaceInstanceData { node_handle, ..Default::default() });
    }

    fn push(
        &mut self,
        surface: &SurfaceResource,
        material: &MaterialResource,
        path: RenderPath,
        order: u64,
        mut instance: SurfaceInstanceData,
    ) {
        let usage = MaterialUse {
            material: material.key(),
            is_forward: path == RenderPath::Forward,
            has_vertex_colors: has_vertex_colors(surface.data_ref().vertex_buffer.layout_descriptor()),
            is_mirrored: instance.world_transform.fixed_view::<3, 3>(0, 0).determinant() < 0.0,
            is_round_the_eye: self.is_round_the_eye,
            side: self.side.map(|side| (side as u8, self.node.name().contains("team"))),
        };
        match self.replacement(material, path, usage) {
            None => {}
            Some(None) => self.engine.push(surface, material, path, order, instance),
            Some(Some((material, variant))) => {
                // At rest, every bone puts a skinned mesh in the same place.
                instance.world_transform =
                    instance.bone_matrices.drain(..).next().unwrap_or(instance.world_transform);
                let mut material = self.lamps.shine_on(&material, variant, &self.bounds);
                let mut order = SOLID_ORDER;
                if variant.shader.blends() {
                    // The engine would draw all that share a material at the first one's turn.
                    let own = material.data_ref().clone();
                    (material, order) = (
                        MaterialResource::new_embedded(own),
                        BLENDED_ORDER - (1000.0 * self.distance_m.min(1e7)) as u64,
                    );
                }
                self.engine.push(surface, &material, RenderPath::Forward, order, instance);
            }
        }
    }
}
