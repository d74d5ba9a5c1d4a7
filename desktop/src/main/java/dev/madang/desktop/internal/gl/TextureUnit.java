package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.internal.backend.Gl;

/** The texture units of the 3D shaders. */
enum TextureUnit {
    ALBEDO(0, "albedoMap"),
    NORMAL(1, "normalMap"),
    EMISSIVE(2, "emissiveMap"),
    SHADOW(3, "shadowMap"),
    DEFORMATIONS(4, "deformations"),
    MORPHS(5, "morphs");

    final int number;
    private final String uniform;

    TextureUnit(int number, String uniform) {
        this.number = number;
        this.uniform = uniform;
    }

    /** Tells a new program which unit each of its samplers reads. */
    static void assignAll(Gl gl, Shader shader) {
        shader.use();
        for (TextureUnit unit : values()) {
            gl.uniform1i(shader.uniform(unit.uniform), unit.number);
        }
    }

    /** Makes it the active unit, as it must be before a texture is created for it. */
    void activate(Gl gl) {
        gl.activeTexture(GL_TEXTURE0 + number);
    }

    @SuppressWarnings("UnsafeFinalization") // A constant is never finalised.
    void bind(Gl gl, int target, int texture, int sampler) {
        activate(gl);
        gl.bindTexture(target, texture);
        gl.bindSampler(number, sampler);
    }
}
