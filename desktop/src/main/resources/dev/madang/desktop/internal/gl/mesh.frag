in vec3 worldPosition;
#ifdef DEPTH_ONLY
in float sunDepth;
#endif
#ifdef FADED
flat in float fade;
#else
const float fade = 1.0;
#endif
#ifdef NORMALS
in vec3 worldNormal;
#endif
#ifdef UVS
in vec4 uvs;
#else
const vec4 uvs = vec4(0.0);
#endif
#ifdef COLORS
in vec4 baseColor;
#else
flat in vec4 baseColor;
#endif
out vec4 result;

uniform sampler2D albedoMap;
uniform sampler2D normalMap;
uniform sampler2D emissiveMap;
uniform sampler2DArrayShadow shadowMap;

// How many of the frame's lights reach what is being drawn, and then their indices.
uniform int reaching[33];

// MeshPainter.java fills it. From 5 on are two rows for each map's transform.
uniform vec4 material[11];
#define DIFFUSE material[0].rgb
#define CUTOFF material[0].a
#define SPECULAR material[1].rgb
#define SHININESS material[1].a
#define AMBIENT material[2].rgb
#define NORMAL_SCALE material[2].a
#define EMISSIVE material[3].rgb
#define IS_CLASSIC (material[3].a > 0.5)
#define IS_PHONG (material[4].x > 0.5)
#define IS_HALF_LAMBERT (material[4].y > 0.5)
#define IS_SOLID (material[4].z > 0.5)
#define IS_ADDITIVE (material[4].w > 0.5)

// What a custom shader may change. Colours are linear, and vectors are in the world's space.
struct Surface {
    vec4 albedo;
    vec3 specular;
    float shininess;
    vec3 emissive;
    vec3 normal;
    vec3 position;
    vec3 toEye;
    vec2 uv;
};

#ifdef CUSTOM
void shade(inout Surface surface);
#endif

vec2 mapUv(int map) {
    vec4 first = material[5 + 2 * map];
    vec3 uv = vec3(first.w > 0.5 ? uvs.zw : uvs.xy, 1.0);
    return vec2(dot(first.xyz, uv), dot(material[6 + 2 * map].xyz, uv));
}

// Where a mesh has no normal, or one of no length, its face's serves.
vec3 meshNormal() {
    vec3 normal = cross(dFdx(worldPosition), dFdy(worldPosition));
#ifdef NORMALS
    normal = worldNormal == vec3(0.0) ? normal : gl_FrontFacing ? worldNormal : -worldNormal;
#endif
    return normalize(normal);
}

// The tangents come from how the coordinates change across the pixel, so a mesh needs none.
vec3 bend(vec3 normal) {
    vec2 uv = mapUv(1);
    vec2 uvX = dFdx(uv);
    vec2 uvY = dFdy(uv);
    vec3 positionX = dFdx(worldPosition);
    vec3 positionY = dFdy(worldPosition);
    float side = sign(uvX.x * uvY.y - uvY.x * uvX.y);
    vec3 right = side * (uvY.y * positionX - uvX.y * positionY);
    vec3 down = side * (uvX.x * positionY - uvY.x * positionX);
    right -= normal * dot(normal, right);
    vec3 bent = texture(normalMap, uv).xyz * 2.0 - 1.0;
    if (dot(right, right) == 0.0) {
        return normal;
    }
    right = normalize(right);
    vec3 up = cross(normal, right);
    up *= dot(up, down) > 0.0 ? -1.0 : 1.0;
    float scale = gl_FrontFacing ? NORMAL_SCALE : -NORMAL_SCALE;
    return normalize(scale * (bent.x * right + bent.y * up) + bent.z * normal);
}

// Looking a little off the surface keeps it from shadowing itself.
vec3 inCascade(int cascade, vec3 normal) {
    vec3 offset = shadowTexels[cascade] * (1.7 * normal - sunDirection);
    return (toShadow[cascade] * vec4(worldPosition + offset, 1.0)).xyz;
}

