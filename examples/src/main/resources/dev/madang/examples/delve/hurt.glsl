// From 0 to 1: drains the colour, and reddens the edges.
uniform float pain;

vec4 shade(vec2 uv) {
    vec3 color = pixel(uv).rgb;
    vec3 grey = vec3(dot(color, vec3(0.3, 0.59, 0.11)));
    float edge = smoothstep(0.3, 0.75, distance(uv, vec2(0.5)));
    return vec4(mix(mix(color, grey, 0.7 * pain), vec3(0.5, 0.02, 0.04), 0.6 * pain * edge), 1.0);
}
