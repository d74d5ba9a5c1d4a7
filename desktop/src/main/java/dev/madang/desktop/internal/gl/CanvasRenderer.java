package dev.madang.desktop.internal.gl;

import dev.madang.desktop.graphics.Blend;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.draw.Batch;
import dev.madang.desktop.internal.draw.DrawList;
import dev.madang.desktop.internal.draw.Scissor;
import dev.madang.desktop.internal.draw.TextureQueue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a {@link DrawList} into a target, in as few calls as its order allows. It lives as long as its context. */
public final class CanvasRenderer {
    private final Gl gl;
    private final Clipping clipping;
    private final ShapePainter shapes;
    private final CanvasTextures textures;
    private final GameShaders gameShaders;
    private @Nullable SpritePainter sprites;
    private @Nullable CoveringPainter coverings;
    private @Nullable TextureTarget textureTarget;

    public CanvasRenderer(Gl gl) {
        this.gl = gl;
        clipping = new Clipping(gl);
        shapes = new ShapePainter(gl, clipping);
        textures = new CanvasTextures(gl);
        gameShaders = new GameShaders(gl, textures);
    }

    /** Draws into a frame that has begun; {@code time} is the seconds that shaders are told. */
    public void draw(DrawList list, RenderTarget target, float time) {
        draw(list, target.surface(time));
    }

    /** Draws into a render texture, and leaves that bound. */
    public void draw(TextureQueue.Job job) {
        if (textureTarget == null) {
            textureTarget = new TextureTarget(gl, textures);
        }
        draw(job.list(), textureTarget.begin(job));
    }

    /** The surface is bound, and its depth has been cleared. */
    void draw(DrawList list, Surface surface) {
        textures.sweep();
        shapes.begin(surface);
        clipping.begin(surface);
        if (sprites == null && list.quads.count() > 0) {
            sprites = new SpritePainter(gl, clipping, textures, gameShaders);
        }
        if (sprites != null) {
            sprites.begin(list.quads, surface);
        }
        Scissor clip = Scissor.NONE;
        Blend blend = Blend.NORMAL;
        Blending.use(gl, blend);
        List<Batch> batches = list.sorted();
        for (int i = 0; i < batches.size(); i++) {
            Batch batch = batches.get(i);
            if (!batch.clip.equals(clip) || batch.blend != blend || batch.covering != null) {
                flush();
                clip = batch.clip;
                blend = batch.blend;
                clipping.set(clip);
                if (batch.covering != null) {
                    boolean joins = i + 1 < batches.size() && CoveringPainter.joins(batch, batches.get(i + 1));
                    coverings().paint(batch, joins ? batches.get(++i) : null, surface);
                }
                Blending.use(gl, blend);
            }
            if (batch.covering == null) {
                add(list, batch);
            }
        }
        flush();
        Blending.use(gl, Blend.NORMAL);
    }

    private CoveringPainter coverings() {
        if (coverings == null) {
            coverings = new CoveringPainter(gl, clipping, textures, gameShaders);
        }
        return coverings;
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
