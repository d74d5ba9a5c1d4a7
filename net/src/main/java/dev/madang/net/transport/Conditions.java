package dev.madang.net.transport;

/**
 * How bad a simulated connection is. Give one to a {@code TestMatch}, to see that a game plays well on a real network.
 * Start from {@link #lag} or {@link #PERFECT}, and add faults; each method returns a copy. Immutable.
 *
 * <pre>{@code
 * Conditions poorWifi = Conditions.lag(150).jitter(20).loss(5);
 * Conditions narrow = Conditions.lag(80).rate(16_000, 200);
 * }</pre>
 *
 * @param lagMillis the round trip, from 0 to 10,000; each direction takes half
 * @param jitterMillis each packet takes up to this much longer, from 0 to 10,000, so packets overtake each other
 * @param lossPercent the share of packets that each direction drops, from 0 to 100
 * @param duplicationPercent the share of packets that arrive twice, from 0 to 100
 * @param bytesPerSecond what each direction carries, packet headers included; infinite unless {@link #rate} limits it
 * @param queueMillis how long a packet may wait for its turn at that rate, from 0 to 10,000; one that would wait longer is
 *     dropped
 */
public record Conditions(
        double lagMillis,
        double jitterMillis,
        double lossPercent,
        double duplicationPercent,
        double bytesPerSecond,
        double queueMillis) {
    /** No lag, no faults and no limit on the rate. It hides mistakes in prediction, so test with some lag as well. */
    public static final Conditions PERFECT = new Conditions(0, 0, 0, 0);

    /**
     * Makes a connection with every setting given.
     *
     * @throws IllegalArgumentException if a value is outside its range, or the rate is not above 0
     */
    public Conditions {
        require("Lag", lagMillis, 10_000, "ms");
        require("Jitter", jitterMillis, 10_000, "ms");
        require("Loss", lossPercent, 100, "percent");
        require("Duplication", duplicationPercent, 100, "percent");
        require("The queue", queueMillis, 10_000, "ms");
        if (!(bytesPerSecond > 0)) {
            throw new IllegalArgumentException("The rate must be above 0 bytes a second, but is " + bytesPerSecond);
        }
    }

    /**
     * Makes a connection with no limit on its rate.
     *
     * @throws IllegalArgumentException if a value is outside its range
     */
    public Conditions(double lagMillis, double jitterMillis, double lossPercent, double duplicationPercent) {
        this(lagMillis, jitterMillis, lossPercent, duplicationPercent, Double.POSITIVE_INFINITY, 0);
    }

    /**
     * Returns a connection with this round trip and no other fault. About 30 ms is a nearby server, and 150 ms is one
     * across an ocean.
     *
     * @throws IllegalArgumentException unless it is from 0 to 10,000
     */
    public static Conditions lag(double millis) {
        return new Conditions(millis, 0, 0, 0);
    }

    /**
     * Returns a copy in which each packet is delayed by a further random time, up to this. 20 ms is enough to reorder the
     * packets of a game at 60 ticks a second.
     *
     * @throws IllegalArgumentException unless it is from 0 to 10,000
     */
    public Conditions jitter(double millis) {
        return new Conditions(lagMillis, millis, lossPercent, duplicationPercent, bytesPerSecond, queueMillis);
    }

    /**
     * Returns a copy that drops this share of the packets in each direction, at random. 5 is a bad connection, and 100 a
     * dead one. A reliable message is sent again, so it arrives late.
     *
     * @throws IllegalArgumentException unless it is from 0 to 100
     */
    public Conditions loss(double percent) {
        return new Conditions(lagMillis, jitterMillis, percent, duplicationPercent, bytesPerSecond, queueMillis);
    }

    /**
     * Returns a copy that delivers this share of the packets twice. Real networks seldom do, so 1 or 2 is plenty.
     *
     * @throws IllegalArgumentException unless it is from 0 to 100
     */
    public Conditions duplication(double percent) {
        return new Conditions(lagMillis, jitterMillis, lossPercent, percent, bytesPerSecond, queueMillis);
    }

    /**
     * Returns a copy that is behind a slow router, which queues what it cannot send yet.
     *
     * @param bytesPerSecond what each direction carries, headers included; 125,000 is one megabit a second
     * @param queueMillis the longest wait in the queue, beyond which a packet is dropped, such as 200
     * @throws IllegalArgumentException unless the rate is above 0 and the wait is from 0 to 10,000
     */
    public Conditions rate(double bytesPerSecond, double queueMillis) {
        return new Conditions(lagMillis, jitterMillis, lossPercent, duplicationPercent, bytesPerSecond, queueMillis);
    }

    private static void require(String what, double value, int max, String unit) {
        if (!(value >= 0 && value <= max)) {
            throw new IllegalArgumentException(what + " must be from 0 to " + max + " " + unit + ", but is " + value);
        }
    }
}
