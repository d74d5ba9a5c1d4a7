// What all 3D shaders know of a frame. FrameBlock.java fills it. Colours are linear.

struct Light {
    vec3 position;
    float range; // 0 for a directional light
    vec3 color;
    float coneScale;
    vec3 direction;
    float coneOffset;
};

layout(std140) uniform Frame {
    mat4 toClip;
    mat4 toShadow[2];
    vec3 eye;
    float time;
    vec3 forward;
    float orthographic;
    vec3 sunDirection;
    float shadowDistance;
    vec3 sunColor;
    vec3 ambientAbove;
    vec3 ambientBelow;
    float fogStart;
    vec3 fogColor;
    float fogPerMetre;
    vec2 shadowTexels;
    Light lights[32];
};
