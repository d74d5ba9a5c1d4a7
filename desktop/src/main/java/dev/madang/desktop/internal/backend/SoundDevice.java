package dev.madang.desktop.internal.backend;

/** An open sound device. Only the thread that opened it may use it and its sources. */
public interface SoundDevice {
    /** Returns false once it has been unplugged. */
    boolean isConnected();

    /** Makes changes to sources, of which the player hears all together or none yet. */
    void atOnce(Runnable changes);

    /** Makes a silent source, for one sound. */
    SoundSource newSource();

    /** Call it once its sources are closed. */
    void close();
}
