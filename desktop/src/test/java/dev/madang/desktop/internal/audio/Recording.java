package dev.madang.desktop.internal.audio;

import dev.madang.assets.AssetFile;
import java.util.Arrays;
import java.util.stream.IntStream;

/** What came out of a {@link Loopback}. */
public final class Recording {
    /** What OpenAL Soft's pan law gives each side of a sound in the middle: -4.5 dB. */
    private static final double MIDDLE = 0.5957;

    private final float[] samples;

    public Recording(float[] samples) {
        this.samples = samples;
    }

    public static Recording of(AssetFile stereo) {
        short[] decoded = DecodedSound.READER.read(stereo).samples.values;
        float[] samples = new float[decoded.length];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = decoded[i] / 32_768f;
        }
        return new Recording(samples);
    }

    public Recording between(double from, double to) {
        return new Recording(Arrays.copyOfRange(
                samples, 2 * (int) Math.round(from * Wav.RATE), 2 * (int) Math.round(to * Wav.RATE)));
    }

    /** Returns the amplitude of one frequency on the left. */
    public double left(double hertz) {
        return amplitude(0, hertz);
    }

    public double right(double hertz) {
        return amplitude(1, hertz);
    }

    /** Returns the amplitude that one frequency had before it was panned to anywhere in front. */
    public double level(double hertz) {
        // At an angle a, the sides add up to level * (1 + k cos a), and differ by level * sin a.
        double k = 2 * MIDDLE - 1;
        double sum = left(hertz) + right(hertz);
        double difference = left(hertz) - right(hertz);
        double rest = 1 - k * k;
        return (sum - k * Math.sqrt(sum * sum - rest * difference * difference)) / rest;
    }

    public double peak() {
        return IntStream.range(0, samples.length)
                .mapToDouble(i -> Math.abs(samples[i]))
                .max()
                .orElseThrow();
    }

    /** Returns how far a sample on the left strays, at worst, from the sine that the two before it lie on. */
    public double worstBreak(double hertz) {
        double twiceCosine = 2 * Math.cos(2 * Math.PI * hertz / Wav.RATE);
        return IntStream.range(2, samples.length / 2)
                .mapToDouble(i -> Math.abs(samples[2 * i] - twiceCosine * samples[2 * i - 2] + samples[2 * i - 4]))
                .max()
                .orElseThrow();
    }

    private double amplitude(int channel, double hertz) {
        int frames = samples.length / 2;
        double real = 0;
        double imaginary = 0;
        for (int i = 0; i < frames; i++) {
            double phase = 2 * Math.PI * hertz * i / Wav.RATE;
            real += samples[2 * i + channel] * Math.cos(phase);
            imaginary += samples[2 * i + channel] * Math.sin(phase);
        }
        return 2 * Math.hypot(real, imaginary) / frames;
    }
}
