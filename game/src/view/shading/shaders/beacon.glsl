// The lights of towns, as small discs that face the eye and never shrink to less than a pixel.

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexCorner;
layout(location = 3) in vec4 vertexLook; // its colour, and its radius
out vec2 corner;
out vec3 color;

void main() {
    vec3 fromEye = vertexPosition - fyrox_cameraData.position;
    float distance = length(fromEye);
    vec3 side = normalize(cross(fromEye, vec3(1e-4, 1.0, 0.0)));
    float radius = max(vertexLook.w, 0.0028 * distance);
    float clear = 1.0 - hazeShare(0.5 * distance, fyrox_cameraData.position.y + 0.5 * fromEye.y);
    color = 2.6 * toEngine(0.9 * vertexLook.rgb) * clear * NIGHT * pow(vertexLook.w / radius, 0.8);
    corner = vertexCorner;
    vec3 place = vertexPosition + (side * corner.x + cross(side, fromEye / distance) * corner.y) * radius;
    // Drawn nearer, or the ground would cut it in half.
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(place - fromEye * min(distance / 50000.0, 0.08), 1.0);
}

// fragment
in vec2 corner;
in vec3 color;
out vec4 outColor;

void main() {
    float cover = max(1.0 - dot(corner, corner), 0.0);
    outColor = vec4(color * cover * cover, 0.0);
}
