package dev.madang.assets.tiled;

import dev.madang.math.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tile of a tileset. Immutable; any thread.
 *
 * @param tileset the tileset's name
 * @param id its number in the tileset, from 0
 * @param type its class, or ""
 * @param properties its own, over those of its tileset
 * @param size that of its image, in world units
 * @param animation empty unless it is animated
 * @param shapes its collision shapes, in world units from the middle of its image
 */
public record Tile(
        String tileset,
        int id,
        String type,
        Properties properties,
        MapImage image,
        Vec2 size,
        List<Frame> animation,
        List<MapObject> shapes) {
    /** One image of an animation, which shows until {@code endMillis} from the animation's start. */
    public record Frame(MapImage image, long endMillis) {}

    /** Returns the image that shows at a time. Every animation starts at 0 and loops. */
    public MapImage imageAt(double seconds) {
        if (animation.isEmpty()) {
            return image;
        }
        int last = animation.size() - 1;
        long millis = Math.floorMod(Math.round(seconds * 1000), Math.max(1, animation.get(last).endMillis));
        int first = 0;
        while (first < last) {
            int middle = (first + last) / 2;
            if (animation.get(middle).endMillis > millis) {
                last = middle;
            } else {
                first = middle + 1;
            }
        }
        return animation.get(first).image;
    }

    /** A map makes each of its tiles once, so comparing their frames and shapes would be wasted. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return id;
    }
}
