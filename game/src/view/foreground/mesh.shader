// The cockpit and the hands, in the seat's axes. Colours are as they appear on screen.
(
    name: "Near mesh",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "emissionTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (name: "properties", binding: 0, kind: PropertyGroup([
            (name: "toClip", kind: Matrix4()),
            (name: "toSeat", kind: Matrix4()),
            (name: "paint", kind: Vector4()),
            // The opacity below which it is cut out, whether it has vertex colours, and whether it is unlit.
            (name: "style", kind: Vector3()),
            (name: "emission", kind: Vector3()),
            (name: "eye", kind: Vector3()),
            (name: "sun", kind: Vector3()),
            (name: "sunlight", kind: Vector3()),
            (name: "skylight", kind: Vector3()),
            (name: "tiling", kind: Vector2()),
        ])),
    ],
    passes: [(
        name: "Foreground",
        vertex_shader: r#"
            layout(location = 0) in vec3 vertexPosition;
            layout(location = 1) in vec2 vertexTexCoord;
            layout(location = 2) in vec3 vertexNormal;
            layout(location = 7) in vec4 vertexColor;
            out vec2 texCoord;
            out vec4 shaded;

            void main() {
                vec4 place = properties.toSeat * vec4(vertexPosition, 1.0);
                mat3 axes = mat3(properties.toSeat);
                vec3 normal = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])) * vertexNormal;
                normal *= sign(dot(normal, properties.eye - place.xyz)) / max(length(normal), 1e-18);
                // Light comes in from above, so it is darker toward the floor.
                float open = mix(0.55, 1.0, smoothstep(-1.1, -0.2, place.y));
                vec3 light = properties.skylight * (1.05 + 0.3 * normal.y + 0.12 * normal.x)
                    + 0.6 * properties.sunlight * max(dot(normal, properties.sun), 0.0);
                shaded = properties.paint * mix(vec4(1.0), vertexColor, properties.style.y);
                shaded.rgb *= mix(open * light, vec3(1.0), properties.style.z);
                texCoord = vertexTexCoord * properties.tiling;
                gl_Position = properties.toClip * place;
            }
        "#,
        fragment_shader: r#"
            in vec2 texCoord;
            in vec4 shaded;
            out vec4 outColor;

            void main() {
                vec4 color = shaded * texture(diffuseTexture, texCoord);
                if (color.a < properties.style.x) {
                    discard;
                }
                outColor = vec4(color.rgb + properties.emission * texture(emissionTexture, texCoord).rgb, color.a);
            }
        "#,
    )],
)
