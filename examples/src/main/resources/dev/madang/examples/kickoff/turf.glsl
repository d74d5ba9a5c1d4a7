// Mown stripes and white lines. The sizes are those of Pitch, in metres.
float chalk(float away) {
    return 1.0 - smoothstep(0.0, 1.5 * fwidth(away) + 0.001, abs(away) - 0.1);
}

void shade(inout Surface surface) {
    vec2 at = abs(surface.position.xz);
    float edge = max(max(at.x - 24.0, at.y - 36.0), (at.x + at.y - 52.0) * 0.7071);
    float box = max(at.x - 12.0, 26.0 - at.y);
    float lines = max(max(chalk(edge + 0.4), chalk(box)), max(chalk(surface.position.z), chalk(length(at) - 7.0)));
    float stripe = smoothstep(-0.03, 0.03, sin(surface.position.z * 0.7854));
    vec3 grass = mix(vec3(0.06, 0.25, 0.055), vec3(0.09, 0.33, 0.07), stripe);
    bool inside = edge < 0.0 || (at.x < 7.0 && at.y < 42.0);
    surface.albedo.rgb = inside ? mix(grass, vec3(0.85), edge < 0.0 ? lines : 0.0) : vec3(0.05, 0.06, 0.1);
}
