// Land and the water among it, coloured by height and slope. What changes slowly is worked out at the corners.
// A sea plane would fight with the shore in the depth buffer, so water is painted on.

layout(location = 0) in vec3 vertexPosition;
out vec3 fromEye;
// Forest and town as `coverAt` gives them, the sun that gets past the clouds, and `patchesAt`.
out vec4 cover;
// The colour of the air, and how much it hides.
out vec4 air;
// Painted layers are drawn over it at the very same depth.
invariant gl_Position;

void main() {
    fromEye = vertexPosition - fyrox_cameraData.position;
    float distance = length(fromEye);
    air = vec4(hazeColor(fromEye / distance), hazeShare(distance, fyrox_cameraData.position.y + 0.5 * fromEye.y));
    cover.xy = coverAt(coverMap, vertexPosition.xz * properties.surveyTransform.xy + properties.surveyTransform.zw).xy;
    cover.zw = vec2(cloudShade(cloudMap, vertexPosition, properties.drift), patchesAt(noiseMap, vertexPosition.xz));
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(vertexPosition, 1.0);
}

// fragment
in vec3 fromEye;
in vec4 cover;
in vec4 air;
out vec4 outColor;

// Lays crops and hedges over the `land`.
vec3 farmed(vec3 land, vec3 place, float upright) {
    float width = properties.secondCrop.w;
    vec2 field = inFields(place.xz, width);
    vec3 luck = luckAt(floor(field).xyx);
    // The share of a field that a pixel covers. What is finer than that fades, or it would shimmer.
    float blur = max(length(fwidth(place.xz)) / width, 1e-4);
    vec3 crop = mix(properties.firstCrop.rgb, properties.secondCrop.rgb, luck.x * luck.x) * (0.9 + 0.2 * luck.y);
#ifdef NEAR
    float furrows = abs(2.0 * fract((luck.y < 0.5 ? field.x : field.y) * width / 9.0) - 1.0) - 0.5;
    crop *= 1.0 + 0.13 * furrows * fadeOut(1.5, 6.0, blur * width);
#endif
#ifndef DISTANT
    vec2 edges = 0.5 - abs(fract(field) - 0.5);
    crop = mix(crop, properties.hedgePaint.rgb, clamp((3.5 / width - min(edges.x, edges.y)) / blur + 0.5, 0.0, min(7.0 / (width * blur), 1.0)));
#endif
    bool isCrop = isFarmed(field, luck.z, properties.firstCrop.w) && abs(cover.x) < 0.35;
    return mix(land, crop, isCrop ? arable(place.y, upright, properties.uplandPaint.w) * fadeOut(0.5, 2.0, blur) : 0.0);
}

void main() {
    vec3 place = fromEye + fyrox_cameraData.position;
    float distance = length(fromEye);
    // Smooth normal's x and z, sunlight, and height over the water near by.
    vec4 survey = textureLod(surveyMap, place.xz * properties.surveyTransform.xy + properties.surveyTransform.zw, 0.0);
    vec3 rolling = rollingNormal(survey);
#ifdef DISTANT
    vec2 noise = vec2(0.0);
    vec3 normal = rolling;
#else
    vec2 noise = grain(noiseMap, place.xz, distance);
    // Facets give a sense of scale near by. Further off they would jump with the level of detail.
    vec3 normal = mix(rolling, normalize(cross(dFdx(fromEye), dFdy(fromEye))), 0.8 * fadeOut(2500.0, 6000.0, distance));
#endif

    float patches = cover.w + 0.45 * noise.y;
    float height = place.y + 420.0 * patches;
    vec3 land = mix(properties.openPaint.rgb, properties.woodsPaint.rgb, smoothstep(-0.03, 0.03, wooded(patches, normal.y, properties.woodsPaint.w) + 1.2 * cover.x));
    land = farmed(land, place, rolling.y);
    land = mix(land, properties.uplandPaint.rgb, smoothstep(-150.0, 150.0, height - properties.uplandPaint.w) * min(1.0 - cover.x, 1.0));
    float strata = smoothstep(0.35, 0.65, abs(2.0 * fract(place.y / 85.0 + 0.25 * patches) - 1.0)) - 0.5;
    vec3 rock = properties.rockPaint.rgb * (1.0 + 0.3 * properties.rockPaint.w * strata * fadeOut(6000.0, 16000.0, distance));
    land = mix(land, rock, fadeOut(0.78, 0.84, normal.y - 0.2 * smoothstep(-570.0, 30.0, height - properties.peaksPaint.w)));
    land = mix(land, properties.peaksPaint.rgb, smoothstep(-30.0, 30.0, height + 900.0 * (normal.y - 0.8) - properties.peaksPaint.w) * smoothstep(0.6, 0.68, normal.y));
#ifndef DRY
    float shore = (survey.a - 0.5) * 255.0;
    land = mix(properties.beachPaint.rgb, land, smoothstep(7.0, 11.0, shore + 8.0 * noise.y));
#endif
    land = mix(land, properties.yardPaint.rgb, smoothstep(0.3, 0.6, cover.y + 0.3 * noise.x));
    land *= 1.0 + 0.14 * noise.x;
    vec3 color = lamplit(lit(land, normal, min(survey.z, cover.z)), land, fromEye, normal) + vec3(0.2, 0.115, 0.01) * NIGHT * cover.y;

#ifndef DRY
    vec3 sea = water(mix(properties.deepPaint.rgb, properties.shallowPaint.rgb, smoothstep(-70.0, 10.0, shore)), fromEye / distance, noise);
    sea += 0.3 * AMBIENT * smoothstep(-2.5, -1.0, shore + 2.0 * noise.x);
    sea = lamplit(sea, properties.shallowPaint.rgb * 0.7, fromEye, vec3(0.0, 1.0, 0.0));
    color = mix(sea, color, smoothstep(-0.4, 0.4, shore));
#endif
    outColor = vec4(toEngine(mix(color, air.rgb, air.a)), 1.0);
}
