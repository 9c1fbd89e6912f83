//! Refuses a model that would take too much memory, which a small file can ask for, or whose numbers would be misread.

use gltf::{
    Accessor, Document, Mesh, Primitive, Semantic,
    accessor::{DataType, Dimensions},
    mesh::Mode,
};

const MOST_NODES: usize = 10_000;
const MOST_SURFACES: usize = 50_000;
const MOST_VERTICES: usize = 5_000_000;
const MOST_INDICES: usize = 30_000_000;
const MOST_KEYS: usize = 500_000;
/// Of all its textures together.
pub(super) const MOST_PIXELS: usize = 200_000_000;

fn total(counts: impl Iterator<Item = usize>) -> usize {
    counts.fold(0, usize::saturating_add)
}

/// How many corners its triangles have.
fn indices_of(primitive: &Primitive) -> usize {
    let listed =
        primitive.indices().or(primitive.get(&Semantic::Positions)).map_or(0, |accessor| accessor.count());
    listed.saturating_mul(if matches!(primitive.mode(), Mode::TriangleStrip | Mode::TriangleFan) {
        3
    } else {
        1
    })
}

/// With no normals, each corner becomes a vertex.
fn vertices_of(primitive: &Primitive) -> usize {
    let corners = primitive.get(&Semantic::Normals).is_none().then(|| indices_of(primitive));
    primitive.attributes().map(|(_, accessor)| accessor.count()).chain(corners).max().unwrap_or(0)
}

pub(super) fn check_size(document: &Document) -> Result<(), String> {
    let refuse = |count: usize, most: usize, what: &str| match count > most {
        true => Err(format!("it has {count} {what}, and the limit is {most}")),
        false => Ok(()),
    };
    refuse(document.nodes().len(), MOST_NODES, "nodes")?;
    refuse(
        total(document.nodes().filter_map(|node| Some(node.mesh()?.primitives().len()))),
        MOST_SURFACES,
        "surfaces",
    )?;
    // A skinned mesh is made again for each node.
    let skinned = document.nodes().filter_map(|node| node.skin().and(node.mesh()));
    let primitives =
        Vec::from_iter(document.meshes().chain(skinned).flat_map(|mesh: Mesh| mesh.primitives()));
    refuse(total(primitives.iter().map(vertices_of)), MOST_VERTICES, "vertices")?;
    refuse(total(primitives.iter().map(indices_of)), MOST_INDICES, "corners of triangles")?;
    let channels = document.animations().flat_map(|animation| animation.channels());
    refuse(total(channels.map(|channel| channel.sampler().output().count())), MOST_KEYS, "animation keys")
}

/// The `gltf` crate takes an attribute to be of the type that the format demands.
pub(super) fn check_attributes(document: &Document) -> Result<(), String> {
    let fits = |(semantic, accessor): &(Semantic, Accessor)| match semantic {
        Semantic::Positions | Semantic::Normals => {
            (accessor.dimensions(), accessor.data_type()) == (Dimensions::Vec3, DataType::F32)
        }
        Semantic::TexCoords(_) => {
            accessor.dimensions() == Dimensions::Vec2
                && matches!(accessor.data_type(), DataType::U8 | DataType::U16 | DataType::F32)
        }
        _ => true,
    };
    let mut attributes =
        document.meshes().flat_map(|mesh| mesh.primitives()).flat_map(|primitive| primitive.attributes());
    attributes.find(|attribute| !fits(attribute)).map_or(Ok(()), |(semantic, accessor)| {
        Err(format!("its accessor {} is of the wrong type for {}", accessor.index(), semantic.to_string()))
    })
}
