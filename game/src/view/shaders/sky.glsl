// The sky or the open sea, on half a box around the camera at the far end of the depth range.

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

void main() {
    vec3 ray = normalize(direction);
    vec3 disc = vec3(0.0);
#ifdef SEA
    vec3 eye = fyrox_cameraData.position;
    float distance = min(max(eye.y, 1.0) / max(-ray.y, 1e-6), 400000.0);
    vec2 ripple = grain(noiseMap, eye.xz + ray.xz * distance, distance);
    vec3 color = hazed(water(DEEP_WATER, ray, ripple), ray, distance, eye.y);
#else
    float low = 1.0 - ray.y;
    low *= low;
    vec3 color = mix(properties.zenith.rgb, hazeColor(ray), 0.35 * low + 0.65 * low * low * low * low);
    float sunward = max(dot(ray, SUN), 0.0);
    color += SUNLIGHT * 0.4 * pow(sunward, 40.0);
    disc = 40.0 * SUNLIGHT * smoothstep(0.99955, 0.9998, sunward);
#endif
    outColor = vec4(toEngine(color) + disc, 1.0);
}
