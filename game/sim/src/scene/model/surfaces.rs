//! Turns glTF's primitives into the engine's surfaces.

use super::{
    materials::{MappedMaterial, color_of},
    source::ModelSource,
};
use fyrox::{
    core::{
        algebra::{Matrix4, Vector2, Vector3},
        math::TriangleDefinition,
    },
    scene::mesh::{
        buffer::{
            TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor, VertexAttributeUsage,
            VertexBuffer, VertexWriteTrait,
        },
        surface::{Surface, SurfaceBuilder, SurfaceData, SurfaceResource},
        vertex::StaticVertex,
    },
};
use gltf::{Primitive, Semantic, mesh::Mode};

/// Where a shader finds a vertex's colour. The engine's own shaders use the places before it.
pub const COLOR_LOCATION: u8 = 7;

fn triangles_of(mode: Mode, indices: &[u32]) -> Option<Vec<[u32; 3]>> {
    let runs = indices.windows(3);
    Some(match mode {
        Mode::Triangles => indices.as_chunks().0.into(),
        Mode::TriangleStrip => {
            runs.enumerate().map(|(count, run)| [run[0], run[1 + count % 2], run[2 - count % 2]]).collect()
        }
        Mode::TriangleFan => runs.map(|run| [run[1], run[2], indices[0]]).collect(),
        _ => return None,
    })
}

/// `None` for points and lines. `joints` take a skinned vertex to where it rests, and are empty for any other.
pub(super) fn surface_of(
    primitive: &Primitive,
    mapped: MappedMaterial,
    joints: &[Matrix4<f32>],
    source: &ModelSource,
) -> Result<Option<Surface>, &'static str> {
    let reader = primitive.reader(|buffer| source.buffer(buffer));
    let positions = reader.read_positions().ok_or("its positions lie outside its buffer")?;
    let mut vertices = Vec::from_iter(
        positions.map(|position| StaticVertex { position: position.into(), ..Default::default() }),
    );
    let indices = match primitive.indices() {
        Some(_) => {
            Vec::from_iter(reader.read_indices().ok_or("its indices lie outside its buffer")?.into_u32())
        }
        None => Vec::from_iter(0..vertices.len() as u32),
    };
    let Some(mut triangles) = triangles_of(primitive.mode(), &indices) else { return Ok(None) };
    if indices.iter().any(|index| *index as usize >= vertices.len()) {
        return Err("a triangle names a vertex that it does not have");
    }

    for (vertex, normal) in vertices.iter_mut().zip(reader.read_normals().into_iter().flatten()) {
        vertex.normal = normal.into();
    }
    let places =
        reader.read_tex_coords(mapped.coordinate_set).into_iter().flat_map(|places| places.into_f32());
    for (vertex, place) in vertices.iter_mut().zip(places) {
        vertex.tex_coord = (mapped.transform * Vector2::from(place).push(1.0)).xy();
    }
    if let Some((numbers, weights)) =
        reader.read_joints(0).zip(reader.read_weights(0)).filter(|_| !joints.is_empty())
    {
        for (vertex, (numbers, weights)) in
            vertices.iter_mut().zip(numbers.into_u16().zip(weights.into_f32()))
        {
            let pulls = numbers
                .iter()
                .zip(weights)
                .filter_map(|(number, weight)| Some(joints.get(usize::from(*number))? * weight));
            let rest: Matrix4<f32> = pulls.sum();
            if rest.m44 > 0.0 {
                vertex.position = rest.transform_point(&vertex.position.into()).coords;
                vertex.normal = (rest * vertex.normal.push(0.0)).xyz().try_normalize(0.0).unwrap_or_default();
            }
        }
    }
    if !vertices.iter().all(|vertex| vertex.position.sum().is_finite()) {
        return Err("a position in it is not a number");
    }
    let mut colors = Vec::from_iter(
        reader.read_colors(0).into_iter().flat_map(|colors| colors.into_rgba_f32()).map(color_of),
    );
    colors.resize(if colors.is_empty() { 0 } else { vertices.len() }, Default::default());

    // The format asks for flat shading here, so no triangle can share a vertex.
    if primitive.get(&Semantic::Normals).is_none() {
        colors =
            triangles.iter().flatten().filter_map(|index| colors.get(*index as usize).copied()).collect();
        let facets = triangles.iter().flat_map(|triangle| {
            let corners @ [a, b, c] = triangle.map(|index| vertices[index as usize]);
            let normal = (b.position - a.position)
                .cross(&(c.position - a.position))
                .try_normalize(0.0)
                .unwrap_or(Vector3::y());
            corners.map(|corner| StaticVertex { normal, ..corner })
        });
        vertices = facets.collect();
        triangles = Vec::from_iter(0..vertices.len() as u32).as_chunks().0.into();
    }

    let mut buffer = VertexBuffer::new(vertices.len(), vertices).expect("a built-in vertex layout is valid");
    if !colors.is_empty() {
        let attribute = VertexAttributeDescriptor {
            usage: VertexAttributeUsage::Color,
            data_type: VertexAttributeDataType::U8,
            size: 4,
            divisor: 0,
            shader_location: COLOR_LOCATION,
            normalized: true,
        };
        let mut buffer = buffer.modify();
        buffer.add_attribute(attribute, [0u8; 4]).expect("it has no colours yet");
        for (mut vertex, color) in buffer.iter_mut().zip(colors) {
            _ = vertex.write_4_u8(VertexAttributeUsage::Color, [color.r, color.g, color.b, color.a].into());
        }
    }
    let mut data = SurfaceData::new(
        buffer,
        TriangleBuffer::new(triangles.into_iter().map(TriangleDefinition).collect()),
    );
    // The game needs none, but a designer's own shader may.
    _ = data.calculate_tangents();
    Ok(Some(SurfaceBuilder::new(SurfaceResource::new_embedded(data)).with_material(mapped.material).build()))
}
