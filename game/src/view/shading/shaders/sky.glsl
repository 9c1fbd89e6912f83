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

#ifdef INLAND
// Around zero, in ranges some tens of kilometres across.
float upland(vec2 place) {
    mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
    return 0.75 * (textureLod(noiseMap, place / 7000000.0, 0.0).x - 0.5)
        + 0.36 * (textureLod(noiseMap, turn * place / 2100000.0, 0.0).y - 0.5)
        + 0.17 * (textureLod(noiseMap, place * turn / 680000.0, 0.0).z - 0.5)
        + 0.07 * (textureLod(noiseMap, place / 230000.0, 0.0).w - 0.5);
}
#endif

void main() {
    vec3 ray = normalize(direction);
    vec3 disc = vec3(0.0);
    vec3 eye = fyrox_cameraData.position;
#ifndef SKY
    float distance = min(max(eye.y, 1.0) / max(-ray.y, 1e-6), 3000000.0);
    vec2 ripple = grain(noiseMap, eye.xz + ray.xz * distance, distance);
    vec3 color = water(DEEP_WATER, ray, ripple);
#ifdef INLAND
    // `paint` holds the middle of the map and its radius. The land lies round the lake that it stands in.
    vec2 place = eye.xz + ray.xz * distance;
    float height = upland(place);
    float slope = clamp(5.0 * (height - upland(place + 1500.0 * SUN.xz)), -0.4, 0.4) * smoothstep(0.0, 0.2, height);
    vec3 land = mix(vec3(0.3, 0.47, 0.27), vec3(0.47, 0.57, 0.3), smoothstep(-0.05, 0.05, patchesAt(noiseMap, place / 4.0) * fadeOut(30000.0, 120000.0, distance)));
    land = mix(mix(land, vec3(0.6, 0.55, 0.38), smoothstep(0.02, 0.2, height)), vec3(0.82, 0.82, 0.8), smoothstep(0.36, 0.42, height));
    float ashore = min(height + 0.3, length(place - properties.paint.xy) / properties.paint.z - 1.1 + 0.5 * height);
    land = mix(vec3(0.8, 0.75, 0.57), land, smoothstep(0.004, 0.02, ashore));
    color = mix(color, lit(land * (1.0 + slope + 0.14 * ripple.x), vec3(0.0, 1.0, 0.0), 1.0), smoothstep(0.0, 0.004, ashore));
#endif
    color = hazed(color, ray, distance, eye.y);
#else
    float low = 1.0 - ray.y;
    low *= low;
    vec3 color = mix(properties.zenith.rgb, hazeColor(ray), 0.35 * low + 0.65 * low * low * low * low);
    // High up, all that is left of the sky is a band along the horizon.
    float band = 1.0 / (1.0 + 160.0 * ray.y * ray.y + 9.0 * ray.y);
    color = mix(color, mix(properties.zenith.rgb * (0.06 + 2.0 * band), hazeColor(ray), band * band), smoothstep(8000.0, 42000.0, eye.y));
    float sunward = max(dot(ray, SUN), 0.0);
    color += SUNLIGHT * 0.4 * pow(sunward, 40.0);
    disc = 40.0 * SUNLIGHT * smoothstep(0.99955, 0.9998, sunward);
#endif
    outColor = vec4(toEngine(color) + disc, 1.0);
}
