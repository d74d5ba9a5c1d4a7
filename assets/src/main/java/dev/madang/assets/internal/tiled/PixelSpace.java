package dev.madang.assets.internal.tiled;

import dev.madang.math.Vec2;

/** Takes Tiled's pixels, whose +Y is down, to world units. The pixel ({@code left}, {@code bottom}) is the origin. */
public record PixelSpace(double perUnit, double left, double bottom) {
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
        return new PixelSpace(perUnit, left - offset.x() * perUnit, bottom + offset.y() * perUnit);
    }
}
