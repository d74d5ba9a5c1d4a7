package dev.madang.physics.internal.geometry;

import dev.madang.internal.math.Hashing;

/** Hashes geometry. A plain polynomial would not do: it gives a cube the same hash at twice the size. */
final class Fingerprints {
    private Fingerprints() {}

    static int of(float[] vertices, int[] indices) {
        long hash = 0;
        for (float part : vertices) {
            hash = Hashing.mix(hash + Float.floatToIntBits(part));
        }
        for (int index : indices) {
            hash = Hashing.mix(hash + index);
        }
        return (int) hash;
    }
}
