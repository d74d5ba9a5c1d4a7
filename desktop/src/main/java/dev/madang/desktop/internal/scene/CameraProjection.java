package dev.madang.desktop.internal.scene;

import dev.madang.math.Maths;

/**
 * A camera's projection.
 *
 * @param size the view's height: in metres if it is orthographic, and otherwise in degrees
 */
public record CameraProjection(boolean orthographic, float size, float near, float far) {
    /** Returns half the view's height in metres, at a depth. */
    public float halfHeight(float depth) {
        return orthographic ? size / 2 : depth * Maths.sin(size / 2) / Maths.cos(size / 2);
    }
}
