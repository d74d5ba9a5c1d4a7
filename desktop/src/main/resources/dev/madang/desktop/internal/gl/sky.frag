uniform vec4 sky[5];
uniform sampler2D albedoMap;
in vec3 ray;
out vec4 result;

const float PI = 3.14159265;

void main() {
    vec3 way = normalize(ray);
    if (sky[1].w > 0.5) {
        // Straight up or down, atan and acos are at the edge of where GLSL defines them.
        float around = way.xz == vec2(0.0) ? 0.0 : atan(way.x, way.z);
        vec2 uv = vec2(0.5 - around / (2.0 * PI), acos(clamp(way.y, -0.999995, 0.999995)) / PI);
        result = vec4(textureLod(albedoMap, uv, 0.0).rgb, 1.0);
        return;
    }
    float low = 1.0 - abs(way.y);
    vec3 color = mix(way.y > 0.0 ? sky[2].rgb : sky[4].rgb, sky[3].rgb, low * low * low * low);
    float nearSun = max(-dot(way, sunDirection), 0.0);
    color += sunColor * (0.25 * pow(nearSun, 48.0) + smoothstep(0.9994, 0.9996, nearSun));
    result = vec4(color, 1.0);
}
