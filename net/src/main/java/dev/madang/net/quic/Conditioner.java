package dev.madang.net.quic;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.madang.net.transport.Conditions;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DatagramPacket;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Delays, drops and repeats UDP packets in both directions. It sits beneath QUIC, so streams feel it too. */
@SuppressWarnings("FutureReturnValueIgnored") // Netty's futures; a packet that fails to leave is a lost packet.
final class Conditioner extends ChannelDuplexHandler {
    private Conditions conditions;
    private final RandomGenerator random;
    private final Set<DatagramPacket> held = Collections.newSetFromMap(new IdentityHashMap<>());

    Conditioner(Conditions conditions, RandomGenerator random) {
        this.conditions = conditions;
        this.random = random;
    }

    /** Network thread only. */
    void setConditions(Conditions conditions) {
        this.conditions = conditions;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object packet) {
        pass(
                context,
                (DatagramPacket) packet,
                late -> context.fireChannelRead(late).fireChannelReadComplete());
    }

    @Override
    public void write(ChannelHandlerContext context, Object packet, ChannelPromise promise) {
        pass(context, (DatagramPacket) packet, context::writeAndFlush);
        promise.trySuccess();
    }

    /** Lets packets that are on their way out leave first, as they would have on a real network. */
    @Override
    public void close(ChannelHandlerContext context, ChannelPromise promise) {
        context.executor().schedule(() -> context.close(promise), delayNanos(1), NANOSECONDS);
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        held.forEach(DatagramPacket::release);
        held.clear();
    }

    private void pass(ChannelHandlerContext context, DatagramPacket packet, Consumer<DatagramPacket> onward) {
        for (int copies = happens(conditions.duplicationPercent()) ? 2 : 1; copies > 0; copies--) {
            if (!happens(conditions.lossPercent())) {
                // A copy, since QUIC decrypts in place.
                DatagramPacket copy = packet.copy();
                held.add(copy);
                Runnable arrive = () -> {
                    if (held.remove(copy)) {
                        onward.accept(copy);
                    }
                };
                context.executor().schedule(arrive, delayNanos(random.nextDouble()), NANOSECONDS);
            }
        }
        packet.release();
    }

    private long delayNanos(double shareOfJitter) {
        return Math.round((conditions.lagMillis() / 2 + conditions.jitterMillis() * shareOfJitter) * 1e6);
    }

    private boolean happens(double percent) {
        return random.nextDouble(100) < percent;
    }
}
