// A scene's sprites and particles, with the vertices of the engine's own shaders for them.
// `style.x` says whether a particle has a texture, and `style.w` whether it is unlit.
layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexTexCoord;
#ifdef PARTICLE
layout(location = 2) in float vertexRadius;
layout(location = 3) in float vertexAngle;
layout(location = 4) in vec4 vertexColor;
#else
layout(location = 2) in vec4 vertexShape; // width, angle, and the corner
layout(location = 3) in vec4 vertexColor;
out vec3 fromEye;
#endif
out vec2 texCoord;
out vec4 color;

void main() {
#ifdef PARTICLE
    vec2 corner = (vertexTexCoord * 2.0 - 1.0) * vertexRadius;
    float angle = vertexAngle;
    vec3 fromEye;
#else
    vec2 corner = vertexShape.zw * vertexShape.x;
    float angle = vertexShape.y;
#endif
    corner = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * corner;
    vec3 place = vertexPosition + corner.x * normalize(fyrox_cameraData.sideVector) + corner.y * normalize(fyrox_cameraData.upVector);
    fromEye = vertexPosition - fyrox_cameraData.position;
    texCoord = vertexTexCoord;
    color = vertexColor;
#ifdef PARTICLE
    float distance = max(length(fromEye), 1e-3);
    vec3 shaded = mix(lamplit(color.rgb * AMBIENT, color.rgb, fromEye, vec3(0.0)), color.rgb, properties.style.w);
    // Fading what is about to fill the screen hides its flatness.
    float opacity = color.a * clamp(distance / max(vertexRadius, 1e-3) - 1.0, 0.0, 1.0);
    color = seeThrough(hazed(shaded, fromEye / distance, distance, fyrox_cameraData.position.y), opacity);
#endif
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(place, 1.0);
}

// fragment
in vec2 texCoord;
in vec4 color;
#ifndef PARTICLE
in vec3 fromEye;
#endif
out vec4 outColor;

void main() {
    vec4 picture = texture(diffuseTexture, texCoord);
#ifdef PARTICLE
    // As in the engine, the texture's red is its shape. With none it is a soft disc.
    vec2 corner = texCoord * 2.0 - 1.0;
    float disc = max(1.0 - dot(corner, corner), 0.0);
    outColor = color * mix(disc * disc, picture.r * picture.a, properties.style.x);
#else
    float distance = max(length(fromEye), 1e-3);
    picture *= color;
    outColor = seeThrough(hazed(picture.rgb, fromEye / distance, distance, fyrox_cameraData.position.y), picture.a);
#endif
}
