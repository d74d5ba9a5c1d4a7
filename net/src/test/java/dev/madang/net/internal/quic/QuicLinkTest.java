package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QuicLinkTest extends Fixture {
    @Test
    void aBurstOfTheLargestDatagramsPassesRightAfterConnecting() {
        Pair pair = join(listen());
        for (int i = 0; i < Link.MAX_BURST; i++) {
            pair.client().sendDatagram(noise(Link.MAX_DATAGRAM));
            pair.server().sendDatagram(noise(Link.MAX_DATAGRAM));
        }
        for (int i = 0; i < Link.MAX_BURST; i++) {
            assertThat(receive(pair.server(), false)).isEqualTo(noise(Link.MAX_DATAGRAM));
            assertThat(receive(pair.client(), false)).isEqualTo(noise(Link.MAX_DATAGRAM));
        }
    }

    @Test
    void anEmptyDatagramArrives() {
        Pair pair = join(listen());
        pair.client().sendDatagram(new byte[0]);
        assertThat(receive(pair.server(), false)).isEmpty();
    }

    @Test
    void messagesOfEverySizeArriveWholeAndInOrder() {
        Pair pair = join(listen());
        int[] sizes = {0, 1, Link.MAX_RELIABLE, 1200, 0, 70_000};
        Arrays.stream(sizes).forEach(size -> pair.server().sendReliable(noise(size)));
        for (int size : sizes) {
            assertThat(ByteBuffer.wrap(receive(pair.client(), true))).isEqualTo(ByteBuffer.wrap(noise(size)));
        }
    }

    @Test
    void tooManyBytesAreRefused() {
        Link link = join(listen()).client();
        assertThatThrownBy(() -> link.sendDatagram(new byte[Link.MAX_DATAGRAM + 1]))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> link.sendReliable(new byte[Link.MAX_RELIABLE + 1]))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void theLastMessagesPrecedeTheReasonOnABadNetwork() {
        QuicListener listener = listen();
        Link client = dial(
                listener.joinAddress(), Conditions.lag(20).jitter(5).loss(3).duplication(5), Timeouts.DEFAULT);
        Link server = await(listener::accept);
        IntStream.range(0, 50).forEach(i -> client.sendReliable(noise(1000 + i)));
        client.close("안녕, the player quit");
        client.sendReliable(noise(1));

        IntStream.range(0, 50).forEach(i -> assertThat(receive(server, true)).isEqualTo(noise(1000 + i)));
        assertThat(await(server::poll)).isEqualTo(new Link.Closed("안녕, the player quit"));
        assertThat(server.poll()).isNull();
        assertThat(client.poll()).isNull();
    }

    @Test
    void aReasonArrivesAsOneShortLine() {
        Pair pair = join(listen());
        pair.server().close("ab\n" + "가".repeat(1000));
        assertThat(reasonOf(pair.client())).isEqualTo("ab " + "가".repeat(332));
    }

    @Test
    void closingTheListenerTellsEveryClient() {
        QuicListener listener = listen();
        Pair kicked = join(listener);
        Link unaccepted = dial(listener.joinAddress());
        kicked.server().close("goodbye");
        listener.close();

        assertThat(reasonOf(kicked.client())).isEqualTo("goodbye");
        assertThat(reasonOf(unaccepted)).isEqualTo("the server has stopped");
        assertThat(listener.accept()).isNull();
    }

    @Test
    void aPeerThatStopsReadingIsDropped() {
        Pair pair = join(listen());
        byte[] message = new byte[1 << 20];
        Link.Event event = await(() -> {
            pair.server().sendReliable(message);
            return pair.server().poll();
        });
        assertThat(event).isEqualTo(new Link.Closed("the client fell more than 64 MiB behind in reading"));
    }

    @Test
    void aReaderThatFallsBehindGetsNoMoreThanItsInboxHolds() throws InterruptedException {
        Pair pair = join(listen(new Timeouts(250, 8000, 7000, 10_000, 60_000, 1000)));
        byte[] message = new byte[1 << 20];
        IntStream.range(0, 12).forEach(i -> pair.server().sendReliable(message));
        pair.server().close("enough");
        // The goodbye is stuck behind the messages, so the server gives up waiting and ends the connection.
        Thread.sleep(1500);

        int received = 0;
        while (await(pair.client()::poll) instanceof Link.Received) {
            received++;
        }
        assertThat(received).isLessThanOrEqualTo(EventQueue.MAX_MESSAGE_BYTES / message.length);
    }

    @Test
    void threadsAreDaemonsAndEndWithTheirLinks() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        QuicListener listener = listen();
        Link leaving = join(listener).client();
        join(listener);
        List<Thread> started = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !before.contains(thread) && thread.getName().startsWith("madang-quic"))
                .toList();
        assertThat(started).hasSize(3).allMatch(Thread::isDaemon);

        leaving.close("bye");
        listener.close();
        await(() -> started.stream().anyMatch(Thread::isAlive) ? null : started);
    }
}
