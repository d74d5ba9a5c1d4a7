package dev.madang.desktop.internal.draw;

/** A mutable 2D transform. Each change applies to points before the ones already made, as in a scene graph. */
public final class Affine {
    float xx = 1;
    float xy;
    float yx;
    float yy = 1;
    private float x;
    private float y;

    public Affine reset() {
        xx = yy = 1;
        xy = yx = x = y = 0;
        return this;
    }

    public Affine set(Affine other) {
        xx = other.xx;
        xy = other.xy;
        yx = other.yx;
        yy = other.yy;
        x = other.x;
        y = other.y;
        return this;
    }

    /** Becomes the transform that undoes another. */
    public Affine setInverse(Affine other) {
        float area = other.xx * other.yy - other.xy * other.yx;
        return reset().times(other.yy / area, -other.xy / area, -other.yx / area, other.xx / area)
                .translate(-other.x, -other.y);
    }

    /** Returns where the unit X and then the unit Y lead, as two pairs. */
    public float[] axes() {
        return new float[] {xx, xy, yx, yy};
    }

    public Affine times(Affine inner) {
        return translate(inner.x, inner.y).times(inner.xx, inner.xy, inner.yx, inner.yy);
    }

    public Affine translate(float dx, float dy) {
        float movedX = x(dx, dy);
        y = y(dx, dy);
        x = movedX;
        return this;
    }

    public Affine rotate(float degrees) {
        double radians = Math.toRadians(degrees);
        float cos = (float) Math.cos(radians);
        float sin = (float) Math.sin(radians);
        return times(cos, sin, -sin, cos);
    }

    public Affine scale(float alongX, float alongY) {
        return times(alongX, 0, 0, alongY);
    }

    public float x(float pointX, float pointY) {
        return xx * pointX + yx * pointY + x;
    }

    public float y(float pointX, float pointY) {
        return xy * pointX + yy * pointY + y;
    }

    /** Returns the length that the more stretched of the two axes has. */
    public float largestScale() {
        return (float) Math.sqrt(Math.max(xx * xx + xy * xy, yx * yx + yy * yy));
    }

    /** Tells whether this only moves and scales evenly, so that an image's pixels can line up with the screen's. */
    public boolean isUpright() {
        return Math.abs(xy) + Math.abs(yx) + Math.abs(xx - yy) < 1e-4f * xx;
    }

    /** Tells whether a box's edges stay level and plumb, though they may be mirrored or change places. */
    public boolean keepsAxes() {
        float straight = Math.abs(xx) + Math.abs(yy);
        float crossed = Math.abs(xy) + Math.abs(yx);
        return Math.min(straight, crossed) <= 1e-4f * Math.max(straight, crossed);
    }

    private Affine times(float innerXx, float innerXy, float innerYx, float innerYy) {
        float oldXx = xx;
        float oldXy = xy;
        xx = oldXx * innerXx + yx * innerXy;
        xy = oldXy * innerXx + yy * innerXy;
        yx = oldXx * innerYx + yx * innerYy;
        yy = oldXy * innerYx + yy * innerYy;
        return this;
    }
}
