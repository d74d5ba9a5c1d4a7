package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.socket.DatagramPacket;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ClientRoutesTest {
    private final ByteBuf id = Unpooled.wrappedBuffer(new byte[QuicHeaders.ID_BYTES]);
    private final List<DatagramPacket> sent = new ArrayList<>();
    private long now;
    private final ClientRoutes routes = new ClientRoutes(route(1), sent::add, () -> now, new SplittableRandom(1));

    @Test
    void onlyTheRightAnswerOnTheRouteThatWasAskedMovesTheClient() {
        long second = ask(2);
        long third = ask(3);
        routes.onAnswer(route(2), third);
        routes.onAnswer(route(3), second);
        routes.onAnswer(route(4), second);
        assertThat(routes.current()).isEqualTo(route(1));

        routes.onAnswer(route(3), third);
        routes.onAnswer(route(2), second);
        assertThat(routes.current()).isEqualTo(route(3));
    }

    @Test
    void aNewRouteGetsCopiesAtOnceWithinItsAllowance() {
        routes.onFreshPacket(route(2), 100);
        assertThat(copiesOf(200)).containsExactly(2);
        assertThat(copiesOf(101)).isEmpty();
        assertThat(copiesOf(100)).containsExactly(2);
    }

    @Test
    void theCandidateThatHasBeenSilentLongestGivesWay() {
        List.of(2, 3, 4, 5, 2, 6).forEach(port -> routes.onFreshPacket(route(port), 100));
        assertThat(copiesOf(1)).containsExactly(4, 5, 2, 6);
    }

    @Test
    void aFormerRouteIsServedOnlyWhilePacketsComeFromIt() {
        routes.onAnswer(route(2), ask(2));
        assertThat(copiesOf(1000)).isEmpty();
        for (int i = 0; i < 2; i++) {
            routes.onAnyPacket(route(1));
            now += ClientRoutes.FORMER_SILENCE_NANOS - 1;
            assertThat(copiesOf(1000)).containsExactly(1);
            now++;
            assertThat(copiesOf(1000)).isEmpty();
        }
    }

    private long ask(int port) {
        routes.onFreshPacket(route(port), 50);
        routes.challenge(route(port), id);
        DatagramPacket question = sent.get(sent.size() - 1);
        assertThat(question.recipient().getPort()).isEqualTo(port);
        return PathChallenge.readQuestion(question.content(), id).orElseThrow();
    }

    private List<Integer> copiesOf(int bytes) {
        sent.clear();
        routes.sendCopies(Unpooled.wrappedBuffer(new byte[bytes]));
        return sent.stream().map(packet -> packet.recipient().getPort()).toList();
    }

    private static NetworkPath route(int port) {
        return new NetworkPath(Fixture.loopback(1, 100), Fixture.loopback(1, port));
    }
}
