// Light, air and water, shared by every shader. Colours are as they appear on screen.

const vec3 SUN = vec3(-0.62, 0.53, -0.58);
const vec3 SUNLIGHT = vec3(0.62, 0.54, 0.40);
const vec3 SKYLIGHT = vec3(0.61, 0.67, 0.78);
const vec3 ZENITH = vec3(0.16, 0.38, 0.72);
const vec3 HORIZON = vec3(0.72, 0.82, 0.89);
const vec3 DEEP_WATER = vec3(0.09, 0.30, 0.47);

// The engine always tone-maps. This is the inverse of its curve, so a colour arrives as written.
vec3 toEngine(vec3 color) {
    vec3 linear = clamp(color, 0.004, 0.985);
    linear = linear * (linear * (linear * 0.3053 + 0.6822) + 0.0125);
    float y = dot(linear, vec3(0.2126, 0.7152, 0.0722));
    float a = 2.51 - 2.43 * y;
    float b = 0.03 - 0.59 * y;
    return linear * ((sqrt(b * b + 0.56 * a * y) - b) / (2.0 * a * y));
}

vec3 hazeColor(vec3 ray) {
    float sunward = max(dot(ray, SUN), 0.0);
    return HORIZON + vec3(0.16, 0.08, -0.02) * sunward * sunward;
}

// How much of a thing the air hides. Air thins with height, so looking down from high up is clearer.
float hazeShare(float distance, float meanHeight) {
    float depth = distance / (19000.0 + 2.2 * max(meanHeight, 0.0));
    return 1.0 - exp(-depth * (0.55 + 0.45 * depth));
}

vec3 hazed(vec3 color, vec3 ray, float distance, float eyeHeight) {
    return mix(color, hazeColor(ray), hazeShare(distance, eyeHeight + 0.5 * ray.y * distance));
}

vec3 lit(vec3 color, vec3 normal, float sunlit) {
    return color * (SKYLIGHT * (0.85 + 0.15 * normal.y) + SUNLIGHT * max(dot(normal, SUN), 0.0) * sunlit);
}

// `ripple` is noise around zero.
vec3 water(vec3 color, vec3 ray, vec2 ripple) {
    vec3 mirrored = normalize(vec3(ray.x + 0.25 * ripple.x, -ray.y, ray.z + 0.25 * ripple.y));
    float grazing = 1.0 - abs(ray.y);
    grazing *= grazing;
    float glint = smoothstep(0.95, 1.0, dot(mirrored, SUN));
    return mix(color, vec3(0.40, 0.60, 0.78), 0.45 * grazing * grazing) + 0.06 * ripple.x + 0.45 * glint * glint * SUNLIGHT;
}

// Noise for a surface seen from `distance`: fine grain near by, fading before it would shimmer.
vec2 grain(sampler2D noise, vec2 place, float distance) {
    vec2 fine = texture(noise, place / 1100.0).xy - 0.5;
    vec2 broad = texture(noise, place / 9700.0).zw - 0.5;
    return fine * smoothstep(3000.0, 200.0, distance) + 0.6 * broad * smoothstep(22000.0, 3000.0, distance);
}
