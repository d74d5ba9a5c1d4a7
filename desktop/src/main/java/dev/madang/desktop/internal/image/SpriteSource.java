package dev.madang.desktop.internal.image;

import java.util.List;

/** Where a sprite's pixels come from: a file, which may be reloaded at another size, or a texture of the game's own. */
public interface SpriteSource {
    record Size(int width, int height) {}

    /** Returns the name that errors give, with no wait. */
    String name();

    /** Returns the pixels as they are now, and waits for them if need be. */
    Raster image();

    /** Returns each size that it has had, the present one too. */
    List<Size> sizes();

    /** Tells whether it once reached as far as a corner that it no longer does. */
    boolean hasLost(long right, long bottom);

    /** A texture, whose size never changes. */
    record Fixed(Raster image) implements SpriteSource {
        @Override
        public String name() {
            return image.name;
        }

        @Override
        public List<Size> sizes() {
            return List.of(new Size(image.width, image.height));
        }

        @Override
        public boolean hasLost(long right, long bottom) {
            return false;
        }
    }
}
