package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.draw.Batch;
import dev.madang.desktop.internal.draw.DrawList;
import dev.madang.desktop.internal.draw.Scissor;
import org.jspecify.annotations.Nullable;

/** Draws a {@link DrawList} into the bound target, in as few calls as its order allows. It lives as long as its context. */
public final class CanvasRenderer {
    private final Gl gl;
    private final Clipping clipping;
    private final ShapePainter shapes;
    private @Nullable SpritePainter sprites;

    public CanvasRenderer(Gl gl) {
        this.gl = gl;
        clipping = new Clipping(gl);
        shapes = new ShapePainter(gl, clipping);
    }

    /** Draws into a target of a size in pixels, whose depth has been cleared. */
    public void draw(DrawList list, int width, int height) {
        shapes.setTargetSize(width, height);
        if (sprites == null && list.quads.count() > 0) {
            sprites = new SpritePainter(gl, clipping);
        }
        if (sprites != null) {
            sprites.beginFrame(list.quads, width, height);
        }
        gl.enable(GL_BLEND);
        gl.blendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        Scissor clip = Scissor.NONE;
        for (Batch batch : list.sorted()) {
            if (!batch.clip.equals(clip)) {
                flush();
                clip = batch.clip;
                clipping.set(clip);
            }
            add(list, batch);
        }
        flush();
        clipping.set(Scissor.NONE);
    }

    private void add(DrawList list, Batch batch) {
        if (sprites != null) {
            if (batch.image != null) {
                shapes.flush();
                sprites.add(list.quads, batch, batch.image);
                return;
            }
            sprites.flush();
        }
        if (batch.typeface != null) {
            shapes.addText(batch.typeface.line(batch.text), batch);
        } else {
            shapes.addShapes(list.triangles, batch);
        }
    }

    private void flush() {
        shapes.flush();
        if (sprites != null) {
            sprites.flush();
        }
    }
}
