package dev.madang.desktop.internal.audio;

import dev.madang.desktop.internal.backend.Backend;
import dev.madang.desktop.internal.backend.SoundOutput;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Steps a mixer by the clock, so that no frame waits for the device, and no music or fade for a frame. */
public final class MixerThread {
    private static final long PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
    /** A driver that hangs must not keep the game from quitting. */
    private static final long CLOSE_MILLIS = 2000;

    private final SoundMixer mixer;
    private final Thread thread = new Thread(this::run, "madang-audio");
    private volatile boolean closing;

    private MixerThread(SoundOutput output) {
        mixer = new SoundMixer(output);
    }

    public static MixerThread onSpeakers() {
        return start(Backend.speakers());
    }

    static MixerThread start(SoundOutput output) {
        MixerThread started = new MixerThread(output);
        started.thread.setDaemon(true);
        started.thread.start();
        return started;
    }

    public SoundMixer mixer() {
        return mixer;
    }

    /** Has it step now, so that a new sound does not wait. */
    public void wake() {
        LockSupport.unpark(thread);
    }

    public void close() {
        closing = true;
        wake();
        try {
            thread.join(CLOSE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        try {
            // Opening the device is slow, and is no part of the first sound's time.
            mixer.step(0);
            long last = System.nanoTime();
            while (!closing) {
                LockSupport.parkNanos(PERIOD_NANOS);
                long now = System.nanoTime();
                mixer.step((now - last) / 1e9);
                last = now;
            }
        } finally {
            mixer.close();
        }
    }
}
