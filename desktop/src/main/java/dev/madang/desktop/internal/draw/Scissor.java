package dev.madang.desktop.internal.draw;

/** The pixels that may be drawn on, from the bottom left. */
public record Scissor(int left, int bottom, int right, int top) {
    public static final Scissor NONE = new Scissor(0, 0, 1 << 15, 1 << 15);

    /** Returns the part of this that lies in the bounds of a transformed box. */
    public Scissor within(Affine toPixels, float x, float y, float width, float height) {
        float halfWidth = (Math.abs(toPixels.xx * width) + Math.abs(toPixels.yx * height)) / 2;
        float halfHeight = (Math.abs(toPixels.xy * width) + Math.abs(toPixels.yy * height)) / 2;
        int newLeft = Math.max(left, Math.round(toPixels.x(x, y) - halfWidth));
        int newBottom = Math.max(bottom, Math.round(toPixels.y(x, y) - halfHeight));
        return new Scissor(
                newLeft,
                newBottom,
                Math.max(newLeft, Math.min(right, Math.round(toPixels.x(x, y) + halfWidth))),
                Math.max(newBottom, Math.min(top, Math.round(toPixels.y(x, y) + halfHeight))));
    }
}
