use fyrox::{
    core::math::TriangleDefinition,
    scene::mesh::{
        buffer::{TriangleBuffer, VertexBuffer, VertexTrait},
        surface::{SurfaceData, SurfaceResource},
    },
};

pub fn surface<V: VertexTrait>(vertices: Vec<V>, triangles: Vec<TriangleDefinition>) -> SurfaceResource {
    let vertices = VertexBuffer::new(vertices.len(), vertices).expect("a built-in vertex layout is valid");
    SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::new(triangles)))
}
