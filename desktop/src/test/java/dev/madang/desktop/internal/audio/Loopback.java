package dev.madang.desktop.internal.audio;

import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.SOFTLoopback.ALC_FLOAT_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_TYPE_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_STEREO_SOFT;
import static org.lwjgl.openal.SOFTLoopback.alcLoopbackOpenDeviceSOFT;
import static org.lwjgl.openal.SOFTLoopback.alcRenderSamplesSOFT;

import dev.madang.desktop.internal.backend.SoundDevice;
import dev.madang.desktop.internal.backend.SoundOutput;
import dev.madang.desktop.internal.backend.lwjgl.Natives;
import dev.madang.desktop.internal.backend.openal.OpenAlDevice;

/** A stereo device whose samples a test takes, and which it can unplug. */
public final class Loopback implements SoundOutput {
    public boolean pluggedIn = true;
    public boolean defaultChanged;
    public int timesOpened;

    private volatile long handle;

    @Override
    public OpenAlDevice open() {
        if (!pluggedIn) {
            handle = 0;
            return null;
        }
        Natives.prepare();
        timesOpened++;
        defaultChanged = false;
        long opened = alcLoopbackOpenDeviceSOFT((CharSequence) null);
        OpenAlDevice device = OpenAlDevice.of(
                opened,
                ALC_FREQUENCY,
                Wav.RATE,
                ALC_FORMAT_CHANNELS_SOFT,
                ALC_STEREO_SOFT,
                ALC_FORMAT_TYPE_SOFT,
                ALC_FLOAT_SOFT);
        handle = opened;
        return device;
    }

    @Override
    public boolean isConnected(SoundDevice device) {
        return pluggedIn && SoundOutput.super.isConnected(device);
    }

    @Override
    public boolean defaultHasChanged() {
        return defaultChanged;
    }

    /** Mixes some frames, left and right in turn. */
    public float[] render(int frames) {
        float[] samples = new float[2 * frames];
        if (handle != 0) {
            alcRenderSamplesSOFT(handle, samples, frames);
        }
        return samples;
    }
}
