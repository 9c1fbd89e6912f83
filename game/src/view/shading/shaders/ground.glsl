// Land and the sea among it, coloured by height and slope.
// A sea plane would fight with the shore in the depth buffer, so the sea is painted on.

layout(location = 0) in vec3 vertexPosition;
out vec3 fromEye;
// Painted layers are drawn over it at the very same depth.
invariant gl_Position;

void main() {
    fromEye = vertexPosition - fyrox_cameraData.position;
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(vertexPosition, 1.0);
}

// fragment
in vec3 fromEye;
out vec4 outColor;

const vec3 SHALLOWS = vec3(0.20, 0.62, 0.64);
const vec3 SAND = vec3(0.82, 0.76, 0.57);
const vec3 MEADOW = vec3(0.44, 0.57, 0.29);
const vec3 FOREST = vec3(0.27, 0.45, 0.27);
const vec3 MOOR = vec3(0.56, 0.54, 0.36);
const vec3 ROCK = vec3(0.56, 0.52, 0.49);
const vec3 SNOW = vec3(0.86, 0.87, 0.88);

void main() {
    vec3 place = fromEye + fyrox_cameraData.position;
    float distance = length(fromEye);
    vec3 ray = fromEye / distance;
    // Smooth normal's x and z, sunlight, and height near sea level.
    vec4 survey = texture(surveyMap, place.xz * properties.surveyTransform.xy + properties.surveyTransform.zw);
    float shore = (survey.a - 0.5) * 255.0;
    vec2 noise = grain(noiseMap, place.xz, distance);

    // Facets give a sense of scale near by. Further off they would jump with the level of detail.
    vec3 rolling = rollingNormal(survey);
    vec3 facet = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
    vec3 normal = mix(rolling, facet, 0.8 * fadeOut(2500.0, 6000.0, distance));

    float patches = patchesAt(noiseMap, place.xz) + 0.45 * noise.y;
    float height = place.y + 420.0 * patches;
    vec3 land = mix(MEADOW, FOREST, smoothstep(-0.03, 0.03, wooded(patches, normal.y)));
    land = mix(land, MOOR, smoothstep(850.0, 1150.0, height));
    land = mix(land, ROCK, fadeOut(0.78, 0.84, normal.y - 0.2 * smoothstep(1100.0, 1700.0, height)));
    land = mix(land, SNOW, smoothstep(1640.0, 1700.0, height + 900.0 * (normal.y - 0.8)));
    land = mix(SAND, land, smoothstep(7.0, 11.0, shore + 8.0 * noise.y));
    land *= 1.0 + 0.14 * noise.x;
    land = lamplit(lit(land, normal, survey.z), land, fromEye, normal);

    vec3 sea = water(mix(DEEP_WATER, SHALLOWS, smoothstep(-70.0, 10.0, shore)), ray, noise);
    sea += 0.3 * AMBIENT * smoothstep(-2.5, -1.0, shore + 2.0 * noise.x);
    sea = lamplit(sea, SHALLOWS * 0.7, fromEye, vec3(0.0, 1.0, 0.0));
    vec3 color = mix(sea, land, smoothstep(-0.4, 0.4, shore));
    outColor = vec4(toEngine(hazed(color, ray, distance, fyrox_cameraData.position.y)), 1.0);
}
