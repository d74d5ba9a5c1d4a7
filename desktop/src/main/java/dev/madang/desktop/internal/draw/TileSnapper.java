package dev.madang.desktop.internal.draw;

/**
 * Lays boxes so that those which meet leave no crack. Far from the origin, floats would put a shared edge in two places;
 * here each corner is worked out in doubles, and then goes to a grid that the graphics driver keeps exactly.
 */
public final class TileSnapper {
    /** OpenGL promises four bits below the pixel. */
    private static final int FINEST_STEPS = 16;

    private final Affine toPixels = new Affine();
    private final Affine box = new Affine();
    private int steps;
    private double centerX;
    private double centerY;
    private double halfWidth;
    private double halfHeight;

    /** Starts on a transform, in a window of a size in pixels. Returns false if it flattens everything. */
    public boolean begin(Affine transform, int width, int height, boolean wholePixels) {
        toPixels.set(transform);
        steps = wholePixels && transform.keepsAxes() ? 1 : FINEST_STEPS;
        double area = (double) transform.xx * transform.yy - (double) transform.xy * transform.yx;
        double right = width / 2.0 - transform.x(0, 0);
        double up = height / 2.0 - transform.y(0, 0);
        centerX = (transform.yy * right - transform.yx * up) / area;
        centerY = (transform.xx * up - transform.xy * right) / area;
        halfWidth = (Math.abs(transform.yy * width) + Math.abs(transform.yx * height)) / Math.abs(2 * area);
        halfHeight = (Math.abs(transform.xy * width) + Math.abs(transform.xx * height)) / Math.abs(2 * area);
        return Double.isFinite(centerX + centerY + halfWidth + halfHeight);
    }

    /** Returns an edge of the box around what the window shows, before the transform. */
    public double left() {
        return centerX - halfWidth;
    }

    public double right() {
        return centerX + halfWidth;
    }

    public double bottom() {
        return centerY - halfHeight;
    }

    public double top() {
        return centerY + halfHeight;
    }

    public boolean sees(double x, double y, double radius) {
        return Math.abs(x - centerX) <= halfWidth + radius && Math.abs(y - centerY) <= halfHeight + radius;
    }

    /**
     * Returns the transform to pixels that takes the unit square to a box, until the next call. A negative width or
     * height mirrors it, after {@code diagonal} has swapped its bottom left and top right corners.
     */
    public Affine fit(double x, double y, double width, double height, boolean diagonal) {
        double toStart = diagonal ? 0.5 : -0.5;
        double startX = x + toStart * width;
        double startY = y + toStart * height;
        double endX = x - toStart * width;
        double endY = y - toStart * height;
        float pixelX = pixelX(startX, startY);
        float pixelY = pixelY(startX, startY);
        box.reset().translate(pixelX, pixelY);
        box.xx = (diagonal ? pixelX(startX, endY) : pixelX(endX, startY)) - pixelX;
        box.xy = (diagonal ? pixelY(startX, endY) : pixelY(endX, startY)) - pixelY;
        box.yx = (diagonal ? pixelX(endX, startY) : pixelX(startX, endY)) - pixelX;
        box.yy = (diagonal ? pixelY(endX, startY) : pixelY(startX, endY)) - pixelY;
        return box;
    }

    private float pixelX(double x, double y) {
        return snap(toPixels.xx * x + toPixels.yx * y + toPixels.x(0, 0));
    }

    private float pixelY(double x, double y) {
        return snap(toPixels.xy * x + toPixels.yy * y + toPixels.y(0, 0));
    }

    /** Rounds off the half, as {@link QuadList} does, so that sprites keep their places among tiles. */
    private float snap(double pixels) {
        return (float) (Math.floor(pixels * steps + 0.53) / steps);
    }
}
