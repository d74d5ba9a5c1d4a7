package dev.madang.assets.sprite;

import dev.madang.state.Definition;

/**
 * What a {@link SpriteComponent} shows. It names a file among the views' assets, which a server never reads. Keep it in a
 * {@code static final} field, with a name that is unique in the game. Immutable.
 */
public final class SpriteLook extends Definition {
    private final String file;
    private final boolean sheet;
    private final float pixelsPerUnit;

    private SpriteLook(String name, String file, boolean sheet, float pixelsPerUnit) {
        super(name);
        if (!(pixelsPerUnit > 0 && Float.isFinite(pixelsPerUnit))) {
            throw new IllegalArgumentException(
                    name + ": the pixels per unit must be finite and above 0, but are " + pixelsPerUnit);
        }
        this.file = file;
        this.sheet = sheet;
        this.pixelsPerUnit = pixelsPerUnit;
    }

    /** Declares a look of a whole image, which has so many pixels to the world unit; usually a tile's side. */
    public static SpriteLook ofImage(String name, String file, float pixelsPerUnit) {
        return new SpriteLook(name, file, false, pixelsPerUnit);
    }

    /** Declares a look of the JSON that Aseprite exports with a sprite sheet, whose tags a component can play. */
    public static SpriteLook ofSheet(String name, String file, float pixelsPerUnit) {
        return new SpriteLook(name, file, true, pixelsPerUnit);
    }

    /** Returns the name of its image, or of its sheet's JSON. */
    public String file() {
        return file;
    }

    /** Tells whether it is a sheet. */
    public boolean isSheet() {
        return sheet;
    }

    /** Returns how many of its pixels make one world unit. */
    public float pixelsPerUnit() {
        return pixelsPerUnit;
    }
}
