package dev.madang.desktop.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.desktop.internal.image.Awt;
import dev.madang.math.Color;
import java.awt.image.BufferedImage;

/**
 * The image that a frame is drawn into. It has its own samples and depth, so a window and a screenshot look the same
 * whatever the window system offers. Each of its buffers takes memory only once a frame needs it. It lives as long as
 * its context.
 */
public final class RenderTarget {
    private final int mostSamples = glGetInteger(GL_MAX_SAMPLES);
    private final FrameBuffer sampled;
    /** Some drivers refuse to resolve straight into a window whose format differs. */
    private final FrameBuffer resolved;

    private int width;
    private int height;

    /** The framebuffer that this frame is drawn into; 0 is the window's. */
    private int current;

    /** A target for light can blend it as linear, and stores it as sRGB. */
    public RenderTarget(boolean forLight) {
        int format = forLight ? GL_SRGB8_ALPHA8 : GL_RGBA8;
        sampled = new FrameBuffer(format, true);
        resolved = new FrameBuffer(format, false);
    }

    /**
     * Starts a frame of a size in pixels, filled with one colour.
     *
     * @param samples for each pixel; with 0 the frame has no depth, and goes straight into the window if it is for that
     */
    public void begin(int newWidth, int newHeight, Color background, int samples, boolean forWindow) {
        width = newWidth;
        height = newHeight;
        if (samples > 0) {
            sampled.fit(width, height, Math.min(samples, mostSamples));
        }
        if (samples > 0 || !forWindow) {
            resolved.fit(width, height, 1);
        }
        current = samples > 0 ? sampled.name : forWindow ? 0 : resolved.name;
        bind();
        glClearColor(background.red(), background.green(), background.blue(), 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, current);
        glViewport(0, 0, width, height);
    }

    public void copyToWindow() {
        if (current != 0) {
            resolve();
            copy(resolved.name, 0);
        }
    }

    public BufferedImage read() {
        resolve();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved.name);
        int[] pixels = new int[width * height];
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        BufferedImage image = Awt.newImage(width, height, BufferedImage.TYPE_INT_RGB);
        // OpenGL's rows run upwards.
        image.setRGB(0, 0, width, height, pixels, (height - 1) * width, -width);
        return image;
    }

    private void resolve() {
        if (current == sampled.name) {
            copy(sampled.name, resolved.name);
        }
    }

    private void copy(int from, int to) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
}
