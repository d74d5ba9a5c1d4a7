package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.graphics.Blend;
import dev.madang.desktop.internal.backend.Gl;

/** The blend functions for colours that are multiplied by their alpha. */
final class Blending {
    private Blending() {}

    static void use(Gl gl, Blend blend) {
        int source = switch (blend) {
            case NORMAL, ADD, SCREEN -> GL_ONE;
            case MULTIPLY -> GL_DST_COLOR;
            case ERASE -> GL_ZERO;
        };
        int destination = switch (blend) {
            case NORMAL, MULTIPLY, ERASE -> GL_ONE_MINUS_SRC_ALPHA;
            case ADD -> GL_ONE;
            case SCREEN -> GL_ONE_MINUS_SRC_COLOR;
        };
        gl.enable(GL_BLEND);
        gl.blendFunc(source, destination);
    }
}
