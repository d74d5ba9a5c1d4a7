package dev.madang.net.transport;

import dev.madang.net.ConnectionError;
import java.util.concurrent.CompletableFuture;

/**
 * A way for players to reach each other. The engine's own is QUIC; implement this to bring another, such as Steam's, and
 * return it from {@code Game.transport}. It must encrypt, and admit only those who hold the address.
 *
 * <p>Both methods are called on the main thread, and must not block. Their futures may complete on any thread. Fail one
 * with a {@link ConnectionError} to tell the player why. The engine cancels a future when the player gives up, so close
 * what you have opened if {@code complete} returns false.
 */
public interface Transport {
    /** A listener that players can be sent to. */
    interface Host extends Listener {
        /** Returns the text that a friend passes to {@link Transport#connect}. It may change. Main thread only. */
        String joinAddress();
    }

    /**
     * Starts to accept clients, and completes once they can reach it. Server only.
     *
     * @param port the one that the player or {@code --port} chose; 0 for any
     */
    CompletableFuture<Host> listen(Reach reach, int port);

    /** Connects to an address as the player pasted it. It is called again after a connection is lost. Client only. */
    CompletableFuture<Link> connect(String address);
}
