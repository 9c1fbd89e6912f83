// Aircraft, missiles and scenery, under the same sun and haze as the ground.
// `style` holds the opacity below which it is cut out, and whether it has vertex colours, has a normal map, and is unlit.
layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexTexCoord;
layout(location = 2) in vec3 vertexNormal;
out vec3 fromEye;
out vec3 worldNormal;
out vec2 texCoord;
#ifndef MODEL
layout(location = 7) in vec4 vertexColor;
out vec4 tint;
#endif

void main() {
    mat4 world = fyrox_instanceData.worldMatrix;
    fromEye = mat3(world) * vertexPosition + (world[3].xyz - fyrox_cameraData.position);
    // Cofactors keep it square to a stretched surface.
    mat3 axes = mat3(world);
    worldNormal = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])) * vertexNormal;
    texCoord = vertexTexCoord * properties.tiling.xy;
#ifndef MODEL
    tint = mix(vec4(1.0), vertexColor, properties.style.y);
#endif
    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
}

// fragment
in vec3 fromEye;
in vec3 worldNormal;
in vec2 texCoord;
out vec4 outColor;
#ifndef MODEL
in vec4 tint;

// The map's red runs across its picture, and its green up it. Those ways are found from how the picture lies on screen.
vec3 bumped(vec3 normal, vec3 facet) {
    vec3 first = cross(dFdy(fromEye), facet);
    vec3 second = cross(facet, dFdx(fromEye));
    vec3 across = first * dFdx(texCoord.x) + second * dFdy(texCoord.x);
    vec3 down = first * dFdx(texCoord.y) + second * dFdy(texCoord.y);
    vec3 bump = texture(normalTexture, texCoord).xyz * 2.0 - 1.0;
    vec3 tilt = bump.x * across / max(length(across), 1e-18) - bump.y * down / max(length(down), 1e-18);
    return normalize(mix(normal, tilt + bump.z * normal, properties.style.z));
}
#endif

void main() {
    float distance = length(fromEye);
    vec3 ray = fromEye / distance;
    // The facet always faces the eye. A model may come without normals.
    vec3 facet = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
    vec3 normal = dot(worldNormal, worldNormal) > 0.0 ? normalize(dot(worldNormal, facet) < 0.0 ? -worldNormal : worldNormal) : facet;
    vec4 paint = properties.paint * texture(diffuseTexture, texCoord);
#ifndef MODEL
    paint *= tint;
    normal = bumped(normal, facet);
#endif
    vec3 color = lamplit(lit(paint.rgb, normal, 1.0), paint.rgb, fromEye, normal);
    color += 0.22 * SUNLIGHT * pow(max(dot(reflect(ray, normal), SUN), 0.0), 12.0);
#ifndef MODEL
    vec3 glow = properties.emission.rgb * texture(emissionTexture, texCoord).rgb;
    color = mix(color, paint.rgb, properties.style.w);
    color = sqrt(color * color + glow * glow);
    // Scaled as a whole, a bright glow keeps its hue.
    color /= max(max(color.r, color.g), max(color.b, 1.0));
    if (paint.a < properties.style.x) {
        discard;
    }
#endif
    color = hazed(color, ray, distance, fyrox_cameraData.position.y);
#ifdef TRANSLUCENT
    outColor = seeThrough(color, paint.a);
#else
    outColor = vec4(toEngine(color), 1.0);
#endif
}
