// A diagonal mesh on an upright sheet, with a faint film between its strings.
void shade(inout Surface surface) {
    float along = dot(surface.position, cross(surface.normal, vec3(0.0, 1.0, 0.0)));
    vec2 cell = vec2(along + surface.position.y, along - surface.position.y);
    vec2 string = 1.0 - smoothstep(vec2(0.0), fwidth(cell), abs(fract(cell) - 0.5) - 0.02);
    surface.albedo.a *= 0.2 + 0.8 * max(string.x, string.y);
}
