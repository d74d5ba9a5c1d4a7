package dev.madang.desktop.draw;

import dev.madang.math.Color;
import dev.madang.math.Maths;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * One frame's triangles, in drawing order, in pixels from the bottom left. The triangles of one shape share a depth,
 * and a sample that already has that depth is not painted again. So they may overlap, and still blend only once.
 */
public final class DrawList {
    /** A vertex is three floats (x, y, depth), two floats (u, v; negative for none) and four bytes (RGBA). */
    public static final int VERTEX_BYTES = 24;

    public static final int TEXTURE_OFFSET = 12;
    public static final int COLOR_OFFSET = 20;

    /** Few enough that a 24-bit depth buffer tells them all apart. */
    private static final int DEPTHS = 1 << 21;

    private static final int MAX_BYTES = 1 << 30;

    private final Affine toPixels = new Affine();
    private final List<Label> labels = new ArrayList<>();
    private ByteBuffer vertices = allocate(1 << 16);
    private int labelCount;
    private int shapeCount;
    private int backdropStart = -1;
    private float depth;
    private int rgba;

    public void clear() {
        vertices.clear();
        labelCount = 0;
        shapeCount = 0;
        backdropStart = -1;
    }

    /** Starts a shape, and returns the transform to pixels that its corners will go through, for the caller to set. */
    public Affine beginShape(Color color) {
        depth = (float) (shapeCount++ % DEPTHS) / DEPTHS;
        int packed = channel(color.red()) << 24
                | channel(color.green()) << 16
                | channel(color.blue()) << 8
                | channel(color.alpha());
        rgba = vertices.order().equals(ByteOrder.BIG_ENDIAN) ? packed : Integer.reverseBytes(packed);
        return toPixels.reset();
    }

    /** Puts the shapes that follow beneath all the earlier ones. They cannot be text. */
    public void beginBackdrop() {
        backdropStart = vertexCount();
    }

    /** Makes the current shape a line of text, one unit to the em. */
    public void label(String text, float anchor) {
        if (labelCount == labels.size()) {
            labels.add(new Label());
        }
        Label label = labels.get(labelCount++);
        label.toPixels.set(toPixels);
        label.text = text;
        label.anchor = anchor;
        label.firstVertex = vertexCount();
        quad(0, 0, 0, 0, 0, 0, 0, 0);
    }

    /** Moves a vertex that was kept for a label, and gives it a place in a texture. */
    public void place(int vertex, float x, float y, float u, float v) {
        int at = vertex * VERTEX_BYTES;
        vertices.putFloat(at, x).putFloat(at + Float.BYTES, y);
        vertices.putFloat(at + TEXTURE_OFFSET, u).putFloat(at + TEXTURE_OFFSET + Float.BYTES, v);
    }

    public int vertexCount() {
        return vertices.position() / VERTEX_BYTES;
    }

    /** Returns the first vertex of the backdrop, which runs to the end. */
    public int backdropStart() {
        return backdropStart < 0 ? vertexCount() : backdropStart;
    }

    public ByteBuffer slice(int fromVertex, int toVertex) {
        return vertices.slice(fromVertex * VERTEX_BYTES, (toVertex - fromVertex) * VERTEX_BYTES);
    }

    public List<Label> labels() {
        return labels.subList(0, labelCount);
    }

    float pixelsPerUnit() {
        return toPixels.largestScale();
    }

    void triangle(float ax, float ay, float bx, float by, float cx, float cy) {
        if (vertices.remaining() < 3 * VERTEX_BYTES) {
            grow();
        }
        vertex(ax, ay);
        vertex(bx, by);
        vertex(cx, cy);
    }

    void quad(float ax, float ay, float bx, float by, float cx, float cy, float dx, float dy) {
        triangle(ax, ay, bx, by, cx, cy);
        triangle(ax, ay, cx, cy, dx, dy);
    }

    private void vertex(float x, float y) {
        vertices.putFloat(toPixels.x(x, y)).putFloat(toPixels.y(x, y)).putFloat(depth);
        vertices.putFloat(-1).putFloat(-1).putInt(rgba);
    }

    private void grow() {
        if (vertices.capacity() >= MAX_BYTES) {
            throw new IllegalStateException("One frame has " + shapeCount + " shapes, which is too many; draw fewer");
        }
        vertices = allocate(2 * vertices.capacity()).put(vertices.flip());
    }

    private static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }

    private static int channel(float value) {
        return Math.round(255 * Maths.clamp(value, 0, 1));
    }
}
