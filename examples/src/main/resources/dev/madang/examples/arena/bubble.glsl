// A shield is clear in the middle and bright at its rim, with bands that run up it.
void shade(inout Surface surface) {
    float rim = 1.0 - abs(dot(surface.normal, surface.toEye));
    float bands = 0.5 + 0.5 * sin(60.0 * surface.uv.y + 8.0 * time);
    surface.albedo.a *= 0.03 + rim * rim * (0.7 + 0.3 * bands);
}
