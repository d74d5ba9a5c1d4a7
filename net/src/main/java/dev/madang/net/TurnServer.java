package dev.madang.net;

import java.util.concurrent.Callable;

/**
 * A TURN server, such as coturn, that relays for players who cannot reach each other. It is used over UDP, and sees only
 * encrypted packets.
 *
 * @param host a name or an IP address
 * @param port its UDP port, usually 3478
 * @param logins asked each time that a relayed address is taken, on a thread of its own. It may block for 10 s, as to
 *     fetch time-limited credentials from the game's own service.
 */
public record TurnServer(String host, int port, Callable<Login> logins) {
    /** What the server's long-term credential mechanism asks for. */
    public record Login(String user, String password) {
        @Override
        public String toString() {
            return "Login[hidden]";
        }
    }

    /** Refuses an empty host, and a port outside 1 to 65535. */
    public TurnServer {
        if (host.isBlank() || port < 1 || port > 65_535) {
            throw new IllegalArgumentException("A TURN server needs a host, and a port from 1 to 65535");
        }
    }

    /** Names a server with fixed credentials. Whoever has the game can read them, so give that user a quota. */
    public TurnServer(String host, int port, String user, String password) {
        this(host, port, () -> new Login(user, password));
    }
}
