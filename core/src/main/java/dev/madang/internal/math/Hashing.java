package dev.madang.internal.math;

/** Integer hash functions. */
public final class Hashing {
    /** 2^64 divided by the golden ratio: SplitMix64's step. */
    public static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private Hashing() {}

    /** SplitMix64's output for a state: quick, well spread, and easy to reverse. */
    public static long mix(long state) {
        long z = state + GOLDEN_GAMMA;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** SipHash-2-4 of one little-endian word, whose output does not reveal the key. */
    public static long sipHash(long key0, long key1, long word) {
        long v0 = key0 ^ 0x736F6D6570736575L;
        long v1 = key1 ^ 0x646F72616E646F6DL;
        long v2 = key0 ^ 0x6C7967656E657261L;
        long v3 = key1 ^ 0x7465646279746573L;
        // The word, then the block that holds the length, then finalisation.
        for (int stage = 0; stage < 3; stage++) {
            long block = stage == 0 ? word : stage == 1 ? (long) Long.BYTES << 56 : 0;
            v3 ^= block;
            v2 ^= stage == 2 ? 0xFF : 0;
            for (int round = stage == 2 ? 4 : 2; round > 0; round--) {
                v0 += v1;
                v2 += v3;
                v1 = Long.rotateLeft(v1, 13) ^ v0;
                v3 = Long.rotateLeft(v3, 16) ^ v2;
                v0 = Long.rotateLeft(v0, 32) + v3;
                v2 += v1;
                v1 = Long.rotateLeft(v1, 17) ^ v2;
                v3 = Long.rotateLeft(v3, 21) ^ v0;
                v2 = Long.rotateLeft(v2, 32);
            }
            v0 ^= block;
        }
        return v0 ^ v1 ^ v2 ^ v3;
    }
}
