// Light, air and water, shared by every shader. Colours are as they appear on screen.

#define SUN properties.sun.xyz
#define SUNLIGHT properties.sunlight.rgb
#define SKYLIGHT properties.skylight.rgb
// The light on what has no one direction, such as smoke.
#define AMBIENT (0.95 * SKYLIGHT + 0.55 * SUNLIGHT)
// From 0 by day to 1 once lights are on.
#define NIGHT fadeOut(0.3, 0.5, properties.zenith.b)

// From 1 at `low` to 0 at `high`. GLSL leaves a smooth step with its edges reversed undefined.
float fadeOut(float low, float high, float value) {
    return 1.0 - smoothstep(low, high, value);
}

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
    return properties.horizon.rgb + properties.glow.rgb * sunward * sunward;
}

// How much of a thing the air hides. Air thins with height, so looking down from high up is clearer.
float hazeShare(float distance, float meanHeight) {
    float depth = properties.sun.w * distance / (19000.0 + max(meanHeight, 0.0) * (2.2 + max(meanHeight - 3000.0, 0.0) / 3000.0));
    return 1.0 - exp(-depth * (0.55 + 0.45 * depth));
}

vec3 hazed(vec3 color, vec3 ray, float distance, float eyeHeight) {
    return mix(color, hazeColor(ray), hazeShare(distance, eyeHeight + 0.5 * ray.y * distance));
}

vec3 lit(vec3 color, vec3 normal, float sunlit) {
    // The sky is not even, or slopes in shadow would have no shape.
    float open = 0.8 + 0.2 * normal.y + 0.17 * (normal.x * SUN.z - normal.z * SUN.x);
    return color * (SKYLIGHT * open + SUNLIGHT * max(dot(normal, SUN), 0.0) * sunlit);
}

// Adds point and spot lights to what daylight has `shaded`. A zero normal faces them all.
// A place is from the eye, with the reach as w. A colour is linear, with the cosine of the bright cone as w.
// A cone is the way that it shines, with the cosine of its edge as w.
vec3 lamplit(vec3 shaded, vec3 color, vec3 fromEye, vec3 normal) {
#ifdef LAMPS
    vec3 sum = vec3(0.0);
    for (int lamp = 0; lamp < lamps.count; lamp++) {
        vec3 toLamp = (lamps.places[lamp].xyz - fromEye) / lamps.places[lamp].w;
        float near = max(1.0 - dot(toLamp, toLamp), 0.0);
        vec3 way = toLamp / max(length(toLamp), 1e-6);
        float inCone = smoothstep(0.0, 1.0, (-dot(way, lamps.cones[lamp].xyz) - lamps.cones[lamp].w) / (lamps.colors[lamp].w - lamps.cones[lamp].w));
        sum += lamps.colors[lamp].rgb * near * near * inCone * max(dot(way, normal), 1.0 - dot(normal, normal));
    }
    // By day the eye is used to far more light, and a lamp hardly shows.
    sum *= 1.0 - 0.8 * smoothstep(0.45, 0.85, AMBIENT.g);
    // Light adds up in linear colour, which is about the square of that on screen.
    return sqrt(shaded * shaded + color * color * max(sum, 0.0));
#else
    return shaded;
#endif
}

// A colour that lets some of what is behind it through, premultiplied. The engine blends before it
// tone-maps, which would let a bright one hide nearly all, so this aims at a middling background.
vec4 seeThrough(vec3 color, float opacity) {
    vec3 behind = 0.5 * AMBIENT;
    return vec4(max(toEngine(mix(behind, color, opacity)) - (1.0 - opacity) * toEngine(behind), 0.0), opacity);
}

// `ripple` is noise around zero.
vec3 water(vec3 color, vec3 ray, vec2 ripple) {
    vec3 mirrored = normalize(vec3(ray.x + 0.25 * ripple.x, -ray.y, ray.z + 0.25 * ripple.y));
    float grazing = 1.0 - abs(ray.y);
    grazing *= grazing;
    float glint = smoothstep(0.95, 1.0, dot(mirrored, SUN));
    vec3 sky = mix(properties.zenith.rgb, properties.horizon.rgb, 0.45);
    return mix((color + 0.08 * ripple.x) * AMBIENT, sky, 0.45 * grazing * grazing) + 0.45 * glint * glint * SUNLIGHT
        + 0.3 * smoothstep(0.72, 0.8, ripple.y) * AMBIENT;
}

