package dev.madang.desktop.internal.scene;

import java.util.Arrays;

/** An array that grows at its end, and keeps its room from frame to frame. */
public final class FloatList {
    public float[] values = new float[64];
    public int size;

    /** Makes room for some more, and returns where they start. Read {@link #values} only afterwards. */
    public int append(int count) {
        int start = size;
        size += count;
        if (size > values.length) {
            values = Arrays.copyOf(values, Math.max(size, 2 * values.length));
        }
        return start;
    }
}
