package dev.madang.net.transport;

import org.jspecify.annotations.Nullable;

/** Where a server's connections come from. Call it from the game's thread only. */
public interface Listener extends AutoCloseable {
    /** Returns the next new connection, or null if there is none yet. It does not block. */
    @Nullable
    Link accept();

    /** Stops listening, after giving closed links a moment to tell their other ends. */
    @Override
    void close();
}
