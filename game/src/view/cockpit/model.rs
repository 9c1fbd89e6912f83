//! A cockpit's prefab, taken apart into meshes and named parts, in the seat's axes.

use crate::view::{
    foreground::NearMesh,
    shading::material_look::{MaterialLook, has_vertex_colors},
};
use boresight_sim::scene::CockpitPart;
use fyrox::{
    core::{
        algebra::{Isometry3, Matrix4, Point3, UnitQuaternion, Vector3},
        color::Color,
        math::aabb::AxisAlignedBoundingBox,
        pool::Handle,
    },
    scene::{
        graph::Graph,
        mesh::{
            Mesh,
            buffer::{VertexAttributeUsage, VertexReadTrait},
        },
        node::Node,
    },
};

const GLASS: Color = Color::from_rgba(40, 110, 80, 26);
/// A face is drawn this far in front of its part, so that the two do not fight for depth.
const PROUD_M: f32 = 0.0015;
/// A hand takes a lever this share of the way from its middle to its end.
const HANDLE: f32 = 0.7;

pub(super) struct PlacedPart {
    pub kind: CockpitPart,
    /// Its node at rest, without its scale.
    pub frame: Isometry3<f32>,
    /// In the axes of `frame`.
    pub bounds: AxisAlignedBoundingBox,
    /// The earlier part that it moves with.
    pub parent: Option<usize>,
}

#[derive(Default)]
pub struct Cockpit {
    pub(super) parts: Vec<PlacedPart>,
    /// Each at rest, with the part that it belongs to.
    pub(super) meshes: Vec<(NearMesh, Option<usize>)>,
}

impl PlacedPart {
    /// Where a hand takes it, in its own axes.
    pub fn handle(&self) -> Point3<f32> {
        let middle = self.bounds.center();
        let outward = middle.try_normalize(1e-4).unwrap_or_default();
        (middle + outward * (HANDLE * outward.abs().dot(&self.bounds.half_extents()))).into()
    }

    /// Takes a unit square onto its side that faces the pilot, in its own axes.
    pub fn face(&self) -> Matrix4<f32> {
        let size = 2.0 * self.bounds.half_extents();
        Matrix4::new_translation(&self.bounds.center().xy().push(self.bounds.min.z - PROUD_M))
            * Matrix4::new_nonuniform_scaling(&size.xy().push(1.0))
    }
}

/// The place and turn of `transform`, which may be scaled or mirrored.
fn frame_of(transform: &Matrix4<f32>) -> Isometry3<f32> {
    let [up, ahead] = [1, 2].map(|axis| transform.column(axis).xyz());
    let is_flattened = up.cross(&ahead).norm() < 1e-12;
    let turn =
        if is_flattened { UnitQuaternion::identity() } else { UnitQuaternion::face_towards(&ahead, &up) };
    Isometry3::from_parts(transform.column(3).xyz().into(), turn)
}

impl Cockpit {
    pub fn of(graph: &Graph) -> Self {
        let mut cockpit = Self::default();
        cockpit.add(graph, graph.get_root(), Matrix4::identity(), None);
        cockpit
    }

    pub fn has(&self, kind: CockpitPart) -> bool {
        self.parts.iter().any(|part| part.kind == kind)
    }

    fn add(&mut self, graph: &Graph, handle: Handle<Node>, parent: Matrix4<f32>, carrier: Option<usize>) {
        let node = &graph[handle];
        if !node.visibility() || !node.is_enabled() {
            return;
        }
        let transform = parent * node.local_transform().matrix();
        let own = CockpitPart::named(node.name()).ok().flatten().map(|kind| {
            self.parts.push(PlacedPart {
                kind,
                frame: frame_of(&transform),
                bounds: Default::default(),
                parent: carrier,
            });
            self.parts.len() - 1
        });
        if let Some(mesh) = node.cast::<Mesh>() {
            self.add_mesh(mesh, transform, own.or(carrier));
        }
        node.children().iter().for_each(|child| self.add(graph, *child, transform, own.or(carrier)));
        if let Some(index) = own.filter(|index| !self.parts[*index].bounds.is_valid()) {
            self.size_by_scale(index, &transform);
        }
    }

    fn add_mesh(&mut self, mesh: &Mesh, transform: Matrix4<f32>, carrier: Option<usize>) {
        let is_glass = carrier.is_some_and(|index| self.parts[index].kind == CockpitPart::Hud);
        for surface in mesh.surfaces() {
            let data = surface.data_ref().data_ref();
            let look = surface
                .material()
                .state()
                .data_ref()
                .and_then(|material| MaterialLook::of(material, mesh.render_path()));
            let mut look = match look {
                Some(look) if look.is_blended || !is_glass => look,
                _ => MaterialLook::painted(if is_glass { GLASS } else { Color::GRAY }),
            };
            look.has_vertex_colors = has_vertex_colors(data.vertex_buffer.layout_descriptor());
            if let Some(part) = carrier.map(|index| &mut self.parts[index]) {
                let into_part = part.frame.inverse().to_homogeneous() * transform;
                let corners = data
                    .vertex_buffer
                    .iter()
                    .filter_map(|vertex| vertex.read_3_f32(VertexAttributeUsage::Position).ok());
                corners.for_each(|corner| {
                    part.bounds.add_point(into_part.transform_point(&corner.into()).coords)
                });
            }
            self.meshes.push((NearMesh { surface: surface.data(), transform, look, is_glass }, carrier));
        }
    }

    /// A part with no mesh is as wide and as high as its node's scale.
    fn size_by_scale(&mut self, index: usize, transform: &Matrix4<f32>) {
        let (part, size) = (
            &mut self.parts[index],
            Vector3::new(transform.column(0).norm(), transform.column(1).norm(), PROUD_M),
        );
        part.bounds = AxisAlignedBoundingBox::from_min_max(-0.5 * size, 0.5 * size);
        if part.kind == CockpitPart::Hud {
            let pane = NearMesh::block(part.frame.to_homogeneous(), size, GLASS);
            self.meshes.push((NearMesh { is_glass: true, ..pane }, Some(index)));
        }
    }
}
