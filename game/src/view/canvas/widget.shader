// The engine's shader for widgets works out a gradient for every pixel, which a software renderer pays for even with a plain brush.
(
    name: "Canvas",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [(
        name: "Forward",
        vertex_shader: r#"
            layout(location = 0) in vec2 vertexPosition;
            layout(location = 1) in vec2 vertexTexCoord;
            layout(location = 2) in vec4 vertexColor;
            out vec2 texCoord;
            out vec4 color;

            void main() {
                texCoord = vertexTexCoord;
                color = vertexColor * fyrox_widgetData.solidColor * vec4(1.0, 1.0, 1.0, fyrox_widgetData.opacity);
                gl_Position = fyrox_widgetData.projectionMatrix * vec4(fyrox_widgetData.worldMatrix * vec3(vertexPosition, 1.0), 1.0);
            }
        "#,
        fragment_shader: r#"
            in vec2 texCoord;
            in vec4 color;
            out vec4 outColor;

            void main() {
                outColor = COLOR;
            }
        "#,
    )],
)
