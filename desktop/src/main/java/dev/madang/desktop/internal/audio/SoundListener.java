package dev.madang.desktop.internal.audio;

import dev.madang.desktop.internal.backend.SoundSource;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;

/** Says how a place in the world is heard. */
public interface SoundListener {
    /** The direction has +X to the right, +Y above and -Z ahead, as a {@link SoundSource} takes it. */
    record Heard(float gain, Vec3 direction) {}

    /** Hears a sound that, in 3D, has its full volume within a radius. */
    Heard hear(Vec3 place, float radius);

    /** Hears all of a 2D view at full volume, and nothing that is a whole view's width beyond its edge. */
    static SoundListener ofView(Vec2 center, float width) {
        return (place, radius) -> {
            Vec2 halfWidths = place.xy().minus(center).times(2 / width);
            float reach = Math.max(Math.abs(halfWidths.x()), Math.abs(halfWidths.y()));
            // All that is in view is in front of the player, so even its edge is heard in both ears.
            float side = 0.4f * Math.max(-2, Math.min(halfWidths.x(), 2));
            return new Heard(Math.max(0, Math.min((3 - reach) / 2, 1)), new Vec3(side, 0, -1));
        };
    }

    /** Hears from a point in 3D, where twice the distance gives half the amplitude. */
    static SoundListener at(Vec3 position, Vec3 forward, Vec3 up) {
        Vec3 ahead = forward.normalized();
        Vec3 right = ahead.cross(up).normalized();
        Vec3 above = right.cross(ahead);
        return (place, radius) -> {
            Vec3 offset = place.minus(position);
            float distance = offset.length();
            // Within a metre it moves to the front, or a sound that passes through would leap from ear to ear.
            float front = offset.dot(ahead) + Math.max(0, 1 - distance);
            return new Heard(
                    distance <= radius ? 1 : radius / distance, new Vec3(offset.dot(right), offset.dot(above), -front));
        };
    }
}
