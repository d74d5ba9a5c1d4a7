package dev.madang.net.internal.routers;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The server's part in finding direct paths: it opens its router to each relayed client that asks, and answers their probes.
 * The client chooses the path, and QUIC's side follows that as any change of address. Network thread only.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A probe that fails to leave is a lost probe.
public final class HolePuncher extends ChannelInboundHandlerAdapter {
    /** A client names where these go, so they are few. The first opens the router, and the others outlast loss. */
    private static final int KNOCKS = 5;

    private static final long KNOCK_GAP_MILLIS = 200;
    private static final long OFFER_GAP_NANOS = SECONDS.toNanos(2);

    private static final class Guest {
        final UUID token;
        final Consumer<Offer> connection;
        long nextOffer;

        Guest(UUID token, Consumer<Offer> connection, long now) {
            this.token = token;
            this.connection = connection;
            nextOffer = now;
        }
    }

    private final Supplier<@Nullable Allocation> allocation;
    private final Map<Object, Guest> guests = new HashMap<>();
    private final Set<UUID> tokens = new HashSet<>();
    private @Nullable ChannelHandlerContext socket;

    HolePuncher(Supplier<@Nullable Allocation> allocation) {
        this.allocation = allocation;
    }

    /** Tells each client of a new allocation, which it needs to fall back on the relay. */
    void onAllocated() {
        guests.values().forEach(this::answer);
    }

    /** Takes a client's offer. {@code key} stands for its connection, and {@code connection} sends on that. */
    public void onOffer(Object key, Offer offer, Consumer<Offer> connection) {
        ChannelHandlerContext context = requireNonNull(socket);
        long now = context.executor().ticker().nanoTime();
        if (!guests.containsKey(key) && tokens.add(offer.token())) {
            guests.put(key, new Guest(offer.token(), connection, now));
        }
        Guest guest = guests.get(key);
        if (guest == null || now - guest.nextOffer < 0) {
            return;
        }
        guest.nextOffer = now + OFFER_GAP_NANOS;
        InetSocketAddress client = offer.allocation().reflexive();
        for (int knock = 0; knock < KNOCKS && Addresses.isOfAnotherMachine(client.getAddress()); knock++) {
            context.executor()
                    .schedule(
                            () -> context.writeAndFlush(
                                    new DatagramPacket(new Probe(guest.token, false).encode(), client)),
                            knock * KNOCK_GAP_MILLIS,
                            MILLISECONDS);
        }
        answer(guest);
    }

    public void forget(Object key) {
        Guest guest = guests.remove(key);
        if (guest != null) {
            tokens.remove(guest.token);
        }
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        socket = context;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        DatagramPacket packet = (DatagramPacket) message;
        Probe probe = Probe.read(packet.content());
        if (probe == null) {
            context.fireChannelRead(packet);
            return;
        }
        if (!probe.isAnswer() && tokens.contains(probe.token())) {
            InetSocketAddress client = packet.sender();
            InetSocketAddress local = packet.recipient();
            context.writeAndFlush(new DatagramPacket(new Probe(probe.token(), true).encode(), client, local));
        }
        packet.release();
    }

    private void answer(Guest guest) {
        Allocation own = allocation.get();
        if (own != null) {
            guest.connection.accept(new Offer(guest.token, own));
        }
    }
}
