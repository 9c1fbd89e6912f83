// Aircraft, missiles and scenery, under the same sun and haze as the ground.

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexTexCoord;
layout(location = 2) in vec3 vertexNormal;
out vec3 fromEye;
out vec3 worldNormal;
out vec2 texCoord;

void main() {
    mat4 world = fyrox_instanceData.worldMatrix;
    fromEye = mat3(world) * vertexPosition + (world[3].xyz - fyrox_cameraData.position);
    worldNormal = mat3(world) * vertexNormal;
    texCoord = vertexTexCoord;
    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
}

// fragment
in vec3 fromEye;
in vec3 worldNormal;
in vec2 texCoord;
out vec4 outColor;

void main() {
    float distance = length(fromEye);
    vec3 ray = fromEye / distance;
    // A model may come without normals.
    vec3 facet = cross(dFdx(fromEye), dFdy(fromEye));
    vec3 normal = normalize(dot(worldNormal, worldNormal) > 0.0 ? (gl_FrontFacing ? worldNormal : -worldNormal) : facet);
    vec3 color = lit(properties.paint.rgb * texture(diffuseTexture, texCoord).rgb, normal, 1.0);
    color += 0.22 * SUNLIGHT * pow(max(dot(reflect(ray, normal), SUN), 0.0), 12.0);
    outColor = vec4(toEngine(hazed(color, ray, distance, fyrox_cameraData.position.y)), 1.0);
}
