package dev.madang.assets.tiled;

import dev.madang.assets.internal.tiled.LayerHeader;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import org.jspecify.annotations.Nullable;

/** A layer of a map. Its offset, tint, visibility and parallax include those of its groups. Immutable; any thread. */
public abstract sealed class Layer permits TileLayer, ObjectLayer, ImageLayer, GroupLayer {
    private final LayerHeader header;

    Layer(LayerHeader header) {
        this.header = header;
    }

    /** Returns the name that it has in Tiled, which need not be unique. */
    public final String name() {
        return header.name();
    }

    /** Returns its class, or "". */
    public final String type() {
        return header.type();
    }

    /** Returns its own properties, over those of its groups. */
    public final Properties properties() {
        return header.properties();
    }

    /** Returns the group that it is directly in, or null at the top level. */
    public final @Nullable GroupLayer group() {
        return header.group();
    }

    /** Returns how far it is moved, in world units. */
    public final Vec2 offset() {
        return header.offset();
    }

    /** Returns what its colours are multiplied by. The alpha includes its opacity. */
    public final Color tint() {
        return header.tint();
    }

    /** Tells whether it and all its groups are shown. A hidden layer is still solid, and still spawns its actors. */
    public final boolean isVisible() {
        return header.visible();
    }

    /** Returns how fast it scrolls: 1 with the world, and 0 with the window. */
    public final Vec2 parallax() {
        return header.parallax();
    }

    @Override
    public final String toString() {
        return name();
    }
}
