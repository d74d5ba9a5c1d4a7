package dev.madang.net.transport;

/**
 * How bad a connection is. Immutable.
 *
 * @param lagMillis the round trip; each direction takes half
 * @param jitterMillis each packet takes up to this much longer, so packets overtake each other
 * @param lossPercent the share of packets that each direction drops
 * @param duplicationPercent the share of packets that arrive twice
 */
public record Conditions(double lagMillis, double jitterMillis, double lossPercent, double duplicationPercent) {
    public static final Conditions PERFECT = new Conditions(0, 0, 0, 0);

    public Conditions {
        require("Lag", lagMillis, 10_000, "ms");
        require("Jitter", jitterMillis, 10_000, "ms");
        require("Loss", lossPercent, 100, "percent");
        require("Duplication", duplicationPercent, 100, "percent");
    }

    /** Returns a connection with this round trip and no other fault. */
    public static Conditions lag(double millis) {
        return new Conditions(millis, 0, 0, 0);
    }

    public Conditions jitter(double millis) {
        return new Conditions(lagMillis, millis, lossPercent, duplicationPercent);
    }

    public Conditions loss(double percent) {
        return new Conditions(lagMillis, jitterMillis, percent, duplicationPercent);
    }

    public Conditions duplication(double percent) {
        return new Conditions(lagMillis, jitterMillis, lossPercent, percent);
    }

    private static void require(String what, double value, int max, String unit) {
        if (!(value >= 0 && value <= max)) {
            throw new IllegalArgumentException(what + " must be from 0 to " + max + " " + unit + ", but is " + value);
        }
    }
}
