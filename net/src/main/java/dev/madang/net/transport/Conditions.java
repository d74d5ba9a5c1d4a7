package dev.madang.net.transport;

/**
 * How bad a connection is. Immutable.
 *
 * @param lagMillis the round trip; each direction takes half
 * @param jitterMillis each packet takes up to this much longer, so packets overtake each other
 * @param lossPercent the share of packets that each direction drops
 * @param duplicationPercent the share of packets that arrive twice
 * @param bytesPerSecond what each direction carries, packet headers included; infinite unless {@link #rate} limits it
 * @param queueMillis how long a packet may wait for its turn at that rate; one that would wait longer is dropped
 */
public record Conditions(
        double lagMillis,
        double jitterMillis,
        double lossPercent,
        double duplicationPercent,
        double bytesPerSecond,
        double queueMillis) {
    public static final Conditions PERFECT = new Conditions(0, 0, 0, 0);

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

    /** Makes a connection that carries any number of bytes. */
    public Conditions(double lagMillis, double jitterMillis, double lossPercent, double duplicationPercent) {
        this(lagMillis, jitterMillis, lossPercent, duplicationPercent, Double.POSITIVE_INFINITY, 0);
    }

    /** Returns a connection with this round trip and no other fault. */
    public static Conditions lag(double millis) {
        return new Conditions(millis, 0, 0, 0);
    }

    public Conditions jitter(double millis) {
        return new Conditions(lagMillis, millis, lossPercent, duplicationPercent, bytesPerSecond, queueMillis);
    }

    public Conditions loss(double percent) {
        return new Conditions(lagMillis, jitterMillis, percent, duplicationPercent, bytesPerSecond, queueMillis);
    }

    public Conditions duplication(double percent) {
        return new Conditions(lagMillis, jitterMillis, lossPercent, percent, bytesPerSecond, queueMillis);
    }

    /** Returns this connection behind a router that carries so many bytes a second, and queues the rest for a while. */
    public Conditions rate(double bytesPerSecond, double queueMillis) {
        return new Conditions(lagMillis, jitterMillis, lossPercent, duplicationPercent, bytesPerSecond, queueMillis);
    }

    private static void require(String what, double value, int max, String unit) {
        if (!(value >= 0 && value <= max)) {
            throw new IllegalArgumentException(what + " must be from 0 to " + max + " " + unit + ", but is " + value);
        }
    }
}
