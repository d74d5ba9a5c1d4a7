// Twelve dark patches, on the corners of an icosahedron. They follow the sphere's uv, so they turn with the ball.
void shade(inout Surface surface) {
    float around = 6.2832 * surface.uv.x;
    float down = 3.1416 * surface.uv.y;
    vec3 at = abs(vec3(sin(down) * cos(around), cos(down), sin(down) * sin(around)));
    vec3 corners = 0.5257 * at + 0.8507 * at.yzx;
    float nearest = max(corners.x, max(corners.y, corners.z));
    surface.albedo.rgb = mix(vec3(0.95), vec3(0.02, 0.025, 0.05), smoothstep(0.942, 0.948, nearest));
}
