package dev.madang.desktop.internal.backend;

import dev.madang.desktop.settings.Monitor;
import java.util.List;

/** An open window, or a surface that is never shown. A process has one at a time, on its main thread. */
public interface Window extends AutoCloseable {
    /** Returns the graphics context, whose framebuffer 0 is the window. */
    Gl gl();

    /** Returns the area that a frame must fill now. */
    Viewport viewport();

    /**
     * Hands the waiting events to a sink.
     *
     * @param frame is run in the meantime where the system holds on to the thread, as some do during a resize
     */
    void poll(InputSink sink, Runnable frame);

    /** Runs {@code paint} and shows the result, unless nobody would see it. Then waits until the next frame is due. */
    void show(Runnable paint);

    /**
     * Makes the window as described, as far as the system allows. It never fails, and does nothing to a headless surface.
     *
     * @param resize whether to set the size even if it is the one that was last asked for
     */
    void change(WindowSpec wanted, boolean resize);

    /** Returns the monitors that are connected, in the order of their numbers. */
    List<Monitor> monitors();

    /** Returns the text on the system's clipboard, which is empty if it holds none. */
    String clipboard();

    void setClipboard(String text);

    /** Also frees all that was made in the graphics context. */
    @Override
    void close();
}
