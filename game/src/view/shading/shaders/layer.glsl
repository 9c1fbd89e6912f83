// One chunk of a terrain's painted layer, over the same triangles as the ground.
// `style` takes world x and z into the chunk, from 0 to 1. `tiling` is how often its texture repeats there.
layout(location = 0) in vec3 vertexPosition;
out vec3 fromEye;
out float pastClouds;
invariant gl_Position;

void main() {
    fromEye = vertexPosition - fyrox_cameraData.position;
    pastClouds = cloudShade(cloudMap, vertexPosition, properties.drift);
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(vertexPosition, 1.0);
}

// fragment
in vec3 fromEye;
in float pastClouds;
out vec4 outColor;

void main() {
    vec3 place = fromEye + fyrox_cameraData.position;
    float distance = length(fromEye);
    vec2 inChunk = place.xz * properties.style.xy + properties.style.zw;
    vec4 survey = texture(surveyMap, place.xz * properties.surveyTransform.xy + properties.surveyTransform.zw);
    vec2 texCoord = inChunk * properties.tiling.xy;
    vec4 paint = properties.paint * texture(diffuseTexture, texCoord);
    vec3 glow = properties.emission.rgb * texture(emissionTexture, texCoord).rgb;
    vec3 facet = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
    vec3 normal = mix(rollingNormal(survey), facet, 0.8 * fadeOut(2500.0, 6000.0, distance));

    // A resized mask repeats, so keep off its rim.
    vec2 rim = 0.5 / vec2(textureSize(maskMap, 0));
    float cover = paint.a * textureLod(maskMap, clamp(inChunk, rim, 1.0 - rim), 0.0).r * smoothstep(-0.4, 0.4, (survey.a - 0.5) * 255.0);
    if (cover < 0.004 || inChunk != clamp(inChunk, 0.0, 1.0)) {
        discard;
    }
    vec3 color = paint.rgb * (1.0 + 0.14 * grain(noiseMap, place.xz, distance).x);
    color = lamplit(lit(color, normal, min(survey.z, pastClouds)), color, fromEye, normal) + glow;
    outColor = seeThrough(hazed(color, fromEye / distance, distance, fyrox_cameraData.position.y), cover);
}
