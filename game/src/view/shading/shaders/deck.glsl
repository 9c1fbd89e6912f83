// The top of a solid deck of cloud, on the half box that is otherwise the sea. `paint.x` is its height.

layout(location = 0) in vec3 vertexPosition;
out vec3 direction;

void main() {
    direction = vertexPosition;
    vec4 clip = fyrox_cameraData.viewProjectionMatrix * vec4(vertexPosition, 0.0);
    gl_Position = vec4(clip.xy, 0.999999 * clip.w, clip.w);
}

// fragment
in vec3 direction;
out vec4 outColor;

// Around zero. Fine billows fade before they would shimmer.
float billows(vec2 place, float distance) {
    mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
    return (textureLod(noiseMap, turn * place / 520000.0, 0.0).x - 0.5)
        + 0.5 * (textureLod(noiseMap, place / 170000.0, 0.0).y - 0.5) * fadeOut(20000.0, 90000.0, distance)
        + 0.22 * (textureLod(noiseMap, place * turn / 56000.0, 0.0).z - 0.5) * fadeOut(6000.0, 35000.0, distance)
        + 0.09 * (textureLod(noiseMap, place / 17000.0, 0.0).w - 0.5) * fadeOut(1000.0, 9000.0, distance);
}

void main() {
    vec3 ray = normalize(direction);
    float above = max(fyrox_cameraData.position.y - properties.paint.x, 1.0);
    float distance = min(above / max(-ray.y, 1e-6), 3000000.0);
    vec2 place = fyrox_cameraData.position.xz + ray.xz * distance;
    float height = billows(place, distance);
    float sunlit = smoothstep(-0.2, 0.25, height - billows(place + 600.0 * SUN.xz, distance) + 0.25 * height);
    vec3 color = SKYLIGHT * (0.72 + 0.2 * height) + 0.5 * SUNLIGHT * sunlit;
    // It melts into the mist that one is about to enter.
    float seen = exp(-distance / (45000.0 + 3.0 * above)) * smoothstep(200.0, 600.0, above);
    outColor = vec4(toEngine(mix(hazeColor(ray), color, seen)), 1.0);
}
