package dev.madang.net.internal.quic;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.madang.net.internal.meter.Bottleneck;
import dev.madang.net.transport.Conditions;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DatagramPacket;
import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.net.PortUnreachableException;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Delays, drops, repeats and throttles UDP packets in both directions. It sits beneath QUIC, so streams feel it too. */
@SuppressWarnings("FutureReturnValueIgnored") // Netty's futures; a packet that fails to leave is a lost packet.
final class LinkConditioner extends ChannelDuplexHandler {
    /** The IP and UDP headers, which count against the rate. */
    private static final int IPV4_HEADER_BYTES = 28;

    private static final int IPV6_HEADER_BYTES = 48;

    private Conditions conditions;
    private final RandomGenerator random;
    private final Set<DatagramPacket> held = Collections.newSetFromMap(new IdentityHashMap<>());
    /** Conditions describe one connection, so each peer has a queue each way, for as long as packets are in it. */
    private final Map<InetSocketAddress, Lane> inbound = new HashMap<>();

    private final Map<InetSocketAddress, Lane> outbound = new HashMap<>();

    private static final class Lane {
        final Bottleneck bottleneck = new Bottleneck();
        int packets;
        long emptyAtNanos = Long.MIN_VALUE;
    }

    LinkConditioner(Conditions conditions, RandomGenerator random) {
        this.conditions = conditions;
        this.random = random;
    }

    /** Network thread only. */
    void setConditions(Conditions conditions) {
        this.conditions = conditions;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        DatagramPacket packet = (DatagramPacket) message;
        pass(
                context,
                packet,
                inbound,
                packet.sender(),
                late -> context.fireChannelRead(late).fireChannelReadComplete());
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        DatagramPacket packet = (DatagramPacket) message;
        pass(context, packet, outbound, packet.recipient(), late -> send(context, late));
        promise.trySuccess();
    }

    /** Lets packets that are on their way out leave first, as they would have on a real network. */
    @Override
    public void close(ChannelHandlerContext context, ChannelPromise promise) {
        long now = nanos(context);
        long wait = outbound.values().stream()
                .mapToLong(lane -> lane.emptyAtNanos - now)
                .max()
                .orElse(0);
        context.executor().schedule(() -> context.close(promise), wait, NANOSECONDS);
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        held.forEach(DatagramPacket::release);
        held.clear();
    }

    private void pass(
            ChannelHandlerContext context,
            DatagramPacket packet,
            Map<InetSocketAddress, Lane> lanes,
            InetSocketAddress peer,
            Consumer<DatagramPacket> onward) {
        double now = nanos(context) / 1e9;
        int bytes = packet.content().readableBytes()
                + (peer.getAddress() instanceof Inet6Address ? IPV6_HEADER_BYTES : IPV4_HEADER_BYTES);
        for (int copies = happens(conditions.duplicationPercent()) ? 2 : 1; copies > 0; copies--) {
            if (happens(conditions.lossPercent())) {
                continue;
            }
            Lane lane = lanes.computeIfAbsent(peer, unused -> new Lane());
            if (!lane.bottleneck.isFull(now, conditions)) {
                // A copy, since QUIC decrypts in place.
                DatagramPacket copy = packet.copy();
                held.add(copy);
                lane.packets++;
                Runnable arrive = () -> {
                    if (--lane.packets == 0) {
                        lanes.remove(peer);
                    }
                    if (held.remove(copy)) {
                        onward.accept(copy);
                    }
                };
                long delay = delayNanos(lane.bottleneck.enter(now, bytes, conditions));
                context.executor().schedule(arrive, delay, NANOSECONDS);
                lane.emptyAtNanos = Math.max(lane.emptyAtNanos, nanos(context) + delay);
            }
        }
        packet.release();
    }

    /** The system may report a closed port to this write alone, and the writer has long been told of success. */
    private static void send(ChannelHandlerContext context, DatagramPacket packet) {
        context.writeAndFlush(packet).addListener(written -> {
            if (written.cause() instanceof PortUnreachableException closed) {
                context.fireExceptionCaught(closed);
            }
        });
    }

    private long delayNanos(double queuedSeconds) {
        double millis = conditions.lagMillis() / 2 + conditions.jitterMillis() * random.nextDouble();
        return Math.round(queuedSeconds * 1e9 + millis * 1e6);
    }

    private static long nanos(ChannelHandlerContext context) {
        return context.executor().ticker().nanoTime();
    }

    private boolean happens(double percent) {
        return random.nextDouble(100) < percent;
    }
}
