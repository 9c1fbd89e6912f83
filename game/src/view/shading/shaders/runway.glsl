// A runway and its markings. `paint` holds its length, its width and its number.

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexPlace; // metres past the threshold, and right of the centre line
out vec3 fromEye;
out vec2 place;

void main() {
    fromEye = vertexPosition - fyrox_cameraData.position;
    place = vertexPlace;
    // Nearer by more than the depth buffer's step, which grows with the square of the distance.
    float nearer = min(0.0005 + 4e-7 * length(fromEye), 0.05);
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(vertexPosition - fromEye * nearer, 1.0);
}

// fragment
in vec3 fromEye;
in vec2 place;
out vec4 outColor;

// How much of a pixel, `blur` wide, a stripe covers.
float stripe(float from, float halfWidth, float blur) {
    return clamp(min(from + 0.5 * blur, halfWidth) - max(from - 0.5 * blur, -halfWidth), 0.0, blur) / blur;
}

float box(vec2 from, vec2 halfSize, vec2 blur) {
    return stripe(from.x, halfSize.x, blur.x) * stripe(from.y, halfSize.y, blur.y);
}

float digit(int value, vec2 from, vec2 blur) {
    int segments = int[](63, 6, 91, 79, 102, 109, 125, 7, 127, 111)[value];
    vec2 middles[7] = vec2[](vec2(12, 0), vec2(6, 3), vec2(-6, 3), vec2(-12, 0), vec2(-6, -3), vec2(6, -3), vec2(0, 0));
    float cover = 0.0;
    for (int segment = 0; segment < 7; segment++) {
        cover += float(segments >> segment & 1) * box(from - middles[segment], middles[segment].y == 0.0 ? vec2(1.5, 3.7) : vec2(7.5, 0.7), blur);
    }
    return cover;
}

void main() {
    vec2 size = properties.paint.xy;
    vec2 blur = fwidth(place) + 1e-3;
    // From the nearer end, since both are marked.
    vec2 end = vec2(min(place.x, size.x - place.x), abs(place.y));
    float scale = size.y / 45.0;
    int number = int(properties.paint.z);
    vec2 written = place.x < 0.5 * size.x ? place : vec2(end.x, -place.y);
    number = place.x < 0.5 * size.x ? number : (number + 17) % 36 + 1;
    float marks = stripe(end.y - 0.47 * size.y, 0.45 * scale, blur.y)
        + box(vec2(mod(place.x, 60.0) - 30.0, place.y), vec2(18.0, 0.45 * scale), blur) * step(130.0, end.x)
        + box(vec2(end.x - 26.0, mod(end.y / scale, 3.6) - 2.2), vec2(20.0, 0.9), blur / vec2(1.0, scale)) * step(end.y, 0.42 * size.y)
        + box(end - vec2(0.15 * size.x, 0.22 * size.y), vec2(30.0, 3.0 * scale), blur)
        + digit(written.y < 0.0 ? number / 10 : number % 10, vec2(written.x - 85.0, written.y / scale - sign(written.y) * 5.5), blur);
    float rubber = fadeOut(0.0, 0.25 * size.y, end.y) * fadeOut(0.0, 0.12 * size.x, abs(end.x - 0.16 * size.x));
    float distance = length(fromEye);
    vec3 tarmac = vec3(0.34, 0.35, 0.37) * (1.0 - 0.3 * rubber + 0.16 * grain(noiseMap, place * vec2(1.0, 6.0), distance).x);
    tarmac = mix(tarmac, vec3(0.9), min(marks, 1.0));
    vec3 color = lamplit(lit(tarmac, vec3(0.0, 1.0, 0.0), 1.0), tarmac, fromEye, vec3(0.0, 1.0, 0.0));
    outColor = vec4(toEngine(hazed(color, fromEye / distance, distance, fyrox_cameraData.position.y)), 1.0);
}
