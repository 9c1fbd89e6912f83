// Pictures round the seat, and the world's picture behind them. Colours are as they appear on screen.
(
    name: "Sheet",
    resources: [
        (name: "picture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "properties", binding: 0, kind: PropertyGroup([
            (name: "toClip", kind: Matrix4()),
            (name: "isLetters", kind: Bool()),
        ])),
    ],
    passes: [(
        name: "Foreground",
        vertex_shader: r#"
            layout(location = 0) in vec4 vertexPlace;
            layout(location = 1) in vec2 vertexTexCoord;
            layout(location = 2) in vec4 vertexColor;
            out vec2 texCoord;
            out vec4 color;

            void main() {
                texCoord = vertexTexCoord;
                color = vertexColor;
                gl_Position = properties.toClip * vertexPlace;
            }
        "#,
        fragment_shader: r#"
            in vec2 texCoord;
            in vec4 color;
            out vec4 outColor;

            void main() {
                vec3 texel = textureLod(picture, texCoord, 0.0).rgb;
                outColor = color * (properties.isLetters ? vec4(1.0, 1.0, 1.0, texel.r) : vec4(texel, 1.0));
            }
        "#,
    )],
)
