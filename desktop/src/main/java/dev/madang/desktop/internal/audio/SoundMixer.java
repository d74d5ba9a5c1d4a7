package dev.madang.desktop.internal.audio;

import dev.madang.desktop.internal.backend.SoundDevice;
import dev.madang.desktop.internal.backend.SoundOutput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Decides which voices are heard, and keeps a device under them. One thread steps and closes it; any may add to it. */
public final class SoundMixer {
    private static final int MAX_HEARD = 64;
    /** Loops that are not heard wait for their turn, up to this many voices in all. */
    private static final int MAX_KEPT = 1024;

    private static final double DEVICE_CHECK_SECONDS = 2;
    private static final Comparator<Voice> BY_CLAIM =
            Comparator.comparingDouble(Voice::importance).reversed();

    private final SoundOutput output;
    private final Queue<Voice> arriving = new ConcurrentLinkedQueue<>();
    private final List<Voice> voices = new ArrayList<>();
    private @Nullable SoundDevice device;
    private double untilDeviceCheck;

    public SoundMixer(SoundOutput output) {
        this.output = output;
    }

    public void add(Voice voice) {
        arriving.add(voice);
    }

    /** Brings the device up to date, some seconds after the last step. */
    public void step(double seconds) {
        keepDevice(seconds);
        voices.forEach(voice -> voice.advance(seconds));
        for (Voice voice = arriving.poll(); voice != null; voice = arriving.poll()) {
            voice.begin();
            // The sort is stable, so of two equals the newer is heard.
            voices.add(0, voice);
        }
        dropEnded();
        voices.sort(BY_CLAIM);
        for (int rank = MAX_HEARD; rank < voices.size(); rank++) {
            Voice voice = voices.get(rank);
            voice.releaseSource();
            if (!voice.settings.looping() || rank >= MAX_KEPT) {
                voice.end();
            }
        }
        SoundDevice open = device;
        if (open != null) {
            open.atOnce(() -> voices.stream().limit(MAX_HEARD).forEach(voice -> voice.playOn(open)));
        }
        dropEnded();
    }

    public void close() {
        voices.forEach(Voice::end);
        dropEnded();
        closeDevice();
    }

    static void warn(String line) {
        System.getLogger("dev.madang.audio").log(System.Logger.Level.WARNING, line);
    }

    /** A lost device is replaced at once, before its stopped sources pass for sounds that have ended. */
    private void keepDevice(double seconds) {
        untilDeviceCheck -= seconds;
        boolean lost = device != null && !output.isConnected(device);
        if (lost || untilDeviceCheck <= 0) {
            untilDeviceCheck = DEVICE_CHECK_SECONDS;
            if (lost || device == null || output.defaultHasChanged()) {
                closeDevice();
                device = output.open();
            }
        }
    }

    private void closeDevice() {
        voices.forEach(Voice::releaseSource);
        if (device != null) {
            device.close();
            device = null;
        }
    }

    private void dropEnded() {
        voices.removeIf(voice -> {
            boolean ended = voice.hasEnded();
            if (ended) {
                voice.releaseSource();
                voice.close();
            }
            return ended;
        });
    }
}
