package dev.madang.desktop.internal.draw;

/** Cuts lines into triangles. The pieces overlap at the joins, which a {@link TriangleList} allows. */
public final class Strokes {
    /** A corner whose point would reach further than this many half widths is cut off flat. */
    private static final float MITER_LIMIT = 4;

    private final TriangleList triangles;
    private final Fills fills;

    public Strokes(TriangleList triangles, Fills fills) {
        this.triangles = triangles;
        this.fills = fills;
    }

    /** Draws an open line with round ends and joins. */
    public void path(Outline outline, float width) {
        for (int i = 0; i < outline.size() && width > 0; i++) {
            fills.disc(outline.x(i), outline.y(i), width / 2);
            if (i > 0) {
                side(outline, i - 1, i, width / 2);
            }
        }
    }

    /** Draws a closed line with sharp corners. */
    public void loop(Outline outline, float width) {
        int size = outline.closedSize();
        for (int i = 0; i < size && size > 1 && width > 0; i++) {
            int next = (i + 1) % size;
            side(outline, i, next, width / 2);
            corner(outline, i, next, (next + 1) % size, width / 2);
        }
    }

    /** Draws each half by itself, so that a corner's piece shares whole edges with it and leaves no crack. */
    private void side(Outline outline, int from, int to, float halfWidth) {
        float ax = outline.x(from);
        float ay = outline.y(from);
        float bx = outline.x(to);
        float by = outline.y(to);
        float scale = halfWidth / length(bx - ax, by - ay);
        float rightX = (by - ay) * scale;
        float rightY = (ax - bx) * scale;
        triangles.quad(ax, ay, bx, by, bx + rightX, by + rightY, ax + rightX, ay + rightY);
        triangles.quad(ax, ay, bx, by, bx - rightX, by - rightY, ax - rightX, ay - rightY);
    }

    /** Fills the wedge that two sides leave open on the outside of a turn. */
    private void corner(Outline outline, int before, int corner, int after, float halfWidth) {
        float x = outline.x(corner);
        float y = outline.y(corner);
        float outward = outline.turn(before, corner, after) > 0 ? halfWidth : -halfWidth;
        float inScale = outward / length(x - outline.x(before), y - outline.y(before));
        float inX = (y - outline.y(before)) * inScale;
        float inY = (outline.x(before) - x) * inScale;
        float outScale = outward / length(outline.x(after) - x, outline.y(after) - y);
        float outX = (outline.y(after) - y) * outScale;
        float outY = (x - outline.x(after)) * outScale;
        float onePlusCos = 1 + (inX * outX + inY * outY) / (halfWidth * halfWidth);
        if (onePlusCos * MITER_LIMIT * MITER_LIMIT >= 2) {
            float tipX = x + (inX + outX) / onePlusCos;
            float tipY = y + (inY + outY) / onePlusCos;
            triangles.quad(x, y, x + inX, y + inY, tipX, tipY, x + outX, y + outY);
        } else {
            triangles.triangle(x, y, x + inX, y + inY, x + outX, y + outY);
        }
    }

    private static float length(double x, double y) {
        return (float) Math.sqrt(x * x + y * y);
    }
}
