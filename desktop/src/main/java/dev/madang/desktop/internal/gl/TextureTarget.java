package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.UserError;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.draw.TextureQueue;
import dev.madang.desktop.internal.image.DrawnImage;
import dev.madang.math.Color;

/** The framebuffer through which each render texture is drawn into. It lives as long as its context. */
final class TextureTarget {
    private final Gl gl;
    private final CanvasTextures textures;
    private final int framebuffer;
    private final int depth;
    private int width;
    private int height;

    TextureTarget(Gl gl, CanvasTextures textures) {
        this.gl = gl;
        this.textures = textures;
        framebuffer = gl.genFramebuffers();
        depth = gl.genRenderbuffers();
    }

    /** Binds a job's texture, with its depth cleared and its background filled in. */
    Surface begin(TextureQueue.Job job) {
        DrawnImage image = job.target();
        int texture = textures.bind(0, image, 0);
        // WebGL 2 refuses to draw into a texture that a sampler could read.
        gl.bindTexture(GL_TEXTURE_2D, 0);
        Surface surface = new Surface(framebuffer, image.width, image.height, true, job.time());
        surface.bind(gl);
        gl.framebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        if (image.width != width || image.height != height) {
            width = image.width;
            height = image.height;
            gl.bindRenderbuffer(GL_RENDERBUFFER, depth);
            gl.renderbufferStorageMultisample(GL_RENDERBUFFER, 0, GL_DEPTH_COMPONENT24, width, height);
            gl.framebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
            if (gl.checkFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
                throw new UserError("The graphics driver cannot draw into a texture of " + width + "x" + height
                        + " pixels; make it smaller");
            }
        }
        Color fill = job.background();
        if (fill != null) {
            float alpha = fill.alpha();
            gl.clearColor(fill.red() * alpha, fill.green() * alpha, fill.blue() * alpha, alpha);
        }
        gl.clear(GL_DEPTH_BUFFER_BIT | (fill != null ? GL_COLOR_BUFFER_BIT : 0));
        return surface;
    }
}
