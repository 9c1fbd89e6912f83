// Smoke, fire and tracers: soft discs in world space. Their colour is premultiplied, so one blend
// mode serves both what covers and what glows.

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexCorner;
layout(location = 2) in vec3 vertexStyle; // glow, hardness of the edge
layout(location = 3) in vec4 vertexColor;
out vec2 corner;
out vec4 color;
out float hardness;

void main() {
    vec3 fromEye = vertexPosition - fyrox_cameraData.position;
    float distance = length(fromEye);
    vec3 seen = hazed(vertexColor.rgb * mix(AMBIENT, vec3(1.0), min(3.0 * vertexStyle.x, 1.0)), fromEye / distance, distance * (1.0 - 0.7 * vertexStyle.x), fyrox_cameraData.position.y);
    color = vertexColor.a * vec4(toEngine(seen) * (1.0 + 2.0 * vertexStyle.x), 1.0 - 0.3 * vertexStyle.x);
    corner = vertexCorner;
    hardness = vertexStyle.y;
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(vertexPosition, 1.0);
}

// fragment
in vec2 corner;
in vec4 color;
in float hardness;
out vec4 outColor;

void main() {
    float cover = clamp((1.0 - dot(corner, corner)) * hardness, 0.0, 1.0);
    outColor = color * cover * cover;
}
