package dev.madang.desktop.internal.backend;

import dev.madang.assets.AssetFile;

/** The shape of decoded sound. A frame is one 16-bit sample for each channel, and the rate is frames a second. */
public record SoundFormat(int channels, int rate) {
    private static final int LOWEST_RATE = 1000;
    private static final int HIGHEST_RATE = 384_000;

    public static SoundFormat of(AssetFile file, int channels, int rate) {
        if (channels < 1 || channels > 2) {
            throw file.error("it has " + channels + " channels; save it as mono or stereo");
        }
        if (rate < LOWEST_RATE || rate > HIGHEST_RATE) {
            throw file.error(
                    "its sample rate is " + rate + " Hz; the limits are " + LOWEST_RATE + " and " + HIGHEST_RATE);
        }
        return new SoundFormat(channels, rate);
    }
}
