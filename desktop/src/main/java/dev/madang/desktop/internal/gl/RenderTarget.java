package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.image.Image;
import dev.madang.math.Color;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The image that a frame is drawn into. It has its own samples and depth, so a window and a screenshot look the same
 * whatever the window system offers. Each of its buffers takes memory only once a frame needs it. It lives as long as
 * its context.
 */
public final class RenderTarget {
    private final Gl gl;
    private final int mostSamples;
    private final FrameBuffer sampled;
    /** For a screenshot, and for a window that the samples cannot be resolved into. */
    private final FrameBuffer resolved;

    private int width;
    private int height;

    /** The framebuffer that this frame is drawn into; 0 is the window's. */
    private int current;

    /** Whether the driver resolves straight into the window, which some refuse if its format differs; null until tried. */
    private @Nullable Boolean resolvesIntoWindow;

    public RenderTarget(Gl gl) {
        this.gl = gl;
        mostSamples = gl.getInteger(GL_MAX_SAMPLES);
        sampled = new FrameBuffer(gl, GL_RGBA8, true);
        resolved = new FrameBuffer(gl, GL_RGBA8, false);
    }

    /**
     * Starts a frame that is filled with one colour.
     *
     * @param samples for each pixel; with 0 the frame has no depth, and goes straight into the window if it is for that
     */
    public void begin(Viewport viewport, Color background, int samples, boolean forWindow) {
        width = viewport.width();
        height = viewport.height();
        if (samples > 0) {
            sampled.fit(width, height, Math.min(samples, mostSamples));
        } else if (!forWindow) {
            resolved.fit(width, height, 1);
        }
        current = samples > 0 ? sampled.name : forWindow ? 0 : resolved.name;
        bind();
        gl.clearColor(background.red(), background.green(), background.blue(), 1);
        gl.clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    Surface surface(float time) {
        return new Surface(current, width, height, false, time);
    }

    void bind() {
        gl.bindFramebuffer(GL_FRAMEBUFFER, current);
        gl.viewport(0, 0, width, height);
    }

    public void copyToWindow() {
        if (current != 0 && !resolveIntoWindow()) {
            resolve();
            copy(resolved.name, 0);
        }
    }

    /** Returns the frame's pixels. Their alpha means nothing. */
    public Image read() {
        resolve();
        gl.bindFramebuffer(GL_READ_FRAMEBUFFER, resolved.name);
        int rowBytes = 4 * width;
        ByteBuffer pixels = ByteBuffer.allocateDirect(rowBytes * height);
        gl.readPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        byte[] rgba = new byte[pixels.capacity()];
        for (int row = 0; row < height; row++) {
            // OpenGL's rows run upwards.
            pixels.get((height - 1 - row) * rowBytes, rgba, row * rowBytes, rowBytes);
        }
        return new Image("the frame", width, height, rgba);
    }

    private boolean resolveIntoWindow() {
        if (resolvesIntoWindow == null) {
            // An earlier error would pass for a refusal.
            gl.getError();
            copy(current, 0);
            resolvesIntoWindow = gl.getError() == GL_NO_ERROR;
        } else if (resolvesIntoWindow) {
            copy(current, 0);
        }
        return resolvesIntoWindow;
    }

    private void resolve() {
        if (current == sampled.name) {
            resolved.fit(width, height, 1);
            copy(sampled.name, resolved.name);
        }
    }

    private void copy(int from, int to) {
        gl.bindFramebuffer(GL_READ_FRAMEBUFFER, from);
        gl.bindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
        gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
}