// Noise for a surface seen from `distance`: fine grain near by, fading before it would shimmer.
vec2 grain(sampler2D noise, vec2 place, float distance) {
    vec2 sum = 0.6 * (textureLod(noise, place / 9700.0, 0.0).zw - 0.5) * fadeOut(3000.0, 22000.0, distance);
#ifndef FAR
    sum += (textureLod(noise, place / 900.0, 0.0).xy - 0.5) * fadeOut(200.0, 2000.0, distance);
    sum += 1.1 * (textureLod(noise, place / vec2(260.0, 130.0), 0.0).yz - 0.5) * fadeOut(40.0, 450.0, distance);
#endif
    return sum;
}

// Around zero, in patches some hundreds of metres across. Woods grow where `wooded` of it is positive.
float patchesAt(sampler2D noise, vec2 place) {
    return textureLod(noise, place / 52000.0, 0.0).x - 0.5;
}

float wooded(float patches, float upright, float share) {
    return patches + 0.9 * (0.93 - upright) + 0.9 * (share - 0.5);
}

// Three numbers from 0 to 1 that have nothing to do with those of the next whole `cell`.
vec3 luckAt(vec3 cell) {
    vec3 mixed = fract(cell * vec3(0.1371, 0.2113, 0.1789));
    mixed += dot(mixed, mixed.zxy + 27.41);
    return fract((mixed + mixed.yzx) * mixed.zxy);
}

// Rows of fields run askew, so that they line up with no map.
const mat2 TO_ROWS = mat2(0.92, 0.392, -0.392, 0.92);

// A place counted in fields: along its row, and across the rows. Each row has fields of its own length.
vec2 inFields(vec2 place, float width) {
    vec2 rows = TO_ROWS * place / width;
    return vec2(rows.x * (0.45 + 0.6 * fract(floor(rows.y) * 0.618)), rows.y);
}

// Whether a field is farmed, for its `luck`. Farms gather in districts some kilometres wide.
bool isFarmed(vec2 field, float luck, float share) {
    float along = (floor(field.x) + 0.5) / (0.45 + 0.6 * fract(floor(field.y) * 0.618));
    vec2 waves = abs(2.0 * fract(vec2(along, floor(field.y)) * mat2(0.041, 0.017, -0.023, 0.036)) - 1.0);
    return 0.4 * (waves.x + waves.y) + 0.2 * luck < share;
}

// From 1 where the ground is flat and low enough to farm, to 0.
float arable(float height, float upright, float upland) {
    return smoothstep(0.955, 0.965, upright) * smoothstep(12.0, 14.0, height) * fadeOut(0.0, 20.0, height - 0.8 * upland);
}

// The smooth normal, from the first two channels of the survey.
vec3 rollingNormal(vec4 survey) {
    vec2 tilt = survey.xy * 2.0 - 1.0;
    return vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.0)), tilt.y);
}

// What sites have done to the land at a place on the map: from -1 in a clearing to 1 in a forest, from 0 to 1 in a
// town, and over 0 where there is room for a tree.
vec3 coverAt(sampler2D cover, vec2 mapPlace) {
    return textureLod(cover, mapPlace, 0.0).xyz * vec3(2.0, 1.0, 2.0) - vec3(1.0, 0.0, 1.0);
}

// The share of the sun that gets past the clouds. `drift` holds how far they have gone along x and z, their
// height, and one over the side of their square.
float cloudShade(sampler2D clouds, vec3 place, vec4 drift) {
    vec2 above = place.xz + SUN.xz * max(drift.z - place.y, 0.0) / max(SUN.y, 0.2);
    return drift.w > 0.0 ? textureLod(clouds, (above - drift.xy) * drift.w, 0.0).r : 1.0;
}
