// What sites have built. Light and haze are worked out at the corners, and only the windows for each pixel.

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexWindow; // counted in windows, across and up
layout(location = 2) in vec3 vertexNormal;
layout(location = 3) in vec4 vertexPaint; // with 1 as w where there are windows
out vec3 wall;
out vec3 glass;
out vec3 lamp;
// The place among the windows, and how sharply they show.
out vec3 window;

void main() {
    vec3 place = vertexPosition + fyrox_instanceData.worldMatrix[3].xyz;
    vec3 fromEye = place - fyrox_cameraData.position;
    float distance = length(fromEye);
    float pastHills = textureLod(surveyMap, place.xz * properties.surveyTransform.xy + properties.surveyTransform.zw, 0.0).z;
    vec3 paint = vertexPaint.rgb * (0.9 + 0.1 * vertexNormal.y) * (1.0 - 0.3 * NIGHT);
    vec3 color = lamplit(lit(paint, vertexNormal, min(pastHills, cloudShade(cloudMap, place, properties.drift))), paint, fromEye, vertexNormal);
    float hidden = hazeShare(distance, fyrox_cameraData.position.y + 0.5 * fromEye.y);
    vec3 haze = hazeColor(fromEye / distance);
    vec3 dark = mix(color, vec3(0.2, 0.27, 0.35) * SKYLIGHT, 0.85 * vertexPaint.w);
    wall = toEngine(mix(color, haze, hidden));
    glass = toEngine(mix(dark, haze, hidden));
    lamp = toEngine(mix(mix(dark, vec3(0.98, 0.8, 0.42), NIGHT * vertexPaint.w), haze, hidden));
    window = vec3(vertexWindow, fadeOut(250.0, 900.0, distance));
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(place, 1.0);
}

// fragment
in vec3 wall;
in vec3 glass;
in vec3 lamp;
in vec3 window;
out vec4 outColor;

void main() {
    vec2 fromMiddle = abs(fract(window.xy) - vec2(0.5, 0.55));
    float isPane = step(fromMiddle.x, 0.26) * step(fromMiddle.y, 0.24) * step(0.0, window.y);
    float isLit = step(0.55, fract(dot(floor(window.xy), vec2(0.3719, 0.6173)) * (1.7 + floor(window.y))));
    outColor = vec4(mix(wall, mix(glass, lamp, mix(0.4, isLit, window.z)), mix(0.25, isPane, window.z)), 1.0);
}
