package dev.madang.desktop.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

/** The texture units of the 3D shaders. */
enum Unit {
    ALBEDO(0, "albedoMap"),
    NORMAL(1, "normalMap"),
    EMISSIVE(2, "emissiveMap"),
    SHADOW(3, "shadowMap"),
    DEFORMS(4, "deforms"),
    MORPHS(5, "morphs");

    private final int number;
    private final String uniform;

    Unit(int number, String uniform) {
        this.number = number;
        this.uniform = uniform;
    }

    /** Tells a new program which unit each of its samplers reads. */
    static void assignAll(Shader shader) {
        shader.use();
        for (Unit unit : values()) {
            glUniform1i(shader.uniform(unit.uniform), unit.number);
        }
    }

    /** Makes it the active unit, as it must be before a texture is created for it. */
    void activate() {
        glActiveTexture(GL_TEXTURE0 + number);
    }

    @SuppressWarnings("UnsafeFinalization") // A constant is never finalised.
    void bind(int target, int texture, int sampler) {
        activate();
        glBindTexture(target, texture);
        glBindSampler(number, sampler);
    }
}
