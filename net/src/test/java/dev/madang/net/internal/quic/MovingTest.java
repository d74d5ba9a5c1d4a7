package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A client whose address changes, and packets that only claim that it has. */
class MovingTest extends Fixture {
    /** Keep-alives come about as often as a player's inputs. */
    private static final Timeouts PLAYING = new Timeouts(10, 10_000, 7000, 10_000, 60_000, 100);

    private Nat nat;
    private Nat.Port first;
    private Pair pair;

    @BeforeEach
    void joinThroughARouter() throws IOException {
        QuicListener listener = listen(PLAYING);
        nat = closeLater(new Nat(addressOf(listener)));
        first = nat.use(nat.newPort());
        Link client = dial(nat.address().text(), Conditions.PERFECT, PLAYING);
        pair = new Pair(client, await(listener::accept));
        assertCarriesBothWays(pair);
    }

    @Test
    void aClientMovesAnyNumberOfTimesAndBackAgain() throws IOException {
        List<Nat.Port> used = new ArrayList<>(List.of(first));
        for (int move = 1; move <= 60; move++) {
            int back = move % 3 == 0 ? move - 2 : move % 10 == 0 ? 0 : -1;
            used.add(nat.use(back < 0 ? nat.newPort() : used.get(back)));
            assertCarriesBothWays(pair);
        }
    }

    @Test
    void repeatedAndForgedPacketsFromElsewhereGetNothing() throws IOException {
        Nat.Port stranger = nat.newPort();
        for (int i = 0; i < 10; i++) {
            byte[] old = nat.lastFromClient();
            assertCarriesBothWays(pair);
            stranger.send(old);
            old[old.length - 1] ^= 1;
            stranger.send(old);
        }
        assertCarriesBothWays(pair);
        assertThat(stranger.received).isEmpty();
    }

    @Test
    void anAddressThatGivesNoProofGetsThreeTimesWhatItSentAtMost() throws IOException {
        Nat.Port victim = nat.use(nat.newPort(packet -> false));
        pair.client().sendReliable(noise(1));
        assertThat(receive(pair.server(), true)).isEqualTo(noise(1));
        pair.server().sendReliable(noise(500_000));
        await(() -> victim.received.size() >= 3 ? victim : null);

        nat.use(first);
        assertThat(receive(pair.client(), true)).isEqualTo(noise(500_000));
        assertThat(victim.bytesReceived()).isLessThanOrEqualTo(3 * victim.bytesSent.get());
    }

    @Test
    void aClientThatAcknowledgesEverythingCannotAimTheServerAtAnotherAddress() throws IOException {
        // The first port still delivers, but the client's packets come from the victim's address before it.
        Nat.Port victim = nat.use(nat.newPort(packet -> false), first);
        pair.server().sendReliable(noise(500_000));
        assertThat(receive(pair.client(), true)).isEqualTo(noise(500_000));
        assertThat(victim.bytesReceived()).isPositive().isLessThanOrEqualTo(3 * victim.bytesSent.get());
    }

    @Test
    void anEavesdropperWhoseCopiesComeFirstCannotCutTheClientOff() throws IOException {
        for (int i = 0; i < 3; i++) {
            // It passes the server's questions on, so that its address gets its proof, and swallows the rest.
            Nat.Port thief = nat.use(nat.newPort(packet -> packet.length > 0 && packet[0] == 2), first);
            await(() -> {
                assertCarriesBothWays(pair);
                return thief.bytesReceived() > 3 * thief.bytesSent.get() ? thief : null;
            });
            assertCarriesBothWays(pair);
        }
    }
}
