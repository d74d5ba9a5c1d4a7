package dev.madang.net.internal.quic;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.DatagramChannel;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a silent peer is lost. It counts heartbeats and reads no clock, so the time that this process spends
 * suspended is held against nobody.
 */
final class Watchdog {
    /** How many keep-alives a loopback peer misses before its process is looked at. */
    private static final int HEARTBEATS_BEFORE_PROBING = 4;

    private final Timeouts timeouts;
    private final LoopbackProbe loopbackProbe;
    private final @Nullable NetworkPath loopbackPeer;
    private long packetsHeard;
    private long silentHeartbeats;
    private long silentHeartbeatsWhileRunning;

    /** {@code loopbackPeer} leads to the peer's own socket if that is on this machine, and otherwise null. */
    Watchdog(Timeouts timeouts, LoopbackProbe loopbackProbe, @Nullable NetworkPath loopbackPeer) {
        this.timeouts = timeouts;
        this.loopbackProbe = loopbackProbe;
        this.loopbackPeer = loopbackPeer;
    }

    /** Takes the number of authentic packets so far, and returns how the peer was lost, or null if it was not. */
    @Nullable
    String heartbeat(long packets) {
        if (packets != packetsHeard) {
            packetsHeard = packets;
            silentHeartbeats = 0;
            silentHeartbeatsWhileRunning = 0;
            return null;
        }
        silentHeartbeats++;
        if (loopbackPeer == null || silentHeartbeats < HEARTBEATS_BEFORE_PROBING) {
            silentHeartbeatsWhileRunning++;
        } else if (isFree(loopbackPeer.remote())) {
            return "ended without saying why";
        } else if (loopbackProbe.ping(loopbackPeer)) {
            silentHeartbeatsWhileRunning++;
        }
        boolean lost = silentHeartbeatsWhileRunning * timeouts.heartbeat() >= timeouts.silence()
                || silentHeartbeats * timeouts.heartbeat() >= timeouts.pause();
        return lost
                ? "has not answered for " + Math.round(silentHeartbeats * timeouts.heartbeat() / 1000.0) + " s"
                : null;
    }

    void stop() {
        if (loopbackPeer != null) {
            loopbackProbe.forget(loopbackPeer.remote());
        }
    }

    /** A suspended process keeps its port, and a dead one does not. */
    private static boolean isFree(InetSocketAddress address) {
        try (DatagramChannel probe = DatagramChannel.open()) {
            probe.bind(address);
            return true;
        } catch (IOException taken) {
            return false;
        }
    }
}
