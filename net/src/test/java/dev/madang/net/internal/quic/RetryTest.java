package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class RetryTest extends Fixture {
    private static final Timeouts PATIENT = new Timeouts(250, 60_000, 7000, 10_000, 60_000, 100);

    @Test
    void aQuietServerSendsNoRetry() throws IOException {
        assertThat(joinThroughARouter(listen()).received).isNotEmpty().noneMatch(RetryTest::isRetry);
    }

    @Test
    @SuppressWarnings("FutureReturnValueIgnored") // These handshakes never finish.
    void sendersThatCannotReceiveEvictNobody() throws Exception {
        QuicListener listener = listen(PATIENT);
        Handshakes joining = closeLater(new Handshakes(addressOf(listener)));
        joining.start().get();

        Nat nat = closeLater(new Nat(addressOf(listener)));
        Nat.Port deaf = nat.use(nat.newPort(packet -> false));
        Handshakes flood = closeLater(new Handshakes(nat.address()));
        for (int batch = 1; batch <= 10; batch++) {
            int size = ConnectionGate.MAX_STRANGERS / 8;
            for (int i = 0; i < size; i++) {
                flood.start();
            }
            int started = batch * size;
            await(() -> connectionsAnswered(deaf) == started ? deaf : null);
        }

        Nat.Port late = joinThroughARouter(listener);
        assertThat(joining.reasons).isEmpty();
        assertThat(late.received).anyMatch(RetryTest::isRetry);
    }

    @Test
    void aShortFirstPacketGetsNoAnswer() throws IOException {
        QuicListener listener = listen();
        Nat.Port stranger = closeLater(new Nat(addressOf(listener))).newPort();
        // An Initial packet of an unknown version, with an id of one byte, asks for a list of versions.
        stranger.send(Arrays.copyOf(new byte[] {(byte) 0xc0, 10, 10, 10, 10, 0, 1, 7}, 1199));
        stranger.send(Arrays.copyOf(new byte[] {(byte) 0xc0, 10, 10, 10, 10, 0, 1, 8}, 1200));
        assertThat(destinationOf(await(stranger.received::poll))).isEqualTo(ByteBuffer.wrap(new byte[] {8}));
    }

    private Nat.Port joinThroughARouter(QuicListener listener) throws IOException {
        Nat nat = closeLater(new Nat(addressOf(listener)));
        Nat.Port port = nat.use(nat.newPort());
        assertCarriesBothWays(new Pair(dial(nat.address().text()), await(listener::accept)));
        return port;
    }

    private static long connectionsAnswered(Nat.Port port) {
        return port.received.stream()
                .filter(packet -> packet.length > 0 && packet[0] < 0)
                .map(RetryTest::destinationOf)
                .distinct()
                .count();
    }

    private static ByteBuffer destinationOf(byte[] longHeader) {
        return ByteBuffer.wrap(longHeader, 6, longHeader[5]);
    }

    private static boolean isRetry(byte[] packet) {
        return packet.length > 0 && (packet[0] & 0xb0) == 0xb0;
    }
}
