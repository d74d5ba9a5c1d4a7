package dev.madang.net.internal.quic;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.transport.Conditions;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkConditionerTest {
    /** Few, since an embedded channel runs each due task from within the one before. */
    private static final int PACKETS = 200;

    @Test
    void eachDirectionTakesHalfTheLagPlusJitter() {
        EmbeddedChannel socket = exchangeUnder(Conditions.lag(100).jitter(20));
        advance(socket, 49);
        assertThat(List.of(socket.inboundMessages(), socket.outboundMessages())).allMatch(Queue::isEmpty);
        advance(socket, 11);
        assertThat(List.of(socket.inboundMessages(), socket.outboundMessages()))
                .allSatisfy(arrived -> assertThat(arrived).hasSizeBetween(75, 125));
        advance(socket, 10);
        assertThat(List.of(socket.inboundMessages(), socket.outboundMessages()))
                .allSatisfy(arrived -> assertThat(arrived).hasSize(PACKETS));
        socket.finishAndReleaseAll();
    }

    @ParameterizedTest
    @CsvSource({"25, 0, 150", "0, 25, 250"})
    void eachDirectionLosesAndRepeatsItsShare(int loss, int duplication, int expected) {
        EmbeddedChannel socket = exchangeUnder(Conditions.lag(10).loss(loss).duplication(duplication));
        advance(socket, 5);
        assertThat(List.of(socket.inboundMessages(), socket.outboundMessages()))
                .allSatisfy(arrived -> assertThat(arrived).hasSizeBetween(expected - 20, expected + 20));
        socket.finishAndReleaseAll();
    }

    @Test
    void eachDirectionCarriesItsRateAndDropsWhatOverflowsTheQueue() {
        // With its headers a packet has 32 bytes, so it takes 10 ms, and the eleventh would wait 100.
        EmbeddedChannel socket = exchangeUnder(Conditions.lag(20).rate(3200, 95));
        advance(socket, 19);
        assertArrived(socket, 0);
        advance(socket, 42);
        assertArrived(socket, 5);
        advance(socket, 5000);
        assertArrived(socket, 10);

        exchange(socket, 1);
        advance(socket, 5000);
        assertArrived(socket, 20);
        socket.finishAndReleaseAll();
    }

    @Test
    void eachPeerHasTheWholeRate() {
        EmbeddedChannel socket = exchangeUnder(Conditions.PERFECT.rate(3200, 95));
        exchange(socket, 2);
        advance(socket, 101);
        assertArrived(socket, 20);
        socket.finishAndReleaseAll();
    }

    @Test
    void aSocketClosesOnlyOnceItsQueueIsEmpty() {
        EmbeddedChannel socket = exchangeUnder(Conditions.PERFECT.rate(3200, 95));
        List<String> steps = new ArrayList<>();
        socket.pipeline().addFirst(new ChannelOutboundHandlerAdapter() {
            @Override
            public void write(ChannelHandlerContext context, Object packet, ChannelPromise promise) {
                ((DatagramPacket) packet).release();
                steps.add("write");
            }

            @Override
            public void close(ChannelHandlerContext context, ChannelPromise promise) {
                steps.add("close");
                promise.trySuccess();
            }
        });
        var closed = socket.pipeline().close();
        advance(socket, 101);
        assertThat(closed.isDone()).isTrue();
        assertThat(steps).hasSize(11).endsWith("close");
        socket.finishAndReleaseAll();
    }

    private static void assertArrived(EmbeddedChannel socket, int packets) {
        assertThat(List.of(socket.inboundMessages(), socket.outboundMessages()))
                .allSatisfy(arrived -> assertThat(arrived).hasSize(packets));
    }

    private static EmbeddedChannel exchangeUnder(Conditions conditions) {
        EmbeddedChannel socket = new EmbeddedChannel(new LinkConditioner(conditions, new SplittableRandom(1)));
        socket.freezeTime();
        exchange(socket, 1);
        return socket;
    }

    private static void exchange(EmbeddedChannel socket, int peerPort) {
        InetSocketAddress local = new InetSocketAddress(InetAddress.getLoopbackAddress(), 100);
        InetSocketAddress peer = new InetSocketAddress(InetAddress.getLoopbackAddress(), peerPort);
        for (int i = 0; i < PACKETS; i++) {
            socket.writeInbound(new DatagramPacket(Unpooled.copyInt(i), local, peer));
            socket.writeOutbound(new DatagramPacket(Unpooled.copyInt(i), peer));
        }
    }

    private static void advance(EmbeddedChannel socket, long millis) {
        socket.advanceTimeBy(millis, MILLISECONDS);
        socket.runPendingTasks();
    }
}
