package dev.madang.world;

import dev.madang.internal.math.Hashing;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import java.util.function.LongSupplier;

/**
 * Random numbers that are the same on every JVM. Rules draw from {@link Actor#random}, which is state; a stream made
 * with a seed is for code outside the simulation, such as a bot.
 */
public final class RandomStream {
    private final LongSupplier bits;

    /** Creates a stream that is not state. The same seed always gives the same numbers. */
    public RandomStream(long seed) {
        long[] state = {seed};
        bits = () -> Hashing.mix(state[0] += Hashing.GOLDEN_GAMMA);
    }

    RandomStream(LongSupplier bits) {
        this.bits = bits;
    }

    /** Returns 64 random bits. */
    public long nextLong() {
        return bits.getAsLong();
    }

    /**
     * Returns a number from 0 up to, but not including, {@code bound}.
     *
     * @throws IllegalArgumentException if the bound is not positive
     */
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The bound must be positive, but is " + bound);
        }
        return (int) Long.remainderUnsigned(nextLong(), bound);
    }

    /** Returns a number from 0 up to, but not including, 1. */
    public float nextFloat() {
        return (nextLong() >>> 40) * 0x1p-24f;
    }

    /** Returns a number between {@code min} and {@code max}. */
    public float between(float min, float max) {
        return min + (max - min) * nextFloat();
    }

    /** Returns true with a probability from 0 to 1. */
    public boolean chance(float probability) {
        return nextFloat() < probability;
    }

    /** Returns a point within a radius of the origin, with every part of the disc as likely. */
    public Vec2 inCircle(float radius) {
        Vec2 point;
        do {
            point = new Vec2(between(-1, 1), between(-1, 1));
        } while (point.dot(point) >= 1);
        return point.times(radius);
    }

    /** Returns a point within a radius of the origin, with every part of the ball as likely. */
    public Vec3 inSphere(float radius) {
        Vec3 point;
        do {
            point = new Vec3(between(-1, 1), between(-1, 1), between(-1, 1));
        } while (point.dot(point) >= 1);
        return point.times(radius);
    }
}
