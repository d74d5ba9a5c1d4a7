package dev.madang.desktop.internal.audio;

import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;

import dev.madang.assets.AssetFile;

/** The shape of decoded sound. A frame is one 16-bit sample for each channel, and the rate is frames a second. */
record Format(int channels, int rate) {
    private static final int LOWEST_RATE = 1000;
    private static final int HIGHEST_RATE = 384_000;

    static Format of(AssetFile file, int channels, int rate) {
        if (channels < 1 || channels > 2) {
            throw file.error("it has " + channels + " channels; save it as mono or stereo");
        }
        if (rate < LOWEST_RATE || rate > HIGHEST_RATE) {
            throw file.error(
                    "its sample rate is " + rate + " Hz; the limits are " + LOWEST_RATE + " and " + HIGHEST_RATE);
        }
        return new Format(channels, rate);
    }

    int openAl() {
        return channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16;
    }
}
