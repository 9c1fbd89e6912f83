// Roads, yards and the shadows of buildings. `paint` holds how far off the ground is drawn with its own triangles.

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexPlace; // the share of the way along its piece, and metres right of its middle
layout(location = 2) in vec3 vertexLine; // the blue of its centre line, half its width, and the share that is painted
layout(location = 3) in vec4 vertexPaint;
out vec4 surface;
out vec4 line;
out vec4 place;

void main() {
    vec3 fromEye = vertexPosition - fyrox_cameraData.position;
    float distance = length(fromEye);
    vec3 ray = fromEye / distance;
    vec4 survey = textureLod(surveyMap, vertexPosition.xz * properties.surveyTransform.xy + properties.surveyTransform.zw, 0.0);
    vec3 normal = rollingNormal(survey);
    float sunlit = min(survey.z, cloudShade(cloudMap, vertexPosition, properties.drift));
    // A shadow needs sun.
    float opacity = vertexPaint.w < 1.0 ? vertexPaint.w * sunlit * min(2.0 * SUNLIGHT.g, 1.0) * fadeOut(900.0, 2400.0, distance) : 1.0 - 0.6 * smoothstep(2000.0, 9000.0, distance);
    vec3 color = lamplit(lit(vertexPaint.rgb, normal, sunlit), vertexPaint.rgb, fromEye, normal) + vec3(0.12, 0.08, 0.02) * NIGHT * coverAt(coverMap, vertexPosition.xz * properties.surveyTransform.xy + properties.surveyTransform.zw).y;
    surface = vec4(toEngine(hazed(color, ray, distance, fyrox_cameraData.position.y)), 1.0) * opacity;
    line = vec4(toEngine(hazed(lit(vec3(0.9, 0.75 + 0.15 * vertexLine.x, vertexLine.x), normal, sunlit), ray, distance, fyrox_cameraData.position.y)), 1.0);
    line = mix(surface, line, fadeOut(150.0, 600.0, distance));
    place = vec4(vertexPlace, vertexLine.yz);
    // Nearer by more than the depth buffer's step, and further off by more than a coarser ground could hide.
    float nearer = min(0.0008 + 6e-7 * distance, 0.01) + 0.05 * smoothstep(0.9, 2.0, distance / properties.paint.x);
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(vertexPosition - fromEye * nearer, 1.0);
}

// fragment
in vec4 surface;
in vec4 line;
in vec4 place;
out vec4 outColor;

void main() {
    outColor = abs(place.y) < place.z && place.x < place.w ? line : surface;
}
