package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.transport.Link;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EventQueueTest {
    private final AtomicInteger timesRoomWasMade = new AtomicInteger();
    private final EventQueue inbox = new EventQueue(timesRoomWasMade::incrementAndGet);

    @Test
    void theOldestDatagramsGiveWay() {
        IntStream.range(0, 1000)
                .forEach(i ->
                        inbox.addDatagram(ByteBuffer.allocate(1000).putInt(i).array()));
        List<Integer> kept = new ArrayList<>();
        while (inbox.poll() instanceof Link.Received received) {
            kept.add(ByteBuffer.wrap(received.bytes()).getInt());
        }
        assertThat(kept).isSorted().endsWith(999).hasSizeBetween(Link.MAX_BURST, EventQueue.MAX_DATAGRAM_BYTES / 1000);
    }

    @Test
    void takingFromAFullInboxAsksForMore() {
        inbox.addMessage(new byte[EventQueue.MAX_MESSAGE_BYTES]);
        inbox.addMessage(new byte[1]);
        assertThat(inbox.isFull()).isTrue();
        inbox.poll();
        inbox.poll();
        assertThat(inbox.isFull()).isFalse();
        assertThat(timesRoomWasMade).hasValue(1);
    }

    @Test
    void theFirstReasonIsTheLastEvent() {
        inbox.addDatagram(new byte[1]);
        inbox.end("first");
        inbox.end("second");
        inbox.addMessage(new byte[1]);
        assertThat(inbox.poll()).isInstanceOf(Link.Received.class);
        assertThat(inbox.poll()).isEqualTo(new Link.Closed("first"));
        assertThat(inbox.poll()).isNull();
    }
}
