package dev.madang.net.internal.server;

import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Bounds the bytes of chunks that are under way to one client. The stream would take far more than a slow link carries, and
 * a message or a new level would then wait behind them all. Times are in seconds.
 */
final class StreamWindow {
    /** What may be under way before the stream has shown what it carries. */
    private static final long LEAST_BYTES = 8 << 10;

    /** What arrives is measured over a round trip and this, since chunks and their acknowledgements come in bursts. */
    private static final double SLACK = 0.1;

    private record Sent(long reliablePacket, int bytes) {}

    private record Arrived(double time, int bytes) {}

    private final Queue<Sent> underWay = new ArrayDeque<>();
    private final Queue<Arrived> lately = new ArrayDeque<>();
    private long bytesUnderWay;
    private long bytesLately;

    void sent(long reliablePacket, int bytes) {
        underWay.add(new Sent(reliablePacket, bytes));
        bytesUnderWay += bytes;
    }

    /** Returns the bytes that have newly arrived. */
    long acknowledge(long reliableCount, double now, double roundTrip) {
        long before = bytesUnderWay;
        while (!underWay.isEmpty() && underWay.element().reliablePacket <= reliableCount) {
            int bytes = underWay.remove().bytes;
            bytesUnderWay -= bytes;
            lately.add(new Arrived(now, bytes));
            bytesLately += bytes;
        }
        while (!lately.isEmpty() && lately.element().time < now - roundTrip - SLACK) {
            bytesLately -= lately.remove().bytes;
        }
        return before - bytesUnderWay;
    }

    /** Returns how many more bytes may go. Twice what has arrived lately lets the pace double with each round trip. */
    long room() {
        return Math.max(LEAST_BYTES, 2 * bytesLately) - bytesUnderWay;
    }
}
