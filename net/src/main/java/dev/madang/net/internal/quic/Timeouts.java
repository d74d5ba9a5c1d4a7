package dev.madang.net.internal.quic;

import dev.madang.net.transport.Conditions;

/**
 * How long the transport waits, in milliseconds.
 *
 * @param heartbeat between keep-alives, and between checks on the peer
 * @param admission for a client to show the secret
 * @param join for a server to show its certificate, and as long again for it to admit this client
 * @param silence for a word from a peer
 * @param pause for a word from a loopback peer that is suspended, as at a breakpoint
 * @param linger for a peer to confirm that it has read why the link closes
 */
record Timeouts(long heartbeat, long admission, long join, long silence, long pause, long linger) {
    static final Timeouts DEFAULT = new Timeouts(250, 10_000, 7_000, 10_000, 3_600_000, 2_000);

    /** Adds time for the lag that this process gives itself. */
    Timeouts allowingFor(Conditions conditions) {
        long slack =
                Math.round(3 * (conditions.lagMillis() + 2 * (conditions.jitterMillis() + conditions.queueMillis())));
        return new Timeouts(heartbeat, admission + slack, join + slack, silence + slack, pause, linger + slack);
    }
}
