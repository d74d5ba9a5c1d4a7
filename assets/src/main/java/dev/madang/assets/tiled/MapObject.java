package dev.madang.assets.tiled;

import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object of a map, in world units and with its layer's offset. What it takes from its template and its tile is
 * filled in. Immutable; any thread.
 *
 * @param type its class, or ""
 * @param center the middle of its box; a polygon's or polyline's box is the one around its points
 * @param size that of its box, before it is turned
 * @param angle degrees counter-clockwise
 * @param points the corners of a polygon or polyline, in the world; otherwise empty
 * @param tile only for {@link Kind#TILE}
 * @param text only for {@link Kind#TEXT}
 */
public record MapObject(
        int id,
        String name,
        String type,
        Kind kind,
        Vec2 center,
        Vec2 size,
        float angle,
        List<Vec2> points,
        boolean visible,
        float opacity,
        @Nullable PlacedTile tile,
        @Nullable MapText text,
        Properties properties) {
    /** Which of Tiled's tools made an object. */
    public enum Kind {
        /** Fills its box. */
        RECTANGLE,
        /** The ellipse or circle that fits its box. */
        ELLIPSE,
        /** Its box, with the two shorter sides rounded into half circles. */
        CAPSULE,
        /** A position with no size, such as a spawn point. It is never solid. */
        POINT,
        /** A closed outline through its {@link MapObject#points}, which may be concave. */
        POLYGON,
        /** An open line through its {@link MapObject#points}. */
        POLYLINE,
        /** Shows a {@link MapObject#tile}, scaled to its box. */
        TILE,
        /** Shows a {@link MapObject#text} in its box. It is never solid. */
        TEXT
    }

    private static final int STEPS_IN_A_QUARTER = 6;

    /** Returns the corners of its outline in the world. A curve becomes short lines, and only a polyline is open. */
    public List<Vec2> outline() {
        float radius = Math.min(size.x(), size.y()) / 2;
        return switch (kind) {
            case POLYGON, POLYLINE -> points;
            case POINT -> List.of(center);
            case ELLIPSE -> rounded(size.times(0.5f), STEPS_IN_A_QUARTER);
            case CAPSULE -> rounded(new Vec2(radius, radius), STEPS_IN_A_QUARTER);
            case RECTANGLE, TILE, TEXT -> rounded(Vec2.ZERO, 0);
        };
    }

    /** Names it as an error would. */
    @Override
    public String toString() {
        return "object " + id + (name.isEmpty() ? "" : " \"" + name + "\"");
    }

    private Vec2 toWorld(Vec2 fromCenter) {
        return center.plus(fromCenter.rotated(angle));
    }

    private List<Vec2> rounded(Vec2 radii, int steps) {
        List<Vec2> corners = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            float x = (quarter % 3 == 0 ? 1 : -1) * (size.x() / 2 - radii.x());
            float y = (quarter < 2 ? 1 : -1) * (size.y() / 2 - radii.y());
            for (int step = 0; step <= steps; step++) {
                Vec2 out = Vec2.fromAngle(90 * (quarter + (float) step / STEPS_IN_A_QUARTER));
                corners.add(toWorld(new Vec2(x + out.x() * radii.x(), y + out.y() * radii.y())));
            }
        }
        return corners.stream().distinct().toList();
    }
}
