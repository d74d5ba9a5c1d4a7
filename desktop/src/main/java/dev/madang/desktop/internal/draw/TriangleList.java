package dev.madang.desktop.internal.draw;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Triangles in pixels from the bottom left. Those of one shape share a depth, and a sample that already has that depth
 * is not painted again. So they may overlap, and still blend only once.
 */
public final class TriangleList {
    /** A vertex is three floats (x, y, depth), two floats (u, v; negative for none) and four bytes (RGBA). */
    public static final int VERTEX_BYTES = 24;

    public static final int TEXTURE_OFFSET = 12;
    public static final int COLOR_OFFSET = 20;

    /** Few enough that half of a 24-bit depth buffer tells them all apart. Glyphs have the other half. */
    private static final int DEPTHS = 1 << 21;

    private static final int MAX_BYTES = 1 << 30;

    private final Affine toPixels = new Affine();
    private ByteBuffer vertices = allocate(1 << 16);
    private int shapeCount;
    private float depth;
    private int color;

    public void clear() {
        vertices.clear();
    }

    /** Starts a shape, and returns the transform to pixels that its corners will go through, for the caller to set. */
    public Affine beginShape(int rgba) {
        begin(rgba, 0);
        return toPixels.reset();
    }

    /** Adds a rectangle of a texture, which goes from the origin to (width, height) of {@code placement}. */
    public void glyph(int rgba, Affine placement, float width, float height, float u0, float v0, float u1, float v1) {
        begin(rgba, 0.5f);
        toPixels.set(placement);
        reserve(6 * VERTEX_BYTES);
        vertex(0, 0, u0, v0);
        vertex(width, 0, u1, v0);
        vertex(width, height, u1, v1);
        vertex(0, 0, u0, v0);
        vertex(width, height, u1, v1);
        vertex(0, height, u0, v1);
    }

    public void append(TriangleList source, int fromVertex, int toVertex) {
        int bytes = (toVertex - fromVertex) * VERTEX_BYTES;
        reserve(bytes);
        vertices.put(vertices.position(), source.vertices, fromVertex * VERTEX_BYTES, bytes);
        vertices.position(vertices.position() + bytes);
    }

    public int vertexCount() {
        return vertices.position() / VERTEX_BYTES;
    }

    public ByteBuffer bytes() {
        return vertices.slice(0, vertices.position());
    }

    float pixelsPerUnit() {
        return toPixels.largestScale();
    }

    void triangle(float ax, float ay, float bx, float by, float cx, float cy) {
        reserve(3 * VERTEX_BYTES);
        vertex(ax, ay, -1, -1);
        vertex(bx, by, -1, -1);
        vertex(cx, cy, -1, -1);
    }

    void quad(float ax, float ay, float bx, float by, float cx, float cy, float dx, float dy) {
        triangle(ax, ay, bx, by, cx, cy);
        triangle(ax, ay, cx, cy, dx, dy);
    }

    private void begin(int rgba, float leastDepth) {
        shapeCount = (shapeCount + 1) % DEPTHS;
        depth = leastDepth + 0.5f * shapeCount / DEPTHS;
        color = vertices.order().equals(ByteOrder.BIG_ENDIAN) ? rgba : Integer.reverseBytes(rgba);
    }

    private void vertex(float x, float y, float u, float v) {
        vertices.putFloat(toPixels.x(x, y)).putFloat(toPixels.y(x, y)).putFloat(depth);
        vertices.putFloat(u).putFloat(v).putInt(color);
    }

    private void reserve(int bytes) {
        while (vertices.remaining() < bytes) {
            if (vertices.capacity() >= MAX_BYTES) {
                throw new IllegalStateException("One frame has over " + vertexCount() / 3 + " triangles; draw fewer");
            }
            vertices = allocate(2 * vertices.capacity()).put(vertices.flip());
        }
    }

    private static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }
}
