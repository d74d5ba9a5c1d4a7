package dev.madang.net.internal.routers;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetSocketAddress;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Sends a client's packets through the relay until a direct path answers its probes, and again when that stops. The handlers
 * above see the server at its first relayed address throughout. Network thread only, but for {@link #isRelayed}.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A probe that fails to leave is a lost probe.
public final class PathChooser extends ChannelDuplexHandler {
    /** Time is counted in rounds of probes, so a suspended process holds its pause against no path. */
    private static final long ROUND_MILLIS = 100;

    /** At 5% loss each way, this many fail in a row once in a day; it then costs a moment on the relay. */
    private static final int ROUNDS_TO_LOSE = 6;

    private static final int ROUNDS_OF_SEARCH = 50;
    private static final int MOST_ROUNDS_BETWEEN_SEARCHES = 300;
    private static final int MAX_CANDIDATES = 12;

    private final Relay relay;
    private final InetSocketAddress shown;
    private final List<InetSocketAddress> advertised;
    private final UUID token = UUID.randomUUID();
    private final Set<InetSocketAddress> candidates = new LinkedHashSet<>();
    private InetSocketAddress relayed;
    private volatile @Nullable InetSocketAddress direct;
    private @Nullable ChannelHandlerContext socket;
    private @Nullable Future<?> timer;
    private int roundsUnanswered;
    private int roundsSinceOffer;
    private int roundsBetweenSearches = ROUNDS_OF_SEARCH;

    /**
     * @param relayed the server's relayed address
     * @param advertised where else its join address says that it may be
     */
    public PathChooser(Relay relay, InetSocketAddress relayed, List<InetSocketAddress> advertised) {
        this.relay = relay;
        this.relayed = relayed;
        this.advertised = advertised;
        shown = relayed;
    }

    /** Any thread. */
    public boolean isRelayed() {
        return direct == null;
    }

    /** Begins to look for a direct path, and so shows the server this machine's address. {@code connection} sends to it. */
    public void search(Consumer<Offer> connection) {
        ChannelHandlerContext context = requireNonNull(socket);
        advertised.forEach(this::consider);
        roundsSinceOffer = roundsBetweenSearches;
        timer = context.executor()
                .scheduleWithFixedDelay(() -> round(context, connection), 0, ROUND_MILLIS, MILLISECONDS);
    }

    /** Takes the server's answer, which also comes unasked when it has a new allocation. */
    public void onOffer(Offer offer) {
        relayed = offer.allocation().relayed();
        consider(offer.allocation().reflexive());
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        socket = context;
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        if (timer != null) {
            timer.cancel(false);
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        DatagramPacket packet = (DatagramPacket) message;
        InetSocketAddress sender = packet.sender();
        boolean viaRelay = Allocation.VIA_RELAY.equals(packet.recipient());
        Probe probe = Probe.read(packet.content());
        if (probe == null && (viaRelay ? sender.equals(relayed) : candidates.contains(sender))) {
            InetSocketAddress local = (InetSocketAddress) context.channel().localAddress();
            context.fireChannelRead(new DatagramPacket(packet.content(), local, shown));
            return;
        }
        packet.release();
        if (probe != null && !viaRelay && probe.token().equals(token)) {
            onProbe(probe, sender);
        }
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        ByteBuf bytes = ((DatagramPacket) message).content();
        InetSocketAddress path = direct;
        if (path == null) {
            context.write(new DatagramPacket(bytes, relayed, Allocation.VIA_RELAY), promise);
        } else {
            context.write(new DatagramPacket(bytes, path), promise);
        }
    }

    private void onProbe(Probe probe, InetSocketAddress sender) {
        if (!probe.isAnswer()) {
            // A router that picks a port for each destination shows this one only by the knock.
            consider(sender);
        } else if (sender.equals(direct)) {
            roundsUnanswered = 0;
        } else if (direct == null && candidates.contains(sender)) {
            direct = sender;
            roundsUnanswered = 0;
            Relay.LOG.log(System.Logger.Level.INFO, "Play has moved to a direct path");
        }
    }

    private void round(ChannelHandlerContext context, Consumer<Offer> connection) {
        InetSocketAddress path = direct;
        if (path != null && roundsUnanswered++ < ROUNDS_TO_LOSE) {
            ask(context, path);
            return;
        }
        if (path != null) {
            direct = null;
            roundsBetweenSearches = ROUNDS_OF_SEARCH;
            roundsSinceOffer = roundsBetweenSearches;
            Relay.LOG.log(
                    System.Logger.Level.INFO, "The direct path has stopped answering, so play goes through the relay");
        }
        if (roundsSinceOffer++ >= roundsBetweenSearches) {
            roundsSinceOffer = 0;
            roundsBetweenSearches = Math.min(2 * roundsBetweenSearches, MOST_ROUNDS_BETWEEN_SEARCHES);
            connection.accept(new Offer(token, requireNonNull(relay.latest())));
        }
        if (roundsSinceOffer < ROUNDS_OF_SEARCH) {
            candidates.forEach(candidate -> ask(context, candidate));
        }
    }

    private void ask(ChannelHandlerContext context, InetSocketAddress server) {
        context.writeAndFlush(new DatagramPacket(new Probe(token, false).encode(), server));
    }

    private void consider(InetSocketAddress candidate) {
        if (Addresses.isOfAnotherMachine(candidate.getAddress())
                && candidates.add(candidate)
                && candidates.size() > MAX_CANDIDATES) {
            candidates.stream().filter(old -> !old.equals(direct)).findFirst().ifPresent(candidates::remove);
        }
    }
}
