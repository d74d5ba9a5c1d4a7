package dev.madang.desktop.gl;

import static org.lwjgl.opengl.GL33C.*;

/** A linked program. It lives as long as its context. */
final class Shader {
    private final int program = glCreateProgram();

    Shader(String vertexSource, String fragmentSource) {
        attach(GL_VERTEX_SHADER, vertexSource);
        attach(GL_FRAGMENT_SHADER, fragmentSource);
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException("A shader did not link: " + glGetProgramInfoLog(program));
        }
    }

    void use() {
        glUseProgram(program);
    }

    int uniform(String name) {
        return glGetUniformLocation(program, name);
    }

    private void attach(int stage, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source);
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException("A shader did not compile: " + glGetShaderInfoLog(shader));
        }
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
}
