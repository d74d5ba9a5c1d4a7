package dev.madang.desktop.internal.draw;

import dev.madang.assets.Asset;
import dev.madang.desktop.internal.image.SpriteRegion;
import java.util.List;
import java.util.Map;

/** A game's GLSL, with the values of its uniforms by name. Immutable. */
public record Shading(Asset<String> source, Map<String, List<Float>> numbers, Map<String, SpriteRegion> textures)
        implements Covering {
    /** WebGL 2 promises 16 texture units, and the canvas takes ten. */
    public static final int MAX_TEXTURES = 6;
}
