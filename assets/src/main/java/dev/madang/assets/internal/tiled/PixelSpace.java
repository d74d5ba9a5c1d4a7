package dev.madang.assets.internal.tiled;

import dev.madang.math.Vec2;
import org.jspecify.annotations.Nullable;

/** Takes Tiled's pixels, whose +Y is down, to world units. The pixel ({@code left}, {@code bottom}) is the origin. */
public record PixelSpace(
        double perUnit,
        double left,
        double bottom,
        @Nullable Slant slant) {
    /**
     * How an isometric map shows its objects, whose coordinates run along its two axes.
     *
     * @param aspect a cell's width over its height
     * @param originX the pixel at which the axes meet
     */
    record Slant(double aspect, double originX) {}

    /** Returns where an object is. */
    Vec2 place(double x, double y) {
        return slant == null ? position(x, y) : position(slant.originX + (x - y) * slant.aspect / 2, (x + y) / 2);
    }

    /** Returns how an offset along an object's own axes shows. */
    Vec2 slanted(Vec2 offset) {
        return slant == null
                ? offset
                : new Vec2((offset.x() + offset.y()) * (float) slant.aspect / 2, (offset.y() - offset.x()) / 2);
    }

    public Vec2 position(double x, double y) {
        return size(x - left, bottom - y);
    }

    Vec2 offset(double right, double down) {
        return size(right, 0 - down);
    }

    Vec2 size(double width, double height) {
        return new Vec2((float) (width / perUnit), (float) (height / perUnit));
    }

    /** Returns the frame of things that are moved by an offset in world units. */
    PixelSpace moved(Vec2 offset) {
        return new PixelSpace(perUnit, left - offset.x() * perUnit, bottom + offset.y() * perUnit, slant);
    }
}