float sunlight(vec3 normal) {
    vec3 near = inCascade(0, normal);
    bool isNear = all(lessThan(abs(near), vec3(0.99)));
    vec3 at = isNear ? near : inCascade(1, normal);
    float beyond = smoothstep(0.85, 1.0, max(dot(worldPosition - eye, forward) / shadowDistance, 0.0));
    vec4 texel = vec4(at.xy * 0.5 + 0.5, isNear ? 0.0 : 1.0, at.z * 0.5 + 0.5);
    vec2 spread = 0.5 / vec2(textureSize(shadowMap, 0).xy);
    float lit = texture(shadowMap, texel + vec4(spread.x, spread.y, 0.0, 0.0))
            + texture(shadowMap, texel + vec4(-spread.x, spread.y, 0.0, 0.0))
            + texture(shadowMap, texel + vec4(spread.x, -spread.y, 0.0, 0.0))
            + texture(shadowMap, texel + vec4(-spread.x, -spread.y, 0.0, 0.0));
    return mix(lit / 4.0, 1.0, beyond);
}

void addLight(Surface surface, vec3 toLight, vec3 color, inout vec3 diffuse, inout vec3 specular) {
    float facing = dot(surface.normal, toLight);
    float wrapped = 0.5 * facing + 0.5;
    diffuse += color * (IS_HALF_LAMBERT ? wrapped * wrapped : max(facing, 0.0));
    float aligned = IS_PHONG
            ? dot(reflect(-toLight, surface.normal), surface.toEye)
            : dot(surface.normal, normalize(toLight + surface.toEye));
    specular += facing > 0.0 && aligned > 0.0 ? color * pow(aligned, surface.shininess) : vec3(0.0);
}

vec3 illuminate(Surface surface, vec3 unbent) {
    vec3 diffuse = vec3(0.0);
    vec3 specular = vec3(0.0);
    float sun = 1.0;
#ifdef SHADOWS
    // Half-Lambert lights the far side, which the map would call shadowed.
    sun = mix(1.0, sunlight(unbent), IS_HALF_LAMBERT ? smoothstep(0.0, 0.3, -dot(unbent, sunDirection)) : 1.0);
#endif
    addLight(surface, -sunDirection, sun * sunColor, diffuse, specular);
    for (int n = 1; n <= reaching[0]; n++) {
        int i = reaching[n];
        vec3 toLight = -lights[i].direction;
        float share = 1.0;
        if (lights[i].range > 0.0) {
            vec3 offset = lights[i].position - surface.position;
            float squared = max(dot(offset, offset), 0.0001);
            float used = squared / (lights[i].range * lights[i].range);
            toLight = offset * inversesqrt(squared);
            float cone = clamp(lights[i].coneOffset - dot(toLight, lights[i].direction) * lights[i].coneScale, 0.0, 1.0);
            share = cone * cone * max(1.0 - used * used, 0.0) / squared;
        }
        if (share > 0.0) {
            addLight(surface, toLight, share * lights[i].color, diffuse, specular);
        }
    }
    vec3 scattered = DIFFUSE * diffuse + AMBIENT * mix(ambientBelow, ambientAbove, 0.5 * surface.normal.y + 0.5);
    vec3 own = surface.specular * specular + surface.emissive;
    return IS_CLASSIC ? surface.albedo.rgb * (scattered + own) : surface.albedo.rgb * scattered + own;
}

void main() {
    vec3 normal = meshNormal();
    vec3 toEye = orthographic > 0.5 ? -forward : normalize(eye - worldPosition);
    Surface surface = Surface(baseColor, SPECULAR, SHININESS, EMISSIVE, normal, worldPosition, toEye, uvs.xy);
#ifdef ALBEDO_MAP
    surface.albedo *= texture(albedoMap, mapUv(0));
#endif
#ifdef NORMAL_MAP
    surface.normal = bend(normal);
#endif
#ifdef EMISSIVE_MAP
    surface.emissive *= texture(emissiveMap, mapUv(2)).rgb;
#endif
#ifdef CUSTOM
    shade(surface);
#endif
#ifdef CUTOUT
    if (surface.albedo.a < CUTOFF) {
        discard;
    }
#endif
#ifdef DEPTH_ONLY
    gl_FragDepth = clamp(sunDepth, 0.0, 1.0);
#else
#ifdef UNLIT
    vec3 color = IS_CLASSIC ? surface.albedo.rgb : surface.albedo.rgb + surface.emissive;
#else
    vec3 color = illuminate(surface, normal);
#endif
    float fog = clamp((dot(eye - worldPosition, toEye) - fogStart) * fogPerMetre, 0.0, 1.0);
    float alpha = IS_SOLID ? fade : fade * surface.albedo.a;
    // With premultiplied alpha, light that is added is light that covers nothing.
    result = IS_ADDITIVE ? vec4(color * (1.0 - fog) * alpha, 0.0) : vec4(mix(color, fogColor, fog), 1.0) * alpha;
#endif
}
