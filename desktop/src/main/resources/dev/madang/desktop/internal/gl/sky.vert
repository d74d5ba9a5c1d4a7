// The picture's right and up, each as long as half the picture at a depth of 1 m; then three colours.
uniform vec4 sky[5];
out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(corner, 1.0, 1.0);
    ray = forward + corner.x * sky[0].xyz + corner.y * sky[1].xyz;
}
