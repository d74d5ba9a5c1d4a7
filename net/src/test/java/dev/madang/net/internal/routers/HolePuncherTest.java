package dev.madang.net.internal.routers;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.DatagramPacket;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A server's side, on a socket that is in memory and a clock that the test moves. */
class HolePuncherTest {
    private static final InetSocketAddress CLIENT = address("203.0.113.9");
    private static final Allocation OWN = new Allocation(address("198.51.100.1"), address("2001:db8::7"));

    private final UUID token = new UUID(1, 2);
    private final List<Offer> answers = new ArrayList<>();
    private final HolePuncher puncher = new HolePuncher(() -> OWN);
    private final EmbeddedChannel socket = new EmbeddedChannel(puncher);

    @Test
    void aFloodOfOffersBringsOneAnswerAndFiveKnocks() {
        socket.freezeTime();
        for (int i = 0; i < 100; i++) {
            offerFrom(CLIENT);
        }

        assertThat(answers).containsExactly(new Offer(token, OWN));
        assertThat(sentWithin(5)).hasSize(5).containsOnly(CLIENT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1", "0.0.0.0", "169.254.0.7", "224.0.0.1", "255.255.255.255", "::1", "fe80::1"})
    void noKnockGoesToAnAddressThatIsNotAnotherMachines(String ip) {
        offerFrom(address(ip));

        assertThat(sentWithin(5)).isEmpty();
    }

    @Test
    void onlyAQuestionWithTheTokenOfALiveConnectionIsAnswered() {
        offerFrom(CLIENT);
        sentWithin(5);

        receive(new Probe(new UUID(1, 3), false));
        receive(new Probe(token, true));
        assertThat(sentWithin(0)).isEmpty();
        receive(new Probe(token, false));
        assertThat(sentWithin(0)).containsExactly(CLIENT);
        puncher.forget(this);
        receive(new Probe(token, false));
        assertThat(sentWithin(0)).isEmpty();
        assertThat(socket.inboundMessages()).isEmpty();
    }

    @Property(seed = "1")
    void anyBytesAreAnOfferThatIsWrittenAsItWasRead(@ForAll @Size(Offer.BYTES) byte[] bytes) {
        assertThat(Offer.decode(bytes).encode()).isEqualTo(bytes);
    }

    private void offerFrom(InetSocketAddress reflexive) {
        Offer offer = new Offer(token, new Allocation(OWN.relayed(), reflexive));
        puncher.onOffer(this, Offer.decode(offer.encode()), answers::add);
    }

    private void receive(Probe probe) {
        socket.writeInbound(new DatagramPacket(probe.encode(), OWN.reflexive(), CLIENT));
    }

    private List<InetSocketAddress> sentWithin(int seconds) {
        socket.advanceTimeBy(seconds, SECONDS);
        socket.runPendingTasks();
        List<InetSocketAddress> recipients = new ArrayList<>();
        for (DatagramPacket packet; (packet = socket.readOutbound()) != null; packet.release()) {
            recipients.add(packet.recipient());
        }
        return recipients;
    }

    private static InetSocketAddress address(String ip) {
        return new InetSocketAddress(NetUtil.createInetAddressFromIpAddressString(ip), 4000);
    }
}
