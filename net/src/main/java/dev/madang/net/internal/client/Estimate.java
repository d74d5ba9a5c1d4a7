package dev.madang.net.internal.client;

/** A running mean and deviation, in ticks. It ignores a few stray samples, and starts over when they persist. */
final class Estimate {
    private static final double GAIN = 1.0 / 32;
    private static final double STRAY_TICKS = 6;
    private static final int STRAYS_TO_BELIEVE = 4;

    private double mean;
    private double deviation;
    private int samples;
    private int strays;

    boolean isKnown() {
        return samples > 0;
    }

    double mean() {
        return mean;
    }

    double deviation() {
        return deviation;
    }

    void add(double sample) {
        if (samples > 0 && Math.abs(sample - mean) > STRAY_TICKS + 4 * deviation) {
            if (++strays < STRAYS_TO_BELIEVE) {
                return;
            }
            samples = 0;
        }
        strays = 0;
        samples = Math.min(samples + 1, 1000);
        double gain = Math.max(GAIN, 1.0 / samples);
        mean += (sample - mean) * gain;
        deviation += (Math.abs(sample - mean) - deviation) * gain;
    }
}
