uniform float amount;

vec4 shade(vec2 uv) {
    vec4 color = pixel(uv);
    return vec4(mix(color.rgb, vec3(1.0), amount), color.a);
}
