package dev.madang.desktop.internal.draw;

/** Cuts filled shapes into triangles. */
public final class Fills {
    /** How far, in pixels, a straight side may stray from the circle that it stands for. */
    private static final float TOLERANCE = 0.05f;

    private static final int MIN_SIDES = 8;
    private static final int MAX_SIDES = 1024;

    private final TriangleList triangles;
    // The corners of a polygon that are not yet cut off, as a ring.
    private int[] next = new int[0];
    private int[] previous = new int[0];

    public Fills(TriangleList triangles) {
        this.triangles = triangles;
    }

    public void disc(float x, float y, float radius) {
        ring(x, y, 0, radius);
    }

    /** Fills the space between two circles. */
    public void ring(float x, float y, float inner, float outer) {
        if (!(outer > Math.max(inner, 0))) {
            return;
        }
        double needed = Math.PI * Math.sqrt(outer * triangles.pixelsPerUnit() / (2 * TOLERANCE));
        int sides = (int) Math.max(MIN_SIDES, Math.min(MAX_SIDES, Math.ceil(needed)));
        double stepCos = Math.cos(2 * Math.PI / sides);
        double stepSin = Math.sin(2 * Math.PI / sides);
        float cos = 1;
        float sin = 0;
        for (int left = sides - 1; left >= 0; left--) {
            // The last side ends exactly where the first began, or a crack would show.
            float toCos = left == 0 ? 1 : (float) (cos * stepCos - sin * stepSin);
            float toSin = left == 0 ? 0 : (float) (cos * stepSin + sin * stepCos);
            float fromX = x + outer * cos;
            float fromY = y + outer * sin;
            float toX = x + outer * toCos;
            float toY = y + outer * toSin;
            if (inner > 0) {
                triangles.quad(
                        fromX, fromY, toX, toY, x + inner * toCos, y + inner * toSin, x + inner * cos, y + inner * sin);
            } else {
                triangles.triangle(x, y, fromX, fromY, toX, toY);
            }
            cos = toCos;
            sin = toSin;
        }
    }

    /** Fills an outline of which every corner can be seen from one point inside it. */
    public void fan(Outline outline, float x, float y) {
        for (int from = outline.size() - 1, to = 0; to < outline.size(); from = to++) {
            triangles.triangle(x, y, outline.x(from), outline.y(from), outline.x(to), outline.y(to));
        }
    }

    /** Fills an outline that does not cross itself, by cutting off one corner after another. */
    public void polygon(Outline outline) {
        int left = outline.closedSize();
        link(left);
        double winding = 0;
        for (int i = 2; i < left; i++) {
            winding += outline.turn(0, i - 1, i);
        }
        for (int corner = 0, tried = 0; left >= 3; corner = next[corner]) {
            // An outline that crosses itself may have no ear, and must still come to an end.
            if (++tried > left || isEar(outline, corner, winding < 0 ? -1 : 1)) {
                int a = previous[corner];
                int c = next[corner];
                triangles.triangle(
                        outline.x(a), outline.y(a), outline.x(corner), outline.y(corner), outline.x(c), outline.y(c));
                next[a] = c;
                previous[c] = a;
                left--;
                tried = 0;
            }
        }
    }

    private void link(int corners) {
        if (next.length < corners) {
            next = new int[2 * corners];
            previous = new int[2 * corners];
        }
        for (int i = 0; i < corners; i++) {
            next[i] = (i + 1) % corners;
            previous[next[i]] = i;
        }
    }

    private boolean isEar(Outline outline, int b, int winding) {
        int a = previous[b];
        int c = next[b];
        double turn = winding * outline.turn(a, b, c);
        if (turn <= 0) {
            return turn == 0;
        }
        for (int other = next[c]; other != a; other = next[other]) {
            if (winding * outline.turn(a, b, other) > 0
                    && winding * outline.turn(b, c, other) > 0
                    && winding * outline.turn(c, a, other) >= 0) {
                return false;
            }
        }
        return true;
    }
}
