package dev.madang.app.internal.launch;

import java.nio.file.Path;

/** A window, or a surface with none, as the loop sees it. Main thread only. */
public interface Display extends AutoCloseable {
    /**
     * Takes in the system's events, and returns false once the player has asked to quit.
     *
     * @param frame is run in the meantime where the system holds on to the thread, as some do during a resize
     */
    boolean poll(Runnable frame);

    /** Shows what has been drawn, and waits until it is time for the next frame. */
    void show();

    /** Writes the frame that was drawn last as a PNG. */
    void screenshot(Path file);

    @Override
    void close();
}
