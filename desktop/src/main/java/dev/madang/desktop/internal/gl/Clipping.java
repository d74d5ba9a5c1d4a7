package dev.madang.desktop.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.desktop.internal.draw.Scissor;

/** Confines the canvas to a box with clip planes. A scissor would leak half a pixel in Mesa's multisampled frames. */
final class Clipping {
    private static final String PLACEHOLDER = "CLIPPING";
    private static final int PLANES = 4;
    private static final String FUNCTION = """
            uniform vec4 clipBox;
            out float gl_ClipDistance[4];
            void clip(vec2 pixel) {
                gl_ClipDistance[0] = pixel.x - clipBox.x;
                gl_ClipDistance[1] = pixel.y - clipBox.y;
                gl_ClipDistance[2] = clipBox.z - pixel.x;
                gl_ClipDistance[3] = clipBox.w - pixel.y;
            }
            """;

    private Scissor box = Scissor.NONE;

    /** Gives a vertex shader the function {@code clip}, in place of the word CLIPPING. */
    static String addTo(String vertexShader) {
        return vertexShader.replace(PLACEHOLDER, FUNCTION);
    }

    /** Gives it one that does nothing. */
    static String leaveOutOf(String vertexShader) {
        return vertexShader.replace(PLACEHOLDER, "void clip(vec2 pixel) {}");
    }

    boolean isOn() {
        return !box.equals(Scissor.NONE);
    }

    void set(Scissor next) {
        box = next;
        for (int plane = 0; plane < PLANES; plane++) {
            if (isOn()) {
                glEnable(GL_CLIP_DISTANCE0 + plane);
            } else {
                glDisable(GL_CLIP_DISTANCE0 + plane);
            }
        }
    }

    /** Tells the shader in use of the box. */
    void passTo(Shader shader) {
        glUniform4f(shader.uniform("clipBox"), box.left(), box.bottom(), box.right(), box.top());
    }
}
