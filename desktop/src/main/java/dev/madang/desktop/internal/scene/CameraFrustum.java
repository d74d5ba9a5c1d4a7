package dev.madang.desktop.internal.scene;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;

/** What one camera sees in one frame. */
public final class CameraFrustum {
    /** A part of the target, in pixels from its bottom left. */
    public record Pixels(int x, int y, int width, int height) {
        public float aspect() {
            return (float) width / height;
        }
    }

    public final Vec3 position;
    public final Vec3 forward;
    public final Vec3 up;
    public final CameraProjection projection;
    public final Pixels pixels;
    public final int layers;
    public final Matrix4f toClip = new Matrix4f();
    public final FrustumIntersection frustum;

    public CameraFrustum(Vec3 position, Quat rotation, CameraProjection projection, Pixels pixels, int layers) {
        this.position = position;
        this.projection = projection;
        this.pixels = pixels;
        this.layers = layers;
        forward = rotation.rotate(Vec3.Z);
        up = rotation.rotate(Vec3.Y);
        if (projection.orthographic()) {
            toClip.orthoSymmetric(
                    projection.size() * pixels.aspect(), projection.size(), projection.near(), projection.far());
        } else {
            toClip.perspective(
                    (float) Math.toRadians(projection.size()), pixels.aspect(), projection.near(), projection.far());
        }
        toClip.lookAlong(forward.x(), forward.y(), forward.z(), up.x(), up.y(), up.z())
                .translate(-position.x(), -position.y(), -position.z());
        frustum = new FrustumIntersection(toClip);
    }

    float depthOf(float x, float y, float z) {
        return (x - position.x()) * forward.x() + (y - position.y()) * forward.y() + (z - position.z()) * forward.z();
    }
}
