package dev.madang.desktop.internal.scene;

import org.joml.Matrix4x3f;

/** The state of a scene that applies to what is drawn next. */
public final class DrawState {
    public final Matrix4x3f transform = new Matrix4x3f();
    /** Linear RGBA. */
    public final float[] tint = {1, 1, 1, 1};

    public int layerBit = 1;
    public boolean castsShadow = true;

    public void set(DrawState other) {
        transform.set(other.transform);
        System.arraycopy(other.tint, 0, tint, 0, tint.length);
        layerBit = other.layerBit;
        castsShadow = other.castsShadow;
    }
}
