package dev.madang.net.internal.quic;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.DatagramChannel;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a silent peer is lost. It counts beats and reads no clock, so the time that this process spends
 * suspended is held against nobody.
 */
final class Watchdog {
    /** How many keep-alives a loopback peer misses before its process is looked at. */
    private static final int BEATS_BEFORE_LOOKING = 4;

    private final Timeouts timeouts;
    private final LoopbackProbe doorbell;
    private final @Nullable NetworkPath loopbackPeer;
    private long packetsHeard;
    private long silentBeats;
    private long silentBeatsWhileRunning;

    /** {@code loopbackPeer} leads to the peer's own socket if that is on this machine, and otherwise null. */
    Watchdog(Timeouts timeouts, LoopbackProbe doorbell, @Nullable NetworkPath loopbackPeer) {
        this.timeouts = timeouts;
        this.doorbell = doorbell;
        this.loopbackPeer = loopbackPeer;
    }

    /** Takes the number of authentic packets so far, and returns how the peer was lost, or null if it was not. */
    @Nullable
    String beat(long packets) {
        if (packets != packetsHeard) {
            packetsHeard = packets;
            silentBeats = 0;
            silentBeatsWhileRunning = 0;
            return null;
        }
        silentBeats++;
        if (loopbackPeer == null || silentBeats < BEATS_BEFORE_LOOKING) {
            silentBeatsWhileRunning++;
        } else if (isFree(loopbackPeer.remote())) {
            return "ended without saying why";
        } else if (doorbell.ring(loopbackPeer)) {
            silentBeatsWhileRunning++;
        }
        boolean lost = silentBeatsWhileRunning * timeouts.beat() >= timeouts.silence()
                || silentBeats * timeouts.beat() >= timeouts.pause();
        return lost ? "has not answered for " + Math.round(silentBeats * timeouts.beat() / 1000.0) + " s" : null;
    }

    void stop() {
        if (loopbackPeer != null) {
            doorbell.forget(loopbackPeer.remote());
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
