package dev.madang.desktop.internal.scene;

import dev.madang.math.Vec3;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The part of the world that one shadow map covers: a box along the sun's light, around a slice of a view. */
public final class Cascade {
    public static final int COUNT = 2;
    /** Texels along a side. */
    public static final int SIZE = 2048;

    /** The first covers this share of the shadow distance. */
    private static final float NEAR_SHARE = 0.25f;
    /** How far towards the sun things still cast into the box. */
    private static final float CASTER_REACH = 10_000;

    public final Matrix4f toClip = new Matrix4f();
    public final FrustumIntersection casters;
    public final float metresPerTexel;

    /** Its size does not change as the camera turns, and it moves by whole texels, so edges do not crawl. */
    public Cascade(int index, CameraFrustum view, Atmosphere atmosphere) {
        float distance = Math.min(atmosphere.shadowDistance, view.projection.far());
        float from = index == 0 ? 0 : NEAR_SHARE * distance;
        float to = index == 0 ? NEAR_SHARE * distance : distance;
        float halfDiagonal = view.projection.halfHeight(to) * (float) Math.hypot(1, view.pixels.aspect());
        float radius = (float) Math.hypot((to - from) / 2, halfDiagonal);
        metresPerTexel = 2 * radius / SIZE;

        Vec3 light = atmosphere.sunDirection;
        Vec3 up = Math.abs(light.y()) > 0.99f ? Vec3.Z : Vec3.Y;
        Matrix4f toLight = new Matrix4f().lookAlong(light.x(), light.y(), light.z(), up.x(), up.y(), up.z());
        Vec3 middle = view.position.plus(view.forward.times((from + to) / 2));
        Vector3f center = toLight.transformPosition(new Vector3f(middle.x(), middle.y(), middle.z()));
        float x = Math.round(center.x / metresPerTexel) * metresPerTexel;
        float y = Math.round(center.y / metresPerTexel) * metresPerTexel;
        float near = -center.z - radius;
        float far = -center.z + radius;
        toClip.ortho(x - radius, x + radius, y - radius, y + radius, near, far).mul(toLight);
        casters = new FrustumIntersection(new Matrix4f()
                .ortho(x - radius, x + radius, y - radius, y + radius, near - CASTER_REACH, far)
                .mul(toLight));
    }
}
