package dev.madang.desktop.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.desktop.image.Awt;
import dev.madang.engine.UserError;
import dev.madang.math.Color;
import java.awt.image.BufferedImage;

/**
 * The image that a frame is drawn into. It has its own samples and depth, so a window and a screenshot look the same
 * whatever the window system offers. It lives as long as its context.
 */
public final class RenderTarget {
    private static final int MAX_SAMPLES = 8;

    private final int samples = Math.min(MAX_SAMPLES, glGetInteger(GL_MAX_SAMPLES));
    private final int sampled = glGenFramebuffers();
    private final int sampledColor = glGenRenderbuffers();
    private final int sampledDepth = glGenRenderbuffers();
    // Some drivers refuse to resolve straight into a window whose format differs.
    private final int resolved = glGenFramebuffers();
    private final int resolvedColor = glGenRenderbuffers();
    private final int format;
    private int width;
    private int height;

    /** The framebuffer that this frame is drawn into; 0 is the window's. */
    private int current;

    /** A target for light can blend it as linear, and stores it as sRGB. */
    public RenderTarget(boolean forLight) {
        format = forLight ? GL_SRGB8_ALPHA8 : GL_RGBA8;
    }

    /**
     * Starts a frame of a size in pixels, filled with one colour. Unless it is multisampled, it has no depth, and goes
     * straight into the window if it is for that.
     */
    public void begin(int newWidth, int newHeight, Color background, boolean multisampled, boolean forWindow) {
        current = multisampled ? sampled : forWindow ? 0 : resolved;
        if (newWidth != width || newHeight != height) {
            width = newWidth;
            height = newHeight;
            attach(sampled, GL_COLOR_ATTACHMENT0, sampledColor, format, samples);
            attach(sampled, GL_DEPTH_ATTACHMENT, sampledDepth, GL_DEPTH_COMPONENT24, samples);
            attach(resolved, GL_COLOR_ATTACHMENT0, resolvedColor, format, 0);
        }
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
            copy(resolved, 0);
        }
    }

    public BufferedImage read() {
        resolve();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved);
        int[] pixels = new int[width * height];
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        BufferedImage image = Awt.newImage(width, height, BufferedImage.TYPE_INT_RGB);
        // OpenGL's rows run upwards.
        image.setRGB(0, 0, width, height, pixels, (height - 1) * width, -width);
        return image;
    }

    private void resolve() {
        if (current == sampled) {
            copy(sampled, resolved);
        }
    }

    private void copy(int from, int to) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

    private void attach(int framebuffer, int attachment, int buffer, int storage, int sampleCount) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, sampleCount, storage, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
        int error = glGetError();
        boolean unusable = attachment == GL_DEPTH_ATTACHMENT
                && glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE;
        if (error == GL_OUT_OF_MEMORY || error == GL_INVALID_VALUE || unusable) {
            throw new UserError(
                    "The graphics driver cannot draw " + width + "x" + height + " pixels; give a smaller --size");
        }
    }
}
