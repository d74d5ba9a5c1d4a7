package dev.madang.net.internal.client;

/** A running mean and deviation, in ticks. It ignores a few outliers, and starts over when they persist. */
final class RunningAverage {
    private static final double GAIN = 1.0 / 32;
    private static final double OUTLIER_TICKS = 6;
    private static final int OUTLIERS_TO_RESET = 4;

    private double mean;
    private double deviation;
    private int samples;
    private int outliers;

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
        if (samples > 0 && Math.abs(sample - mean) > OUTLIER_TICKS + 4 * deviation) {
            if (++outliers < OUTLIERS_TO_RESET) {
                return;
            }
            samples = 0;
        }
        outliers = 0;
        samples = Math.min(samples + 1, 1000);
        double gain = Math.max(GAIN, 1.0 / samples);
        mean += (sample - mean) * gain;
        deviation += (Math.abs(sample - mean) - deviation) * gain;
    }
}
