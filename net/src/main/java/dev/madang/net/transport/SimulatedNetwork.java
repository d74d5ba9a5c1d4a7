package dev.madang.net.transport;

import dev.madang.net.internal.meter.Bottleneck;
import dev.madang.world.RandomStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A transport in memory, with a clock of its own, whose links lag and lose packets as their {@link Conditions} say. A
 * {@code TestMatch} runs on one, so use it directly only to test what is written against {@link Link}. It is the server's
 * {@link Listener}, and {@link #connect} gives each client's end. The same seed and calls give the same faults. One thread
 * only.
 */
public final class SimulatedNetwork implements Listener {
    /** How long a sender waits, beyond the round trip, before it repeats a lost reliable message. */
    private static final double RESEND_SECONDS = 0.025;

    /** A stream keeps no more than this in a slow link's queue, as a sender with congestion control does. */
    private static final double STREAM_QUEUE_SECONDS = 0.05;

    private final RandomStream random;
    private final byte[] serverPin;
    private final Queue<Link> unaccepted = new ArrayDeque<>();
    private double now;
    private long packets;

    /** Makes a network with no connections. The seed decides which packets are lost, delayed or duplicated. */
    public SimulatedNetwork(long seed) {
        random = new RandomStream(seed);
        serverPin = ByteBuffer.allocate(Long.BYTES).putLong(seed).array();
    }

    /**
     * Opens a connection and returns the client's end. The server's end comes from {@link #accept}.
     *
     * @param conditions is asked for each packet, so a test can change the connection at any time
     */
    public Link connect(Supplier<Conditions> conditions) {
        Wire up = new Wire(conditions);
        Wire down = new Wire(conditions);
        unaccepted.add(new End(down, up));
        return new End(up, down);
    }

    /** Cuts a connection from {@link #connect}. Both ends find it lost, as they would after a timeout. */
    public void sever(Link link) {
        for (Wire wire : List.of(((End) link).out, ((End) link).in)) {
            wire.unsent.clear();
            wire.bytesThrough = 0;
            wire.datagrams.clear();
            wire.stream.clear();
            wire.stream.add(new Arrival(now, packets++, new Link.Closed("the connection was lost")));
        }
    }

    /** Moves the network's clock on. A packet can be polled once the clock has passed its delay. */
    public void advance(double seconds) {
        now += seconds;
    }

    @Override
    public @Nullable Link accept() {
        return unaccepted.poll();
    }

    @Override
    public void close() {
        unaccepted.forEach(link -> link.close("the server has stopped"));
        unaccepted.clear();
    }

    private record Arrival(double time, long order, Link.Event event) implements Comparable<Arrival> {
        @Override
        public int compareTo(Arrival other) {
            return time == other.time ? Long.compare(order, other.order) : Double.compare(time, other.time);
        }
    }

    /** One direction of a connection. */
    private final class Wire {
        private final Supplier<Conditions> conditions;
        private final Queue<Arrival> datagrams = new PriorityQueue<>();
        private final Queue<Arrival> stream = new ArrayDeque<>();
        /** Reliable messages that have been sent, and have not got through yet. */
        private final Queue<Link.Event> unsent = new ArrayDeque<>();

        private final Bottleneck bottleneck = new Bottleneck();

        private double nextAttempt;

        /** How much of the first unsent message has got through, and when the stream's share of the link will have left. */
        private int bytesThrough;

        private double streamFreeAt;

        Wire(Supplier<Conditions> conditions) {
            this.conditions = conditions;
        }

        void sendDatagram(Link.Event event) {
            for (int copies = happens(conditions.get().duplicationPercent()) ? 2 : 1; copies > 0; copies--) {
                if (!happens(conditions.get().lossPercent()) && !bottleneck.isFull(now, conditions.get())) {
                    datagrams.add(arrivalOf(event, sizeOf(event)));
                }
            }
        }

        void sendReliable(Link.Event event) {
            unsent.add(event);
            attempt();
        }

        Link.@Nullable Event poll() {
            attempt();
            Queue<Arrival> source = isDue(stream) ? stream : datagrams;
            return isDue(source) ? source.remove().event : null;
        }

        /** One loss holds up all that is behind it, as on a real stream. */
        private void attempt() {
            while (!unsent.isEmpty() && now >= nextAttempt && hasRoom()) {
                if (happens(conditions.get().lossPercent())) {
                    nextAttempt = now + conditions.get().lagMillis() / 1000 + RESEND_SECONDS;
                } else {
                    for (int inPacket = 0; inPacket < Link.MAX_BURST && !unsent.isEmpty() && hasRoom(); inPacket++) {
                        sendPiece();
                    }
                }
            }
        }

        private boolean hasRoom() {
            return streamFreeAt - now <= STREAM_QUEUE_SECONDS && !bottleneck.isFull(now, conditions.get());
        }

        private void sendPiece() {
            double rate = conditions.get().bytesPerSecond();
            int left = sizeOf(unsent.element()) - bytesThrough;
            int bytes = Double.isFinite(rate) ? Math.min(left, Link.MAX_DATAGRAM) : left;
            Arrival arrival = arrivalOf(unsent.element(), bytes);
            streamFreeAt = Math.max(streamFreeAt, now) + bytes / rate;
            bytesThrough = bytes == left ? 0 : bytesThrough + bytes;
            if (bytes == left) {
                unsent.remove();
                stream.add(arrival);
            }
        }

        private static int sizeOf(Link.Event event) {
            return event instanceof Link.Received received ? received.bytes().length : 0;
        }

        private Arrival arrivalOf(Link.Event event, int bytes) {
            Conditions current = conditions.get();
            double millis = current.lagMillis() / 2 + current.jitterMillis() * random.nextFloat();

            return new Arrival(
                    now + bottleneck.enter(now, bytes + Link.HEADER_BYTES, current) + millis / 1000, packets++, event);
        }

        private boolean isDue(Queue<Arrival> queue) {
            Arrival first = queue.peek();
            return first != null && first.time <= now;
        }

        private boolean happens(double percent) {
            return random.chance((float) (percent / 100));
        }
    }

    private final class End implements Link {
        private final Wire out;
        private final Wire in;
        private boolean closed;

        End(Wire out, Wire in) {
            this.out = out;
            this.in = in;
        }

        @Override
        public byte[] serverPin() {
            return serverPin.clone();
        }

        @Override
        public void sendDatagram(byte[] bytes) {
            requireAtMost(bytes, MAX_DATAGRAM);
            if (!closed) {
                out.sendDatagram(new Received(bytes, false));
            }
        }

        @Override
        public void sendReliable(byte[] bytes) {
            requireAtMost(bytes, MAX_RELIABLE);
            if (!closed) {
                out.sendReliable(new Received(bytes, true));
            }
        }

        @Override
        public @Nullable Event poll() {
            Event event = closed ? null : in.poll();
            closed |= event instanceof Closed;
            return event;
        }

        @Override
        public void close(String reason) {
            if (!closed) {
                closed = true;
                out.sendReliable(new Closed(reason));
            }
        }

        private static void requireAtMost(byte[] bytes, int limit) {
            if (bytes.length > limit) {
                throw new IllegalArgumentException("Cannot send " + bytes.length + " bytes; the limit is " + limit);
            }
        }
    }
}
