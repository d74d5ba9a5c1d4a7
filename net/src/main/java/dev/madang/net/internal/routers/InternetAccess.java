package dev.madang.net.internal.routers;

import dev.madang.net.ConnectionError;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.DatagramPacket;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways from the internet to one server's socket: its own public address, a mapped port, and a relay. */
public final class InternetAccess implements AutoCloseable {
    private final RelayPolicy policy;
    private final int port;
    private final List<InetSocketAddress> own;
    private final List<ConnectionError> failures = new ArrayList<>();
    private Routers.@Nullable MappedPort mapping;
    private @Nullable Relay relay;
    private volatile @Nullable HolePuncher puncher;

    /** Takes the socket's addresses on the default routes, and contacts nobody yet. */
    public InternetAccess(RelayPolicy policy, int port, List<InetAddress> own) {
        this.policy = policy;
        this.port = port;
        this.own = own.stream().map(ip -> new InetSocketAddress(ip, port)).toList();
    }

    /**
     * Tries every way, and blocks for some seconds. A public IPv6 address does not count as one, since a home router drops
     * what comes to it unasked.
     *
     * @param pipeline puts a handler into the socket's, above those before it and beneath QUIC
     * @throws ConnectionError if none works
     */
    public void open(Consumer<ChannelHandler> pipeline) throws InterruptedException {
        try {
            startRelay(pipeline);
        } catch (ConnectionError e) {
            failures.add(e);
        }
        boolean isPublic = !policy.forced() && own.stream().anyMatch(InternetAccess::isPublicIpv4);
        if (!policy.forced() && !isPublic) {
            try {
                mapping = Relay.routers().map(port);
            } catch (ConnectionError e) {
                failures.add(e);
            }
        }
        if (relay != null) {
            try {
                relay.await();
            } catch (ConnectionError e) {
                failures.add(e);
            }
        }
        failures.sort(Comparator.comparing(failure -> failure.reasons().get(0)));
        String why = failures.stream().map(ConnectionError::line).distinct().collect(Collectors.joining(", and "));
        if (!isPublic && mapping == null && relayed().isEmpty()) {
            throw new ConnectionError(
                    failures.stream()
                            .flatMap(failure -> failure.reasons().stream())
                            .distinct()
                            .toList(),
                    "nobody on the internet could join: " + why
                            + (policy.forced()
                                    ? ""
                                    : "; or forward the UDP port on the router, and use --bind 0.0.0.0"));
        }
        if (policy.server() != null && relayed().isEmpty()) {
            Relay.LOG.log(System.Logger.Level.WARNING, "Only direct paths work for now, as " + why);
        }
    }

    /** Returns where to try without a relay, the likeliest for a stranger first. */
    public List<InetSocketAddress> direct() {
        if (policy.forced()) {
            return List.of();
        }
        Stream<InetSocketAddress> mapped = mapping == null ? Stream.empty() : Stream.of(mapping.outside());
        return Stream.concat(mapped, own.stream())
                .filter(address -> Addresses.isOfAnotherMachine(address.getAddress()))
                .sorted(Comparator.comparing(address -> !Addresses.isPublic(address.getAddress())))
                .distinct()
                .toList();
    }

    public Optional<InetSocketAddress> relayed() {
        return Optional.ofNullable(relay).map(Relay::latest).map(Allocation::relayed);
    }

    /** Returns null unless clients may move to a direct path. Any thread. */
    public @Nullable HolePuncher puncher() {
        return puncher;
    }

    /** Removes the mapping. The allocation ends with the socket. */
    @Override
    public void close() {
        if (mapping != null) {
            mapping.close();
        }
    }

    private void startRelay(Consumer<ChannelHandler> pipeline) {
        Relay started = new Relay(policy, null);
        HolePuncher holes = policy.forced() ? null : new HolePuncher(started::latest);
        if (holes != null) {
            started.setOnChange(holes::onAllocated);
        }
        pipeline.accept(started.handler());
        pipeline.accept(holes != null ? holes : new RelayedOnly());
        relay = started;
        puncher = holes;
    }

    private static boolean isPublicIpv4(InetSocketAddress address) {
        return address.getAddress() instanceof Inet4Address && Addresses.isPublic(address.getAddress());
    }

    /** Keeps a host that hides its address from answering strangers at it, which would confirm a guess. */
    private static final class RelayedOnly extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            DatagramPacket packet = (DatagramPacket) message;
            InetAddress sender = packet.sender().getAddress();
            if (Allocation.VIA_RELAY.equals(packet.recipient())
                    || sender.isLoopbackAddress()
                    || Addresses.isPrivate(sender)) {
                context.fireChannelRead(packet);
            } else {
                packet.release();
            }
        }
    }
}
