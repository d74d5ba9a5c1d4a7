package dev.madang.net.internal.quic;

import dev.madang.net.transport.Link;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Carries events from the network thread to the game's, and holds a bounded number of bytes. */
final class EventQueue {
    static final int MAX_DATAGRAM_BYTES = 256 << 10;
    /** With more than this waiting the stream is not read, so the sender has to wait. */
    static final int MAX_MESSAGE_BYTES = 4 << 20;
    /** About what the objects around an entry take, so that a flood of empty ones is bounded too. */
    private static final int ENTRY_BYTES = 64;

    private final Queue<byte[]> datagrams = new ArrayDeque<>();
    private final Queue<byte[]> messages = new ArrayDeque<>();
    private final Runnable onRoom;
    private int datagramBytes;
    private int messageBytes;
    private Link.@Nullable Closed last;
    private boolean ended;

    /** {@code onRoom} runs on the game's thread when the inbox stops being full. */
    EventQueue(Runnable onRoom) {
        this.onRoom = onRoom;
    }

    static int cost(byte[] entry) {
        return entry.length + ENTRY_BYTES;
    }

    synchronized void addDatagram(byte[] bytes) {
        if (!ended) {
            datagrams.add(bytes);
            datagramBytes += cost(bytes);
            while (datagramBytes > MAX_DATAGRAM_BYTES) {
                datagramBytes -= cost(datagrams.remove());
            }
        }
    }

    synchronized void addMessage(byte[] bytes) {
        if (!ended) {
            messages.add(bytes);
            messageBytes += cost(bytes);
        }
    }

    synchronized boolean isFull() {
        return messageBytes > MAX_MESSAGE_BYTES;
    }

    /** Puts the last event behind those that wait. Only the first reason counts. */
    synchronized void end(String reason) {
        if (!ended) {
            ended = true;
            last = new Link.Closed(reason);
        }
    }

    /** Drops all that waits and all that is still to come. */
    synchronized void discard() {
        ended = true;
        last = null;
        datagrams.clear();
        messages.clear();
        datagramBytes = 0;
        messageBytes = 0;
        onRoom.run();
    }

    synchronized Link.@Nullable Event poll() {
        byte[] message = messages.poll();
        if (message != null) {
            boolean wasFull = isFull();
            messageBytes -= cost(message);
            if (wasFull && !isFull()) {
                onRoom.run();
            }
            return new Link.Received(message, true);
        }
        byte[] datagram = datagrams.poll();
        if (datagram != null) {
            datagramBytes -= cost(datagram);
            return new Link.Received(datagram, false);
        }
        Link.Closed closed = last;
        last = null;
        return closed;
    }
}
