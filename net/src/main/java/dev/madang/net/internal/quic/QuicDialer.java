package dev.madang.net.internal.quic;

import dev.madang.net.transport.Conditions;
import java.nio.file.Path;
import java.util.OptionalInt;

/** Connects to a {@link QuicListener}. */
public final class QuicDialer {
    private QuicDialer() {}

    /**
     * Blocks until the server has admitted this client; it gives up after seven seconds without an answer. Any thread
     * may call it. The link's {@code close} waits about two seconds at most for the server to confirm, so the process
     * can exit next.
     *
     * @param address a join address, or {@code localhost} or {@code localhost:PORT} for a server that this user runs
     * @param defaultPort the port for an address that names none
     * @param conditions faults to add to this connection's packets
     * @throws dev.madang.UserError if the address is malformed, the key is wrong or no server answers
     */
    public static QuicLink connect(String address, int defaultPort, Conditions conditions) {
        return connect(address, defaultPort, conditions, KeyFile.defaultFolder(), Timeouts.DEFAULT);
    }

    static QuicLink connect(String address, int defaultPort, Conditions conditions, Path keyFolder, Timeouts timeouts) {
        OptionalInt localPort = JoinAddress.localhostPort(address, defaultPort);
        KeyFile keyFile = localPort.isPresent() ? new KeyFile(keyFolder, localPort.getAsInt()) : null;
        JoinAddress server = keyFile != null ? keyFile.read() : JoinAddress.parse(address, defaultPort);
        return new JoinAttempt(server, keyFile, conditions, timeouts.allowingFor(conditions)).run();
    }
}
