package dev.madang.net.internal.wire;

import dev.madang.net.transport.Link;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Keeps reliable packets until the other end has counted them, so that a new link can go on where a lost one ended. It
 * holds further ones back while a window's worth is under way.
 */
final class ReliableQueue {
    private final long window;
    private final Queue<byte[]> waiting = new ArrayDeque<>();
    private final Queue<byte[]> inFlight = new ArrayDeque<>();
    private Link link;
    private long bytesWaiting;
    private long bytesInFlight;
    private long acknowledged;

    ReliableQueue(Link link, long window) {
        this.link = link;
        this.window = window;
    }

    long bytesWaiting() {
        return bytesWaiting;
    }

    void add(byte[] packet) {
        waiting.add(packet);
        bytesWaiting += packet.length;
        flush();
    }

    /** Takes the count of packets that have arrived, and tells whether it has grown. */
    boolean acknowledge(long count) {
        long before = acknowledged;
        forgetUpTo(count);
        flush();
        return acknowledged > before;
    }

    /** Tells whether the other end can have this count, given what it has been sent and has said. */
    boolean isPossible(long count) {
        return count >= acknowledged && count <= acknowledged + inFlight.size();
    }

    /** Sends all that follows the packets which have arrived again, on another link. */
    void resume(Link next, long count) {
        link = next;
        forgetUpTo(count);
        inFlight.forEach(link::sendReliable);
        flush();
    }

    private void forgetUpTo(long count) {
        for (; acknowledged < count && !inFlight.isEmpty(); acknowledged++) {
            bytesInFlight -= inFlight.remove().length;
        }
    }

    private void flush() {
        while (!waiting.isEmpty() && bytesInFlight < window) {
            byte[] packet = waiting.remove();
            bytesWaiting -= packet.length;
            bytesInFlight += packet.length;
            inFlight.add(packet);
            link.sendReliable(packet);
        }
    }
}
