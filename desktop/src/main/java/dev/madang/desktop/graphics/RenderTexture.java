package dev.madang.desktop.graphics;

import dev.madang.desktop.Canvas;
import dev.madang.desktop.Sprite;
import dev.madang.desktop.internal.draw.CanvasBridge;
import dev.madang.desktop.internal.image.DrawnImage;
import dev.madang.desktop.internal.image.SpriteRegion;
import dev.madang.math.Color;
import java.util.function.Consumer;

/**
 * A picture that a canvas draws into, and that keeps it from frame to frame, as for scorch marks or a portrait. It starts
 * clear. Shapes in it are not multisampled. A frame shows it as it is at that frame's end. It is not state, and needs no
 * freeing. Main thread only.
 */
public final class RenderTexture {
    private final DrawnImage image;
    private final Sprite sprite;

    /** Makes one with sides from 1 to 8,192 pixels. */
    public RenderTexture(int width, int height) {
        image = new DrawnImage(width, height);
        sprite = CanvasBridge.INSTANCE.sprite(SpriteRegion.whole(image), null);
    }

    /** Returns the sprite that shows it, for the canvas or a shader. */
    public Sprite sprite() {
        return sprite;
    }

    /** Says whether its pixels stay square when enlarged. At first they are smoothed, as any sprite's are. */
    public RenderTexture setPixelated(boolean pixelated) {
        image.pixelated = pixelated;
        return this;
    }

    /**
     * Draws over what it has.
     *
     * @param canvas the frame's, whose state is neither used nor changed
     * @param drawing runs at once, with a fresh canvas whose units are this texture's pixels, from its bottom left
     * @throws IllegalStateException if the drawing shows this same texture
     */
    public void draw(Canvas canvas, Consumer<Canvas> drawing) {
        CanvasBridge.INSTANCE.writerOf(canvas).textures.add(image, null, drawing);
    }

    /** Replaces all that it has with a colour, which may be clear, and then does as {@link #draw} does. */
    public void redraw(Canvas canvas, Color background, Consumer<Canvas> drawing) {
        CanvasBridge.INSTANCE.writerOf(canvas).textures.add(image, background, drawing);
    }
}
