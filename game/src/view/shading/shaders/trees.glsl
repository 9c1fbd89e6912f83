// Trees, and boulders where none would grow. One square of them repeats over the land, and each is
// drawn in the copy nearest the eye, so they take no memory whatever the map.

// The place in the square from 0 to 1, with the corner's number as y. Corner 0 is the tip.
layout(location = 0) in vec3 vertexPosition;
out vec3 color;

const float SQUARE = 2200.0;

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
    vec2 mapPlace = spot * properties.surveyTransform.xy + properties.surveyTransform.zw;
    vec2 onMap = clamp(mapPlace, 0.003, 0.997);
    vec3 foot = vec3(spot.x, heightAt(onMap), spot.y);
    vec4 survey = textureLod(surveyMap, onMap, 0.0);
    vec2 luck = fract(vertexPosition.xz * 917.0);

    float upright = rollingNormal(survey).y;
    float patches = patchesAt(noiseMap, spot);
    bool isTree = upright > 0.8 && foot.y + 420.0 * patches < 900.0 + 350.0 * luck.x;
    bool grows = onMap == mapPlace && foot.y > 10.0 && luck.y < (isTree && wooded(patches, upright) > 0.0 ? 1.0 : 0.3);
    float distance = length(foot - eye);
    float size = grows ? (0.7 + 0.6 * luck.x) * fadeOut(0.36 * SQUARE, 0.5 * SQUARE, distance) : 0.0;

    float angle = 1.571 * vertexPosition.y + 20.0 * luck.y;
    vec3 outward = vertexPosition.y < 0.5 ? vec3(0.0, 1.0, 0.0) : vec3(cos(angle), -0.2, sin(angle));
    vec3 place = foot + outward * (isTree ? vec3(5.5, 16.0, 5.5) : vec3(6.0, 4.0, 6.0)) * size;
    vec3 paint = isTree ? mix(vec3(0.15, 0.33, 0.22), vec3(0.27, 0.42, 0.2), luck.x) : vec3(0.47, 0.44, 0.42);
    vec3 shaded = lamplit(lit(paint, outward, survey.z), paint, place - eye, normalize(outward));
    color = toEngine(hazed(shaded, (foot - eye) / distance, distance, eye.y));
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(place, 1.0);
}

// fragment
in vec3 color;
out vec4 outColor;

void main() {
    outColor = vec4(color, 1.0);
}
