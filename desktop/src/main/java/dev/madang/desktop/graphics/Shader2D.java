package dev.madang.desktop.graphics;

import dev.madang.assets.AssetFile;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Sprite;
import dev.madang.desktop.internal.draw.CanvasBridge;
import dev.madang.desktop.internal.draw.ShaderBridge;
import dev.madang.desktop.internal.draw.Shading;
import dev.madang.desktop.internal.gl.CustomShader;
import dev.madang.desktop.internal.image.SpriteRegion;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A game's own GLSL, for sprites through {@link Canvas#setShader} or for the whole picture through {@link
 * Canvas#applyShader}. The file defines {@code vec4 shade(vec2 uv)}, and may use {@code pixel(uv)}, {@code size} and
 * {@code time}. It is reloaded when it is saved; a mistake then names the line, and leaves the old one in use. A uniform
 * that is given no value is zero. Immutable; any thread.
 */
public final class Shader2D {
    private final Shading shading;

    private Shader2D(Shading shading) {
        this.shading = shading;
    }

    /** Starts to read a file of GLSL. It is compiled where it is first shown, and a mistake then ends the game. */
    public static Shader2D load(AssetFile file) {
        return new Shader2D(new Shading(file.load(CustomShader.READER), Map.of(), Map.of()));
    }

    /** Returns this with the value of a uniform: a float, an int, a bool as 0 or 1, a vector, or an array of those. */
    public Shader2D with(String uniform, float... values) {
        List<Float> boxed = new ArrayList<>(values.length);
        for (float value : values) {
            boxed.add(value);
        }
        return new Shader2D(new Shading(shading.source(), put(shading.numbers(), uniform, boxed), shading.textures()));
    }

    /** Returns this with the value of a {@code vec2}. */
    public Shader2D with(String uniform, Vec2 value) {
        return with(uniform, value.x(), value.y());
    }

    /** Returns this with a colour and its alpha as the value of a {@code vec4}. */
    public Shader2D with(String uniform, Color value) {
        return with(uniform, value.red(), value.green(), value.blue(), value.alpha());
    }

    /**
     * Returns this with the image of a {@code sampler2D}. It repeats, and its colours come multiplied by their alpha.
     *
     * @throws IllegalArgumentException for a region of an image, and for a seventh texture
     */
    public Shader2D with(String uniform, Sprite texture) {
        SpriteRegion region = CanvasBridge.INSTANCE.regionOf(texture);
        if (region.width() != SpriteRegion.WHOLE) {
            throw new IllegalArgumentException(
                    shading.source().name() + ": " + uniform + " takes a whole image, and not a region of "
                            + region.file().name());
        }
        Map<String, SpriteRegion> textures = put(shading.textures(), uniform, region);
        if (textures.size() > Shading.MAX_TEXTURES) {
            throw new IllegalArgumentException(
                    shading.source().name() + ": a shader takes up to " + Shading.MAX_TEXTURES + " textures");
        }
        return new Shader2D(new Shading(shading.source(), shading.numbers(), textures));
    }

    private static <V> Map<String, V> put(Map<String, V> map, String key, V value) {
        Map<String, V> copy = new HashMap<>(map);
        copy.put(key, value);
        return copy;
    }

    static final class Bridge implements ShaderBridge {
        @Override
        public Shading shadingOf(Shader2D shader) {
            return shader.shading;
        }
    }
}
