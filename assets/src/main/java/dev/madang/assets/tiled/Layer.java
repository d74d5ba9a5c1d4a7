package dev.madang.assets.tiled;

import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A layer of a map. Its offset, tint, visibility and parallax include those of its groups. Immutable; any thread. */
public abstract sealed class Layer permits TileLayer, ObjectLayer, ImageLayer, GroupLayer {
    /** What every kind of layer has. */
    record Head(
            String name,
            String type,
            Properties properties,
            @Nullable GroupLayer group,
            Vec2 offset,
            Color tint,
            boolean visible,
            Vec2 parallax) {
        static Head of(Element layer, @Nullable GroupLayer group, Properties properties, Pixels pixels) {
            String mode = layer.string("mode", "").strip();
            if (!mode.isEmpty() && !mode.equalsIgnoreCase("normal")) {
                layer.warn("the layer \"" + Element.brief(layer.string("name", "")) + "\" has the blend mode \""
                        + Element.brief(mode) + "\", which is not supported, so it is drawn normally");
            }
            Color own = Objects.requireNonNullElse(layer.color("tintcolor"), Colors.WHITE);
            Color outer = group == null ? Colors.WHITE : group.tint();
            float opacity = Maths.clamp((float) layer.number("opacity", 1), 0, 1);
            Vec2 parallax = group == null ? Vec2.ONE : group.parallax();
            return new Head(
                    layer.string("name", ""),
                    layer.string("class", ""),
                    group == null ? properties : properties.over(group.properties()),
                    group,
                    pixels.step(layer.number("offsetx", 0), layer.number("offsety", 0))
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

    private final Head head;

    Layer(Head head) {
        this.head = head;
    }

    public final String name() {
        return head.name;
    }

    /** Returns its class, or "". */
    public final String type() {
        return head.type;
    }

    /** Returns its own properties, over those of its groups. */
    public final Properties properties() {
        return head.properties;
    }

    public final @Nullable GroupLayer group() {
        return head.group;
    }

    /** Returns how far it is moved, in world units. */
    public final Vec2 offset() {
        return head.offset;
    }

    /** Returns what its colours are multiplied by. The alpha includes its opacity. */
    public final Color tint() {
        return head.tint;
    }

    public final boolean isVisible() {
        return head.visible;
    }

    /** Returns how fast it scrolls: 1 with the world, and 0 with the window. */
    public final Vec2 parallax() {
        return head.parallax;
    }

    @Override
    public final String toString() {
        return name();
    }
}
