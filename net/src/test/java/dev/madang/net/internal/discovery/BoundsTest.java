package dev.madang.net.internal.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BoundsTest {
    private static final long SECOND = 1_000_000_000;

    private final HeardGames heard = new HeardGames();

    @Test
    void aSubnetHoldsOnlyItsOwnMachines() {
        Subnet subnet = Subnet.of(ip("192.168.5.7"), 23).orElseThrow();
        assertThat(subnet.broadcast()).isEqualTo(ip("192.168.5.255"));
        assertThat(subnet.contains(ip("192.168.4.1"))).isTrue();
        assertThat(subnet.contains(ip("192.168.6.1"))).isFalse();
        assertThat(subnet.contains(subnet.broadcast())).isFalse();
        assertThat(subnet.contains(ip("fe80::1"))).isFalse();
    }

    @Test
    void onlyPrivateSubnetsCount() {
        assertThat(Subnet.of(ip("169.254.3.4"), 16)).isPresent();
        assertThat(Subnet.of(ip("203.0.113.4"), 24)).isEmpty();
        assertThat(Subnet.of(ip("100.64.0.4"), 24)).isEmpty();
        assertThat(Subnet.of(ip("192.168.0.4"), 8)).isEmpty();
        assertThat(Subnet.of(ip("10.0.0.4"), 0)).isEmpty();
    }

    @Test
    void answersAreLimitedForOneSenderAndForAll() {
        AnswerLimit limit = new AnswerLimit();
        assertThat(IntStream.range(0, 999).filter(i -> limit.allows(ip("10.0.0.1"), i)))
                .hasSize(AnswerLimit.FOR_ONE_SENDER);
        assertThat(IntStream.range(0, 250).filter(i -> limit.allows(ip("10.0.1." + i), 999)))
                .hasSize(AnswerLimit.FOR_ALL - AnswerLimit.FOR_ONE_SENDER);
        assertThat(limit.allows(ip("10.0.0.1"), SECOND)).isTrue();
    }

    @Test
    void theListIsBoundedForOneAddressAndForAll() {
        IntStream.range(0, 99).forEach(i -> hear(i, "10.0.0.1", 0));
        assertThat(heard.list(0)).hasSize(HeardGames.MAX_AT_ONE_ADDRESS);
        IntStream.range(100, 200).forEach(i -> hear(i, "10.0.1." + i, 0));
        assertThat(heard.list(0)).hasSize(HeardGames.MAX_GAMES);
    }

    @Test
    void gamesKeepTheirOrderUntilTheyFallSilent() {
        hear(9, "10.0.0.9", 0);
        hear(1, "10.0.0.1", 0);
        hear(9, "10.0.0.9", 2 * SECOND);
        assertThat(heard.list(3 * SECOND)).map(Found::name).containsExactly("9", "1");
        assertThat(heard.list(4 * SECOND)).map(Found::name).containsExactly("9");
    }

    @Test
    void aGameChangesItsAddressOnlyWhenTheFirstFallsSilent() {
        hear(1, "10.0.0.1", 0);
        hear(1, "10.0.1.1", SECOND);
        assertThat(heard.list(SECOND)).map(Found::joinAddress).containsExactly("madang://10.0.0.1:7842/#key");
        hear(1, "10.0.1.1", 3 * SECOND);
        assertThat(heard.list(3 * SECOND)).map(Found::joinAddress).containsExactly("madang://10.0.1.1:7842/#key");
    }

    private void hear(int host, String sender, long nanos) {
        heard.add(host, ip(sender), new Announcement("" + host, 1, 4, 7842, "key"), nanos);
    }

    private static InetAddress ip(String text) {
        return NetUtil.createInetAddressFromIpAddressString(text);
    }
}
