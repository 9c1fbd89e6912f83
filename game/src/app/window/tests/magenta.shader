(
    name: "Magenta",
    resources: [(name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0)],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [(
        name: "Forward",
        draw_parameters: (
            cull_face: None,
            color_write: (red: true, green: true, blue: true, alpha: true),
            depth_write: true,
            stencil_test: None,
            depth_test: Some(Less),
            blend: None,
            stencil_op: (fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0),
            scissor_box: None,
        ),
        vertex_shader: "layout(location = 0) in vec3 place; void main() { gl_Position = fyrox_instanceData.worldViewProjection * vec4(place, 1.0); }",
        fragment_shader: "out vec4 color; void main() { color = vec4(1.0, 0.0, 1.0, 1.0); }",
    )],
)
