package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.internal.backend.Gl;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A uniform that a game's shader declares, under the name that the game knows. {@code length} is 1 unless it is an array. */
record GameUniform(String name, int location, int type, int length, boolean isArray) {
    /** Returns a program's uniforms, but for those with the engine's names. */
    static List<GameUniform> allOf(Shader shader, Set<String> taken, Set<String> shared) {
        List<GameUniform> uniforms = new ArrayList<>();
        for (Gl.ActiveUniform active : shader.activeUniforms()) {
            String name = active.name().replaceFirst("\\[0]$", "");
            if (!taken.contains(name) && !shared.contains(name)) {
                uniforms.add(new GameUniform(
                        CustomShader.asWritten(name),
                        shader.uniform(name),
                        active.type(),
                        active.length(),
                        !name.equals(active.name())));
            }
        }
        return uniforms;
    }

    boolean isTexture() {
        return type == GL_SAMPLER_2D;
    }

    /** Gives it some numbers, or else zeros, in the program in use. Returns false if they do not suit its type. */
    boolean set(Gl gl, @Nullable List<Float> given) {
        // A driver may cut an array short after the last element that is read.
        boolean suits = given == null
                || (components() > 0
                        && !given.isEmpty()
                        && given.size() % components() == 0
                        && (isArray || given.size() == components()));
        float[] values = new float[components() * length];
        for (int i = 0; suits && given != null && i < Math.min(values.length, given.size()); i++) {
            values[i] = given.get(i);
        }
        switch (type) {
            case GL_FLOAT, GL_BOOL -> gl.uniform1fv(location, values);
            case GL_FLOAT_VEC2 -> gl.uniform2fv(location, values);
            case GL_FLOAT_VEC3 -> gl.uniform3fv(location, values);
            case GL_FLOAT_VEC4 -> gl.uniform4fv(location, values);
            case GL_INT -> gl.uniform1iv(location, rounded(values));
            default -> {}
        }
        return suits;
    }

    /** Describes the value that suits it. */
    String wanted() {
        return components() == 0
                ? "no value from a game; use float, int, bool, vec2, vec3, vec4 or sampler2D"
                : components() + (components() == 1 ? " number" : " numbers") + (isArray ? " for each element" : "");
    }

    private int components() {
        return switch (type) {
            case GL_FLOAT, GL_INT, GL_BOOL -> 1;
            case GL_FLOAT_VEC2 -> 2;
            case GL_FLOAT_VEC3 -> 3;
            case GL_FLOAT_VEC4 -> 4;
            default -> 0;
        };
    }

    private static int[] rounded(float[] values) {
        int[] whole = new int[values.length];
        for (int i = 0; i < whole.length; i++) {
            whole[i] = Math.round(values[i]);
        }
        return whole;
    }
}
