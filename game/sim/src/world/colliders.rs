//! Turns a scene's colliders into obstacles. Unlike the engine's physics, this honours a node's scale.

use super::{
    Obstacle,
    geometry::{Vec3, on_heading},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape, GeometrySource},
        graph::Graph,
        mesh::{
            Mesh,
            buffer::{VertexAttributeUsage, VertexReadTrait},
        },
        node::Node,
        rigidbody::{RigidBody, RigidBodyType},
    },
};

/// Round shapes get this many sides.
const SIDES: u8 = 16;

fn colliders(graph: &Graph) -> impl Iterator<Item = &Collider> {
    graph
        .linear_iter()
        .filter(|node| node.is_globally_enabled())
        .filter_map(|node| node.cast::<Collider>())
        .filter(|collider| !collider.is_sensor())
}

/// The obstacle of every enabled collider that is not a sensor, and has no flaw.
pub fn obstacles_in(graph: &Graph) -> Vec<Obstacle> {
    colliders(graph)
        .filter(|collider| flaw_of(collider, graph).is_none())
        .filter_map(|collider| obstacle_of(collider, graph))
        .collect()
}

/// The colliders that make no obstacle, and why.
pub fn loose_colliders(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &'static str)> {
    let is_flat = |collider: &Collider| {
        // The editor asks every frame, and a mesh takes too long for that.
        !matches!(collider.shape(), ColliderShape::Trimesh(_) | ColliderShape::Polyhedron(_))
            && obstacle_of(collider, graph).is_none()
    };
    colliders(graph).filter_map(move |collider| {
        let flat = || is_flat(collider).then_some("this collider stops nothing: it has no thickness");
        Some((collider.handle(), flaw_of(collider, graph).or_else(flat)?))
    })
}

/// Empties every collider. The engine would spend seconds cutting them up for physics that nothing uses.
pub fn empty_colliders(graph: &mut Graph) {
    for collider in graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Collider>()) {
        collider.set_shape(ColliderShape::ball(0.0));
    }
}

fn flaw_of(collider: &Collider, graph: &Graph) -> Option<&'static str> {
    let body = graph.try_get_node(collider.parent()).ok().and_then(|parent| parent.cast::<RigidBody>());
    let is_mesh = |source: &GeometrySource| graph.try_get_node(source.0).is_ok_and(|node| node.is_mesh());
    const MESHLESS: &str = "this collider stops nothing: its shape names no mesh";
    match collider.shape() {
        _ if body.is_none_or(|body| body.body_type() != RigidBodyType::Static) => {
            Some("this collider stops nothing: make it the child of a rigid body whose type is Static")
        }
        ColliderShape::Heightfield(_) => Some("this collider is not needed: a terrain is solid by itself"),
        ColliderShape::Polyhedron(shape) if !is_mesh(&shape.geometry_source) => Some(MESHLESS),
        ColliderShape::Trimesh(shape) if !shape.sources.iter().any(is_mesh) => Some(MESHLESS),
        _ => None,
    }
}

fn placed(node: &Node, point: Vec3) -> Vec3 {
    node.global_transform().cast::<f64>().transform_point(&point.into()).coords
}

fn ring(radius: f32, height: f32) -> impl Iterator<Item = Vec3> {
    (0..SIDES).map(move |side| {
        on_heading(360.0 * f64::from(side) / f64::from(SIDES)) * f64::from(radius)
            + Vec3::y() * f64::from(height)
    })
}

fn ball(centre: Vec3, radius: f32) -> impl Iterator<Item = Vec3> {
    let rings = (-3..=3i8).flat_map(move |level| {
        let (sin, cos) = libm::sincosf(f32::from(level) * 22.5f32.to_radians());
        ring(radius * cos, radius * sin)
    });
    rings
        .chain([1.0, -1.0].map(|side| Vec3::y() * (side * f64::from(radius))))
        .map(move |point| point + centre)
}

