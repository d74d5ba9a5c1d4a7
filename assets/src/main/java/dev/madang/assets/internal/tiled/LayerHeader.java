package dev.madang.assets.internal.tiled;

import dev.madang.assets.tiled.GroupLayer;
import dev.madang.assets.tiled.Properties;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What every kind of layer has. */
public record LayerHeader(
        String name,
        String type,
        Properties properties,
        @Nullable GroupLayer group,
        Vec2 offset,
        Color tint,
        boolean visible,
        Vec2 parallax) {
    static LayerHeader of(Element layer, @Nullable GroupLayer group, Properties properties, PixelSpace pixels) {
        String mode = layer.string("mode", "").strip();
        if (!mode.isEmpty() && !mode.equalsIgnoreCase("normal")) {
            layer.warn("the layer \"" + Element.brief(layer.string("name", "")) + "\" has the blend mode \""
                    + Element.brief(mode) + "\", which is not supported, so it is drawn normally");
        }
        Color own = Objects.requireNonNullElse(layer.color("tintcolor"), Colors.WHITE);
        Color outer = group == null ? Colors.WHITE : group.tint();
        float opacity = Maths.clamp((float) layer.number("opacity", 1), 0, 1);
        Vec2 parallax = group == null ? Vec2.ONE : group.parallax();
        return new LayerHeader(
                layer.string("name", ""),
                layer.string("class", ""),
                group == null ? properties : TiledBridge.INSTANCE.inherit(properties, group.properties()),
                group,
                pixels.offset(layer.number("offsetx", 0), layer.number("offsety", 0))
                        .plus(group == null ? Vec2.ZERO : group.offset()),
                new Color(
                        own.red() * outer.red(),
                        own.green() * outer.green(),
                        own.blue() * outer.blue(),
                        own.alpha() * outer.alpha() * opacity),
                layer.flag("visible", true) && (group == null || group.isVisible()),
                new Vec2(
                        (float) layer.number("parallaxx", 1) * parallax.x(),
                        (float) layer.number("parallaxy", 1) * parallax.y()));
    }
}
