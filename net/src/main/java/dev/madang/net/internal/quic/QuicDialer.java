package dev.madang.net.internal.quic;

import dev.madang.net.internal.routers.RelayPolicy;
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
        return connect(address, defaultPort, conditions, RelayPolicy.NONE);
    }

    static QuicLink connect(String address, int defaultPort, Conditions conditions, RelayPolicy relays) {
        return connect(address, defaultPort, conditions, relays, KeyFile.defaultFolder(), Timeouts.DEFAULT);
    }

    static QuicLink connect(
            String address,
            int defaultPort,
            Conditions conditions,
            RelayPolicy relays,
            Path keyFolder,
            Timeouts baseTimeouts) {
        Timeouts timeouts = baseTimeouts.allowingFor(conditions);
        OptionalInt localPort = JoinAddress.localhostPort(address, defaultPort);
        if (localPort.isPresent()) {
            KeyFile keyFile = new KeyFile(keyFolder, localPort.getAsInt());
            return new JoinAttempt(keyFile.read(), keyFile, conditions, timeouts).run();
        }
        return new JoinRace(JoinAddress.parseAll(address, defaultPort), relays).run(conditions, timeouts);
    }
}
