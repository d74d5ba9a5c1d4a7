package dev.madang.physics.geometry;

import dev.madang.engine.Mixing;

/** Hashes geometry. A plain polynomial would not do: it gives a cube the same hash at twice the size. */
final class Fingerprints {
    private Fingerprints() {}

    static int of(float[] vertices, int[] indices) {
        long hash = 0;
        for (float part : vertices) {
            hash = Mixing.mix(hash + Float.floatToIntBits(part));
        }
        for (int index : indices) {
            hash = Mixing.mix(hash + index);
        }
        return (int) hash;
    }
}
