// Faceted clouds. Light wraps round them, as it does through real ones.

layout(location = 0) in vec3 vertexPosition;
layout(location = 2) in vec3 vertexNormal;
out vec3 color;

void main() {
    vec3 place = (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
    vec3 fromEye = place - fyrox_cameraData.position;
    float distance = length(fromEye);
    vec3 ray = fromEye / distance;
    float sunward = smoothstep(-0.7, 0.9, dot(vertexNormal, SUN)) + 0.3 * max(dot(ray, SUN), 0.0);
    vec3 shade = mix(SKYLIGHT, properties.horizon.rgb, 0.5) * (1.0 + 0.13 * vertexNormal.y * smoothstep(60.0, 900.0, distance));
    // Near by its facets melt away, or it would look like rock.
    sunward = mix(0.75, sunward, smoothstep(60.0, 900.0, distance));
    color = toEngine(hazed(min(shade + vec3(0.42, 0.36, 0.28) * SUNLIGHT * sunward, 0.97), ray, distance, fyrox_cameraData.position.y));
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(place, 1.0);
}

// fragment
in vec3 color;
out vec4 outColor;

void main() {
    outColor = vec4(color, 1.0);
}
