package dev.madang.net.wire;

import dev.madang.net.transport.Link;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import java.util.ArrayDeque;
import java.util.Queue;

/** Holds reliable packets back while the other end has a window's worth that it has not acknowledged. */
final class ReliableQueue {
    private final Link link;
    private final long window;
    private final Queue<byte[]> waiting = new ArrayDeque<>();
    private final IntArrayFIFOQueue sizesInFlight = new IntArrayFIFOQueue();
    private long bytesWaiting;
    private long bytesInFlight;
    private long acknowledged;

    /** A window of 0 holds nothing back, for an end whose peer does not acknowledge. */
    ReliableQueue(Link link, long window) {
        this.link = link;
        this.window = window;
    }

    long bytesWaiting() {
        return bytesWaiting;
    }

    void add(byte[] packet) {
        if (window == 0) {
            link.sendReliable(packet);
            return;
        }
        waiting.add(packet);
        bytesWaiting += packet.length;
        flush();
    }

    /** Takes the count of packets that have arrived, and tells whether it has grown. */
    boolean acknowledge(long count) {
        long before = acknowledged;
        for (; acknowledged < count && !sizesInFlight.isEmpty(); acknowledged++) {
            bytesInFlight -= sizesInFlight.dequeueInt();
        }
        flush();
        return acknowledged > before;
    }

    private void flush() {
        while (!waiting.isEmpty() && bytesInFlight < window) {
            byte[] packet = waiting.remove();
            bytesWaiting -= packet.length;
            bytesInFlight += packet.length;
            sizesInFlight.enqueue(packet.length);
            link.sendReliable(packet);
        }
    }
}
