package dev.madang.net.transport;

import org.jspecify.annotations.Nullable;

/**
 * The server's side of a transport, which hands over a {@link Link} for each client that connects. The engine asks it on
 * every step, and a game does not call it. Call it from the game's thread only.
 */
public interface Listener extends AutoCloseable {
    /** Returns the next new connection, or null if there is none yet. It does not block. */
    @Nullable
    Link accept();

    /** Stops listening, after giving closed links a moment to tell their other ends. */
    @Override
    void close();
}
