package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.UserError;
import dev.madang.desktop.internal.backend.Gl;

/** A framebuffer that has no storage until it is given a size. It lives as long as its context. */
final class FrameBuffer {
    private final Gl gl;
    final int name;

    private final int color;
    /** 0 if there is none. */
    private final int depth;

    private final int format;
    private int width;
    private int height;
    private int samples;

    FrameBuffer(Gl gl, int format, boolean hasDepth) {
        this.gl = gl;
        name = gl.genFramebuffers();
        color = gl.genRenderbuffers();
        this.format = format;
        depth = hasDepth ? gl.genRenderbuffers() : 0;
    }

    /** Gives it a size in pixels and samples for each, unless it has those already. */
    void fit(int newWidth, int newHeight, int newSamples) {
        if (newWidth == width && newHeight == height && newSamples == samples) {
            return;
        }
        width = newWidth;
        height = newHeight;
        samples = newSamples;
        gl.bindFramebuffer(GL_FRAMEBUFFER, name);
        // A player may ask for more samples than there is memory for, which must not end a match.
        for (int tried = samples; !allocate(tried); tried /= 2) {
            if (tried <= 1) {
                throw new UserError(
                        "The graphics driver cannot draw " + width + "x" + height + " pixels; give a smaller --size");
            }
        }
    }

    private boolean allocate(int count) {
        return attach(GL_COLOR_ATTACHMENT0, color, format, count)
                && (depth == 0 || attach(GL_DEPTH_ATTACHMENT, depth, GL_DEPTH_COMPONENT24, count))
                && gl.checkFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    }

    private boolean attach(int attachment, int buffer, int storage, int count) {
        gl.bindRenderbuffer(GL_RENDERBUFFER, buffer);
        // Asked for 1, a driver may give more. Only 0 means no multisampling.
        gl.renderbufferStorageMultisample(GL_RENDERBUFFER, count > 1 ? count : 0, storage, width, height);
        gl.framebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
        int error = gl.getError();
        return error != GL_OUT_OF_MEMORY && error != GL_INVALID_VALUE;
    }
}
