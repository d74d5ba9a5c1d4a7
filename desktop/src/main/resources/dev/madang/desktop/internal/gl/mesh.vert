layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec2 vertexSecondUv;
layout(location = 4) in vec4 vertexColor;
layout(location = 5) in vec4 joints;
layout(location = 6) in vec4 weights;
// Its columns are the rows of the instance's transform.
layout(location = 7) in mat3x4 instance;
layout(location = 10) in vec4 instanceAlbedo;
// The first joint's texel, the first morph's texel, the number of morphs, and the tint's alpha.
layout(location = 11) in vec4 deform;

uniform sampler2D deformations;
uniform sampler2D morphs;
uniform int vertexCount;

out vec3 worldPosition;
#ifdef DEPTH_ONLY
out float sunDepth;
#endif
#ifdef FADED
flat out float fade;
#endif
#ifdef NORMALS
out vec3 worldNormal;
#endif
#ifdef UVS
out vec4 uvs;
#endif
#ifdef COLORS
out vec4 baseColor;
#else
flat out vec4 baseColor;
#endif

vec4 element(sampler2D array, int index) {
    return texelFetch(array, elementAt(index), 0);
}

// Cofactors keep a normal square to its surface under uneven scale, with no inverse to divide by.
// A normal of no length stays so.
vec3 turnNormal(vec3 normal, mat3x4 transform) {
    // The fourth power of a very small or large scale would not fit in a float.
    mat3x4 rows = transform / (dot(abs(transform[0].xyz) + abs(transform[1].xyz) + abs(transform[2].xyz), vec3(1.0)) + 1e-30);
    mat3 cofactors = mat3(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
    vec3 turned = (dot(rows[0].xyz, cofactors[0]) < 0.0 ? -normal : normal) * cofactors;
    return turned * inversesqrt(max(dot(turned, turned), 1e-30));
}

mat3x4 joint(float index) {
    int at = int(deform.x) + 3 * int(index);
    return mat3x4(element(deformations, at), element(deformations, at + 1), element(deformations, at + 2));
}

void main() {
    vec3 position = vertexPosition;
    vec3 normal = vertexNormal;
#ifdef MORPHS
    for (int i = 0; i < int(deform.z); i++) {
        vec2 morph = element(deformations, int(deform.y) + i).xy;
        int at = 3 * (int(morph.x) * vertexCount + gl_VertexID);
        vec2 middle = element(morphs, at + 1).xy;
        position += morph.y * vec3(element(morphs, at).xy, middle.x);
        normal += morph.y * vec3(middle.y, element(morphs, at + 2).xy);
    }
#endif
#ifdef SKIN
    mat3x4 skin = weights.x * joint(joints.x) + weights.y * joint(joints.y)
            + weights.z * joint(joints.z) + weights.w * joint(joints.w);
    position = vec4(position, 1.0) * skin;
    normal = turnNormal(normal, skin);
#endif
    worldPosition = vec4(position, 1.0) * instance;
    gl_Position = toClip * vec4(worldPosition, 1.0);
    gl_PointSize = 1.0;
#ifdef DEPTH_ONLY
    // What lies between the sun and a cascade's box must still cast into it. WebGL 2 has no depth clamp, so nothing is
    // clipped by its depth here, and mesh.frag clamps it.
    sunDepth = 0.5 * gl_Position.z + 0.5;
    gl_Position.z = 0.0;
#endif
#ifdef FADED
    fade = deform.w;
#endif
#if defined(NORMALS) && defined(STRETCHED)
    worldNormal = turnNormal(normal, instance);
#elif defined(NORMALS)
    worldNormal = normal * mat3(instance);
#endif
#ifdef UVS
    uvs = vec4(vertexUv, vertexSecondUv);
#endif
#ifdef COLORS
    baseColor = instanceAlbedo * vertexColor;
#else
    baseColor = instanceAlbedo;
#endif
}
