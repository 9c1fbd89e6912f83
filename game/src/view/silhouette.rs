//! A model's shape in few triangles, to draw small and flat.

use super::canvas::{Picture, Point};
use fyrox::{
    core::{
        algebra::{Matrix4, UnitQuaternion, Vector3},
        color::Color,
        pool::Handle,
    },
    fxhash::FxHashMap,
    scene::{
        graph::Graph,
        mesh::{
            Mesh,
            buffer::{VertexAttributeUsage, VertexReadTrait},
        },
        node::Node,
    },
};
use std::collections::BTreeSet;

const MOST_TRIANGLES: usize = 900;
/// Corners in one cell of a grid are merged. These are the cells in a model's radius, tried in turn.
const GRIDS: [f32; 4] = [24.0, 14.0, 8.0, 4.0];

type Face = [Vector3<f32>; 3];

/// It fits a sphere of radius 1.
#[derive(Debug, Default)]
pub struct Silhouette(Vec<Face>);

fn gather(graph: &Graph, node: Handle<Node>, above: Matrix4<f32>, faces: &mut Vec<Face>) {
    let (node, transform) = (&graph[node], above * graph[node].local_transform().matrix());
    if !node.visibility() {
        return;
    }
    for surface in node
        .cast::<Mesh>()
        .iter()
        .flat_map(|mesh| mesh.surfaces())
        .filter(|surface| surface.data_ref().is_ok())
    {
        let data = surface.data_ref().data_ref();
        let corner = |index: u32| {
            let position =
                data.vertex_buffer.get(index as usize)?.read_3_f32(VertexAttributeUsage::Position).ok()?;
            Some(transform.transform_point(&position.into()).coords)
        };
        faces.extend(
            data.geometry_buffer
                .iter()
                .filter_map(|face| Some([corner(face[0])?, corner(face[1])?, corner(face[2])?])),
        );
    }
    node.children().iter().for_each(|child| gather(graph, *child, transform, faces));
}

/// Each corner moves to the first that was in its cell, and the faces that then have no area go.
fn merged(faces: &[Face], cells: f32) -> Vec<Face> {
    let (mut firsts, mut seen) = (FxHashMap::default(), BTreeSet::new());
    let merge = |face: &Face| {
        let mut keys =
            face.map(|corner| <[i32; 3]>::from(corner.map(|along| (along * cells).round() as i32)));
        let moved = [0, 1, 2].map(|index| *firsts.entry(keys[index]).or_insert(face[index]));
        keys.sort_unstable();
        (keys[0] != keys[1] && keys[1] != keys[2] && seen.insert(keys)).then_some(moved)
    };
    faces.iter().filter_map(merge).collect()
}

impl Silhouette {
    /// Of what shows of the model under `root`, which is at the origin.
    pub fn of(root: Handle<Node>, graph: &Graph) -> Self {
        let mut faces = Vec::new();
        gather(graph, root, Matrix4::identity(), &mut faces);
        Self::of_faces(faces)
    }

    fn of_faces(mut faces: Vec<Face>) -> Self {
        let radius = faces.iter().flatten().map(|corner| corner.norm()).fold(f32::EPSILON, f32::max);
        faces.iter_mut().flatten().for_each(|corner| *corner /= radius);
        let mut tries = GRIDS.into_iter().map(|cells| merged(&faces, cells));
        Self(tries.find(|faces| faces.len() <= MOST_TRIANGLES).unwrap_or_default())
    }

    /// Draws it with no perspective. `turn` takes its own axes to a camera's.
    pub fn draw(
        &self,
        turn: UnitQuaternion<f32>,
        (middle, radius): (Point, f32),
        color: Color,
        picture: &mut Picture,
    ) {
        let mut faces = Vec::from_iter(self.0.iter().map(|face| face.map(|corner| turn * corner)));
        let depth = |face: &Face| face.iter().map(|corner| corner.z).sum::<f32>();
        faces.sort_unstable_by(|one, other| depth(other).total_cmp(&depth(one)));
        let light = Vector3::new(0.3, 0.75, -0.6).normalize();
        for [a, b, c] in faces {
            let lit =
                (b - a).cross(&(c - a)).try_normalize(0.0).map_or(0.0, |normal| normal.dot(&light).abs());
            let shade = Color::opaque(0, 0, 0).lerp(color, 0.45 + 0.55 * lit);
            picture.fill(&[a, b, c].map(|corner| middle - corner.xy() * radius), shade);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_finely_cut_wing_keeps_its_area_in_few_faces() {
        let corner = |x: i16, z: i16| Vector3::new(f32::from(x), 0.0, f32::from(z));
        let squares = (-200..200).flat_map(|x| (-50..50).map(move |z| (x, z)));
        let halves = |(x, z)| {
            [
                [corner(x, z), corner(x + 1, z), corner(x, z + 1)],
                [corner(x + 1, z), corner(x + 1, z + 1), corner(x, z + 1)],
            ]
        };
        let Silhouette(faces) = Silhouette::of_faces(squares.flat_map(halves).collect());
        let area: f32 = faces.iter().map(|[a, b, c]| 0.5 * (b - a).cross(&(c - a)).norm()).sum();
        let whole = 400.0 * 100.0 / (200f32.powi(2) + 50f32.powi(2));
        assert!(faces.len() <= MOST_TRIANGLES && (area / whole - 1.0).abs() < 0.15, "{area} of {whole}");
    }
}
