package dev.madang.desktop.internal.scene;

import dev.madang.math.Color;
import dev.madang.math.Maths;
import dev.madang.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix4x3f;

/** A frame's lights, besides the sun. */
public final class Lights {
    /** The most that one camera's picture is lit by. */
    public static final int MOST = 32;
    /** Three vectors of four floats, as {@code Light} in frame.glsl. */
    public static final int FLOATS = 12;

    /** A range of 0 makes it directional. Its cone is {@code cosine × coneScale + coneOffset}, clamped and squared. */
    private record Light(
            Vec3 position,
            Vec3 direction,
            Color color,
            float strength,
            float range,
            float coneScale,
            float coneOffset,
            int layerBit) {}

    private final List<Light> all = new ArrayList<>();
    private List<Light> chosen = List.of();

    /** Adds one with a cone of whole widths in degrees, or all round if the outer is 360. */
    public void add(DrawState placement, Color color, float strength, float range, float inner, float outer) {
        Matrix4x3f m = placement.transform;
        float outerCosine = Maths.cos(outer / 2);
        float scale = outer >= 360 ? 0 : 1 / Math.max(0.001f, Maths.cos(inner / 2) - outerCosine);
        all.add(new Light(
                new Vec3(m.m30(), m.m31(), m.m32()),
                new Vec3(m.m20(), m.m21(), m.m22()).normalized(),
                color,
                strength,
                range,
                scale,
                outer >= 360 ? 1 : -outerCosine * scale,
                placement.layerBit));
    }

    /** Writes those that reach into a view, the nearest if there are too many. */
    public void choose(CameraFrustum view, float[] out, int at) {
        chosen = all.stream()
                .filter(light -> reaches(light, view))
                .sorted(Comparator.comparingDouble(light -> light.range == 0
                        ? Double.NEGATIVE_INFINITY
                        : light.position.distanceTo(view.position) - light.range))
                .limit(MOST)
                .toList();
        for (Light light : chosen) {
            put(light.position, light.range, out, at);
            LinearColor.put(light.color, light.strength, out, at + 4);
            out[at + 7] = light.coneScale;
            put(light.direction, light.coneOffset, out, at + 8);
            at += FLOATS;
        }
    }

    /** Returns a bit for each of the chosen lights that reaches an instance. */
    public int reaching(InstanceGroup group, int instance) {
        int bits = 0;
        for (int i = 0; i < chosen.size(); i++) {
            Light light = chosen.get(i);
            bits |= light.range == 0 || group.isWithin(instance, light.position, light.range) ? 1 << i : 0;
        }
        return bits;
    }

    public static void put(Vec3 vector, float fourth, float[] out, int at) {
        out[at] = vector.x();
        out[at + 1] = vector.y();
        out[at + 2] = vector.z();
        out[at + 3] = fourth;
    }

    void clear() {
        all.clear();
    }

    private static boolean reaches(Light light, CameraFrustum view) {
        Vec3 at = light.position;
        return (light.layerBit & view.layers) != 0
                && (light.range == 0 || view.frustum.testSphere(at.x(), at.y(), at.z(), light.range));
    }
}
