package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.internal.backend.Gl;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A linked program. Unless it is freed, it lives as long as its context. */
final class Shader {
    /** The driver would not compile or link a program. */
    static final class Refused extends IllegalStateException {
        final String log;

        Refused(String log) {
            super("The graphics driver refused a shader: " + log);
            this.log = log;
        }
    }

    /** GLSL ES has no default precision for some types, and one too low for others. */
    private static final String PRECISION = """
            #ifdef GL_ES
            precision highp float;
            precision highp int;
            precision highp sampler2D;
            precision highp isampler2D;
            precision highp sampler2DArrayShadow;
            #endif
            """;

    private final Gl gl;
    private final int program;
    private final Map<String, Integer> uniforms = new HashMap<>();

    /** The sources have no {@code #version}, and keep to what GLSL 3.30 and GLSL ES 3.00 share. */
    Shader(Gl gl, String vertexSource, String fragmentSource) {
        this.gl = gl;
        program = gl.createProgram();
        attach(GL_VERTEX_SHADER, vertexSource);
        attach(GL_FRAGMENT_SHADER, fragmentSource);
        gl.linkProgram(program);
        if (gl.getProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw refuse(gl.getProgramInfoLog(program));
        }
    }

    void use() {
        gl.useProgram(program);
    }

    int uniform(String name) {
        return uniforms.computeIfAbsent(name, key -> gl.getUniformLocation(program, key));
    }

    List<Gl.ActiveUniform> activeUniforms() {
        return IntStream.range(0, gl.getProgrami(program, GL_ACTIVE_UNIFORMS))
                .mapToObj(index -> gl.getActiveUniform(program, index))
                .toList();
    }

    void free() {
        gl.deleteProgram(program);
    }

    private void attach(int stage, String source) {
        int shader = gl.createShader(stage);
        gl.attachShader(program, shader);
        // It goes when the program does.
        gl.deleteShader(shader);
        gl.shaderSource(shader, gl.versionDirective() + PRECISION + source);
        gl.compileShader(shader);
        if (gl.getShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw refuse(gl.getShaderInfoLog(shader));
        }
    }

    private Refused refuse(String log) {
        free();
        return new Refused(log);
    }
}
