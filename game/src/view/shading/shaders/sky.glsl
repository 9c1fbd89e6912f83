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
#if defined(SEA) || defined(INLAND)
    float distance = min(max(eye.y, 1.0) / max(-ray.y, 1e-6), 3000000.0);
    vec2 ripple = grain(noiseMap, eye.xz + ray.xz * distance, distance);
    vec3 color = water(properties.deepPaint.rgb, ray, ripple);
#ifdef INLAND
    // `paint` holds the middle of the map and its radius. The land lies round the lake that it stands in.
    vec2 place = eye.xz + ray.xz * distance;
    float height = upland(place);
    float slope = clamp(5.0 * (height - upland(place + 1500.0 * SUN.xz)), -0.4, 0.4) * smoothstep(0.0, 0.2, height);
    vec3 land = mix(mix(properties.woodsPaint.rgb, properties.openPaint.rgb, 0.2), properties.openPaint.rgb, smoothstep(-0.05, 0.05, patchesAt(noiseMap, place / 4.0) * fadeOut(30000.0, 120000.0, distance)));
    land = mix(mix(land, properties.uplandPaint.rgb, smoothstep(0.02, 0.2, height)), properties.peaksPaint.rgb, smoothstep(0.36, 0.42, height));
    float ashore = min(height + 0.3, length(place - properties.paint.xy) / properties.paint.z - 1.1 + 0.5 * height);
    land = mix(properties.beachPaint.rgb, land, smoothstep(0.004, 0.02, ashore));
    color = mix(color, lit(land * (1.0 + slope + 0.14 * ripple.x), vec3(0.0, 1.0, 0.0), 1.0), smoothstep(0.0, 0.004, ashore));
#endif
    color = hazed(color, ray, distance, eye.y);
#else
    float over = ray.y;
#ifdef STARRY
    // The horizon dips as the Earth's does. Lower down it stays level, or the flat map would stick out over it.
    float radii = 6371000.0 / (6371000.0 + max(eye.y, 0.0));
    over += sqrt(1.0 - radii * radii) * smoothstep(8000.0, 30000.0, eye.y);
    if (over < 0.0) {
        discard;
    }
    over = min(over, 1.0);
#endif
    float low = 1.0 - over;
    low *= low;
    vec3 color = mix(properties.zenith.rgb, hazeColor(ray), 0.35 * low + 0.65 * low * low * low * low);
    // High up, all that is left of the sky is a band along the horizon.
    float band = 1.0 / (1.0 + 160.0 * over * over + 9.0 * over);
    color = mix(color, mix(properties.zenith.rgb * (0.06 + 2.0 * band), hazeColor(ray), band * band), smoothstep(8000.0, 42000.0, eye.y));
    float sunward = max(dot(ray, SUN), 0.0);
    color += SUNLIGHT * 0.4 * pow(sunward, 40.0);
    disc = 40.0 * SUNLIGHT * smoothstep(0.99955, 0.9998, sunward);
#ifdef STARRY
    float clear = fadeOut(1.6, 4.0, properties.sun.w);
    float night = fadeOut(0.16, 0.3, properties.zenith.b);
    vec3 cell = floor(ray * 70.0);
    vec3 luck = luckAt(cell);
    // No smaller than a pixel, or it would flicker.
    float radius = max(length(fwidth(ray)) * 0.65, 0.0012);
    float star = fadeOut(0.3, 1.0, length(normalize(cell + 0.3 + 0.4 * luck) - ray) / radius) * pow(luckAt(cell.zxy + 7.0).x, 22.0);
    color += star * mix(vec3(0.8, 0.88, 1.0), vec3(1.0, 0.92, 0.8), luck.x) * clear * fadeOut(0.12, 0.34, color.b) * step(sunward, 0.9993);
    // At night the light is the moon's, whose seas show.
    vec3 face = (ray - SUN) * 38.0;
    float seas = smoothstep(0.45, 0.6, textureLod(noiseMap, 0.3 + face.xy * 0.02 + face.z * 0.013, 0.0).x);
    color = mix(color, vec3(0.93, 0.94, 0.9) - 0.2 * seas, night * clear * fadeOut(0.92, 1.0, length(face)));
    disc *= 1.0 - night;
#endif
#endif
    outColor = vec4(toEngine(color) + disc, 1.0);
}
