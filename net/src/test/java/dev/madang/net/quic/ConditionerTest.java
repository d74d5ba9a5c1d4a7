package dev.madang.net.quic;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.transport.Conditions;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionerTest {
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

    private static EmbeddedChannel exchangeUnder(Conditions conditions) {
        EmbeddedChannel socket = new EmbeddedChannel(new Conditioner(conditions, new SplittableRandom(1)));
        socket.freezeTime();
        InetSocketAddress peer = new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);
        for (int i = 0; i < PACKETS; i++) {
            socket.writeInbound(new DatagramPacket(Unpooled.copyInt(i), peer));
            socket.writeOutbound(new DatagramPacket(Unpooled.copyInt(i), peer));
        }
        return socket;
    }

    private static void advance(EmbeddedChannel socket, long millis) {
        socket.advanceTimeBy(millis, MILLISECONDS);
        socket.runPendingTasks();
    }
}