fn obstacle_of(collider: &Collider, graph: &Graph) -> Option<Obstacle> {
    let own = |points: Vec<Vec3>| {
        Vec::from_iter(points.into_iter().map(|point| placed(&graph[collider.handle()], point)))
    };
    let (points, triangles) = match collider.shape() {
        ColliderShape::Ball(shape) => (own(ball(Vec3::zeros(), shape.radius).collect()), None),
        ColliderShape::Capsule(shape) => (
            own([shape.begin, shape.end]
                .into_iter()
                .flat_map(|end| ball(end.cast(), shape.radius))
                .collect()),
            None,
        ),
        ColliderShape::Cylinder(shape) => (
            own(ring(shape.radius, -shape.half_height)
                .chain(ring(shape.radius, shape.half_height))
                .collect()),
            None,
        ),
        ColliderShape::Cone(shape) => (
            own(ring(shape.radius, -shape.half_height).chain(ring(0.0, shape.half_height).take(1)).collect()),
            None,
        ),
        ColliderShape::Cuboid(shape) => {
            let corner = |index: usize| {
                Vec3::from_fn(|axis, _| if index >> axis & 1 == 0 { 1.0 } else { -1.0 })
                    .component_mul(&shape.half_extents.cast())
            };
            (own((0..8).map(corner).collect()), None)
        }
        ColliderShape::Triangle(shape) => {
            (own([shape.a, shape.b, shape.c].map(|corner| corner.cast()).into()), Some(vec![[0, 1, 2]]))
        }
        ColliderShape::Segment(shape) => {
            (own([shape.begin, shape.end].into_iter().flat_map(|end| ball(end.cast(), 0.1)).collect()), None)
        }
        ColliderShape::Polyhedron(shape) => {
            let (points, triangles) = geometry(&[shape.geometry_source], graph);
            // A flat mesh has no hull.
            return Obstacle::new(&points, None).or_else(|| Obstacle::new(&points, Some(triangles)));
        }
        ColliderShape::Trimesh(shape) => {
            let (points, triangles) = geometry(&shape.sources, graph);
            (points, Some(triangles))
        }
        ColliderShape::Heightfield(_) => return None,
    };
    Obstacle::new(&points, triangles)
}

/// The triangles of some meshes, where they stand in the world.
fn geometry(sources: &[GeometrySource], graph: &Graph) -> (Vec<Vec3>, Vec<[u32; 3]>) {
    let (mut points, mut triangles) = (Vec::new(), Vec::new());
    for node in sources.iter().filter_map(|source| graph.try_get_node(source.0).ok()) {
        for surface in node.cast::<Mesh>().into_iter().flat_map(Mesh::surfaces) {
            let (data, first) = (surface.data(), points.len() as u32);
            let data = data.data_ref();
            let positions = data
                .vertex_buffer
                .iter()
                .filter_map(|vertex| vertex.read_3_f32(VertexAttributeUsage::Position).ok());
            points.extend(positions.map(|position| placed(node, position.cast())));
            triangles
                .extend(data.geometry_buffer.iter().map(|triangle| triangle.0.map(|index| first + index)));
        }
    }
    (points, triangles)
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ConvexPolyhedronShape},
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        rigidbody::RigidBodyBuilder,
    };

    #[test]
    fn a_polyhedron_of_a_flat_mesh_is_a_wall() {
        let mut graph = Graph::new();
        let quad =
            SurfaceResource::new_embedded(SurfaceData::make_quad(&fyrox::core::algebra::Matrix4::identity()));
        let mesh = MeshBuilder::new(BaseBuilder::new())
            .with_surfaces(vec![SurfaceBuilder::new(quad).build()])
            .build(&mut graph);
        let shape = ColliderShape::Polyhedron(ConvexPolyhedronShape {
            geometry_source: GeometrySource(mesh.to_base()),
        });
        let collider = ColliderBuilder::new(BaseBuilder::new()).with_shape(shape).build(&mut graph);
        RigidBodyBuilder::new(BaseBuilder::new().with_child(collider))
            .with_body_type(RigidBodyType::Static)
            .build(&mut graph);
        let touch = obstacles_in(&graph)[0].first_touch(Vec3::z() * -10.0, Vec3::z() * 10.0, 1.0);
        assert!(touch.is_some_and(|share| (share - 0.45).abs() < 0.001), "{touch:?}");
    }
}
