package dev.madang.desktop.internal.gl;

import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.draw.Scissor;

/**
 * Confines the canvas to a box of whole pixels, by discarding the fragments outside it. A scissor would leak half a pixel
 * in Mesa's multisampled frames, and WebGL 2 has no clip planes.
 */
final class Clipping {
    private static final String DISCARD = """
            uniform vec4 clipBox;
            void clip() {
                if (any(lessThan(gl_FragCoord.xy, clipBox.xy)) || any(greaterThanEqual(gl_FragCoord.xy, clipBox.zw))) {
                    discard;
                }
            }
            """;

    private final Gl gl;
    private Scissor box = Scissor.NONE;
    /** The surface's height if its first row is its top, or else 0. */
    private int flippedHeight;

    Clipping(Gl gl) {
        this.gl = gl;
    }

    /** Returns GLSL that defines {@code clip()}. A shader that can discard is slower, so one that need not gets no code. */
    static String function(boolean clips) {
        return clips ? DISCARD : "void clip() {}\n";
    }

    void begin(Surface surface) {
        box = Scissor.NONE;
        flippedHeight = surface.topFirst() ? surface.height() : 0;
    }

    boolean isOn() {
        return !box.equals(Scissor.NONE);
    }

    void set(Scissor next) {
        box = next;
    }

    /** Tells the shader in use of the box, if there is one. */
    void passTo(Shader shader) {
        if (isOn()) {
            int first = flippedHeight > 0 ? flippedHeight - box.top() : box.bottom();
            gl.uniform4f(shader.uniform("clipBox"), box.left(), first, box.right(), first + box.top() - box.bottom());
        }
    }
}
