package dev.madang.desktop.graphics;

import dev.madang.desktop.Sprite;
import dev.madang.desktop.internal.draw.CanvasBridge;
import dev.madang.desktop.internal.image.Rgba;
import dev.madang.desktop.internal.image.SpriteRegion;
import dev.madang.desktop.internal.image.WrittenImage;
import dev.madang.math.Color;

/**
 * A picture that code writes, such as a minimap. Pixels count from its top left, as a sprite's do, and start clear. Only
 * the blocks of 32 × 32 that have changed are sent to the graphics driver, and writing the colour that a pixel has is no
 * change. A frame shows the pixels as they are at its end. It is not state, and needs no freeing. Main thread only.
 */
public final class PixelTexture {
    private final WrittenImage image;
    private final Sprite sprite;

    /** Makes one with sides from 1 to 8,192 pixels. */
    public PixelTexture(int width, int height) {
        image = new WrittenImage(width, height);
        sprite = CanvasBridge.INSTANCE.sprite(SpriteRegion.whole(image), null);
    }

    /** Returns the sprite that shows it, for the canvas or a shader. */
    public Sprite sprite() {
        return sprite;
    }

    /** Says whether its pixels stay square when enlarged. At first they are smoothed, as any sprite's are. */
    public PixelTexture setPixelated(boolean pixelated) {
        image.pixelated = pixelated;
        return this;
    }

    /**
     * Returns a pixel's colour, which has eight bits a channel.
     *
     * @throws IndexOutOfBoundsException if it lies outside
     */
    public Color get(int x, int y) {
        return Rgba.toColor(image.get(x, y));
    }

    /**
     * Replaces a pixel's colour and alpha.
     *
     * @throws IndexOutOfBoundsException if it lies outside
     */
    public void set(int x, int y, Color color) {
        image.set(x, y, Rgba.of(color));
    }

    /** Replaces every pixel. */
    public void fill(Color color) {
        int rgba = Rgba.of(color);
        for (int y = 0; y < image.height; y++) {
            for (int x = 0; x < image.width; x++) {
                image.set(x, y, rgba);
            }
        }
    }
}
