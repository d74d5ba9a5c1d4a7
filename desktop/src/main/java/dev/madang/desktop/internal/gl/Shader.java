package dev.madang.desktop.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.HashMap;
import java.util.Map;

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

    private final int program = glCreateProgram();
    private final Map<String, Integer> uniforms = new HashMap<>();

    Shader(String vertexSource, String fragmentSource) {
        attach(GL_VERTEX_SHADER, vertexSource);
        attach(GL_FRAGMENT_SHADER, fragmentSource);
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw refuse(glGetProgramInfoLog(program));
        }
    }

    void use() {
        glUseProgram(program);
    }

    int uniform(String name) {
        return uniforms.computeIfAbsent(name, key -> glGetUniformLocation(program, key));
    }

    void free() {
        glDeleteProgram(program);
    }

    private void attach(int stage, String source) {
        int shader = glCreateShader(stage);
        glAttachShader(program, shader);
        // It goes when the program does.
        glDeleteShader(shader);
        glShaderSource(shader, source);
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw refuse(glGetShaderInfoLog(shader));
        }
    }

    private Refused refuse(String log) {
        free();
        return new Refused(log);
    }
}
