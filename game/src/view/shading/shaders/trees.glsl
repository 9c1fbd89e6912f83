// Trees, and boulders where none would grow. One square of them repeats over the land, and each is
// drawn in the copy nearest the eye, so they take no memory whatever the map.

// The place in the square from 0 to 1, with the corner's number as y. Corner 0 is the tip, 1 to 4 go round the
// crown, 5 is its underside, and 6 to 8 are a trunk that faces the eye.
layout(location = 0) in vec3 vertexPosition;
out vec3 color;

// `style` holds the side of the square, the size of a plant now, and its full size. Small ones are undergrowth.
#define SQUARE properties.style.x
#define IS_LOW (properties.style.z < 1.0)

// The same triangles as the ground's.
float heightAt(vec2 mapPlace) {
    vec2 grid = mapPlace * vec2(textureSize(heightMap, 0)) - 0.5;
    ivec2 cell = ivec2(grid);
    vec2 share = fract(grid);
    float side = texelFetch(heightMap, cell + (share.x > share.y ? ivec2(1, 0) : ivec2(0, 1)), 0).r;
    return texelFetch(heightMap, cell, 0).r * (1.0 - max(share.x, share.y)) + side * abs(share.x - share.y)
        + texelFetch(heightMap, cell + 1, 0).r * min(share.x, share.y);
}

void main() {
    vec3 eye = fyrox_cameraData.position;
    vec2 spot = (vertexPosition.xz + round(eye.xz / SQUARE - vertexPosition.xz)) * SQUARE;
    vec2 luck = fract(vertexPosition.xz * 917.0);
    float kindLuck = fract(vertexPosition.x * 5113.0);
    // On a farm they stand in the hedge at the side of their field.
    vec2 field = inFields(spot, properties.secondCrop.w);
    bool isOnFarm = isFarmed(field, luckAt(floor(field).xyx).z, properties.firstCrop.w);
    vec2 there = spot * properties.surveyTransform.xy + properties.surveyTransform.zw;
    float upland = properties.uplandPaint.w;
    isOnFarm = isOnFarm && arable(textureLod(heightMap, there, 0.0).r, rollingNormal(textureLod(surveyMap, there, 0.0)).y, upland) > 0.5;
    isOnFarm = isOnFarm && abs(coverAt(coverMap, there).x) < 0.35;
    spot += isOnFarm && !IS_LOW ? vec2(0.0, (round(field.y) - field.y) * properties.secondCrop.w) * TO_ROWS : vec2(0.0);
    vec2 mapPlace = spot * properties.surveyTransform.xy + properties.surveyTransform.zw;
    vec2 onMap = clamp(mapPlace, 0.003, 0.997);
    vec3 foot = vec3(spot.x, heightAt(onMap), spot.y);
    vec4 survey = textureLod(surveyMap, onMap, 0.0);

    float upright = rollingNormal(survey).y;
    float patches = patchesAt(noiseMap, spot);
    vec3 cover = coverAt(coverMap, onMap);
    bool isTree = upright > 0.8 && (foot.y + 420.0 * patches < upland - 100.0 + 350.0 * luck.x || cover.x > 0.4);
    bool isThick = isTree && wooded(patches, upright, properties.woodsPaint.w) + 1.2 * cover.x > 0.0;
    float thickness = isOnFarm ? 0.45 * properties.lowLeaves.w : isThick ? properties.lowLeaves.w : properties.highLeaves.w;
    thickness = IS_LOW ? (isOnFarm ? 0.25 : 0.8) : cover.x < -0.4 ? 0.0 : max(thickness, isTree ? 1.6 * cover.x - 0.6 : 0.0);
    bool grows = onMap == mapPlace && foot.y > 10.0 && survey.a > 0.53 && cover.z > 0.0 && luck.y < thickness;
    float distance = length(foot - eye);
    float size = grows ? properties.style.y * (0.7 + 0.6 * luck.x) * fadeOut(0.36 * SQUARE, 0.5 * SQUARE, distance) : 0.0;

    // A shape is a radius, a height, the share of that which is trunk, and how far up the crown is widest.
    bool isHigh = kindLuck < 0.25 + foot.y / max(upland, 1.0);
    vec4 shape = IS_LOW ? vec4(7.0, 7.0, 0.0, 0.3) : !isTree ? vec4(5.0, 4.0, 0.0, 0.1) : isHigh ? properties.highShape : properties.lowShape;
    vec3 paint = !isTree ? 0.85 * properties.rockPaint.rgb : isHigh ? properties.highLeaves.rgb : properties.lowLeaves.rgb;
    float corner = vertexPosition.y;
    float angle = 1.571 * corner + 90.0 * luck.y;
    vec2 sideways = normalize(vec2(foot.z - eye.z, eye.x - foot.x) + 1e-3);
    float widest = mix(shape.z, 1.0, shape.w);
    vec3 offset = corner < 0.5 ? vec3(0.0, 1.0, 0.0)
        : corner < 4.5 ? vec3(cos(angle), widest, sin(angle))
        : corner < 5.5 ? vec3(0.0, shape.z, 0.0)
        : corner < 7.5 ? vec3(0.26 * (corner - 6.5) * sideways, -0.2).xzy
        : vec3(0.0, mix(widest, 1.0, 0.7), 0.0);
    // What has no trunk goes into the ground, or it would float on a slope.
    offset.y -= offset.y < 0.12 ? 0.2 * (1.0 - min(shape.z / 0.08, 1.0)) : 0.0;
    vec3 place = foot + offset * shape.xyx * size;
    vec3 outward = corner < 0.5 ? vec3(0.0, 1.0, 0.0) : corner < 4.5 ? vec3(offset.x, 0.1, offset.z) : vec3(0.0, -1.0, 0.0);
    paint = corner > 5.5 ? vec3(0.36, 0.28, 0.2) : paint * (0.85 + 0.3 * luck.x);
    vec3 shaded = lamplit(lit(paint, outward, min(survey.z, cloudShade(cloudMap, foot, properties.drift))), paint, place - eye, normalize(outward));
    color = toEngine(hazed(shaded, (foot - eye) / distance, distance, eye.y));
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(place, 1.0);
}

// fragment
in vec3 color;
out vec4 outColor;

void main() {
    outColor = vec4(color, 1.0);
}
