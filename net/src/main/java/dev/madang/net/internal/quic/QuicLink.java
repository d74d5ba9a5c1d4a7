package dev.madang.net.internal.quic;

import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The game thread's side of a connection. It only moves arrays to and from the network thread. */
public final class QuicLink implements Link {
    /** A peer that leaves more than this unread is dropped. */
    static final long MAX_UNSENT_BYTES = 4L * MAX_RELIABLE;
    /** Room for several ticks' bursts, should the network thread fall behind. */
    private static final int MAX_UNSENT_DATAGRAMS = 16 * MAX_BURST;

    private final Endpoint endpoint;
    private final QuicConnection connection;
    private final byte[] serverPin;
    private final BooleanSupplier relayed;
    private final Runnable afterClose;
    private final AtomicLong unsentBytes = new AtomicLong();
    private final AtomicInteger unsentDatagrams = new AtomicInteger();
    private boolean sending = true;
    private boolean closed;

    QuicLink(
            Endpoint endpoint,
            QuicConnection connection,
            byte[] serverPin,
            BooleanSupplier relayed,
            Runnable afterClose) {
        this.relayed = relayed;
        this.serverPin = serverPin;
        this.endpoint = endpoint;
        this.connection = connection;
        this.afterClose = afterClose;
    }

    @Override
    public byte[] serverPin() {
        return serverPin.clone();
    }

    @Override
    public void sendDatagram(byte[] bytes) {
        requireAtMost(bytes, MAX_DATAGRAM);
        if (sending && unsentDatagrams.get() < MAX_UNSENT_DATAGRAMS) {
            unsentDatagrams.incrementAndGet();
            endpoint.execute(() -> {
                unsentDatagrams.decrementAndGet();
                connection.sendDatagram(bytes);
            });
        }
    }

    @Override
    public void sendReliable(byte[] bytes) {
        requireAtMost(bytes, MAX_RELIABLE);
        if (!sending) {
            return;
        }
        int cost = EventQueue.cost(bytes);
        if (unsentBytes.get() + bytes.length > MAX_UNSENT_BYTES) {
            sending = false;
            endpoint.execute(() -> connection.abort(
                    connection.peerName() + " fell more than " + (MAX_UNSENT_BYTES >> 20) + " MiB behind in reading"));
        } else {
            unsentBytes.addAndGet(cost);
            endpoint.execute(() -> connection.send(StreamItem.MESSAGE, bytes, () -> unsentBytes.addAndGet(-cost)));
        }
    }

    @Override
    public @Nullable Event poll() {
        Event event = connection.inbox().poll();
        sending &= !(event instanceof Closed);
        return event;
    }

    /** Only a client knows. */
    @Override
    public boolean isRelayed() {
        return relayed.getAsBoolean();
    }

    @Override
    public void close(String reason) {
        if (!closed) {
            closed = true;
            sending = false;
            connection.inbox().discard();
            endpoint.execute(() -> connection.close(reason));
            afterClose.run();
        }
    }

    /** Changes the faults that are added to the packets of this link's socket. */
    public void setConditions(Conditions conditions) {
        endpoint.setConditions(conditions);
    }

    private static void requireAtMost(byte[] bytes, int limit) {
        if (bytes.length > limit) {
            throw new IllegalArgumentException("Cannot send " + bytes.length + " bytes; the limit is " + limit);
        }
    }
}
