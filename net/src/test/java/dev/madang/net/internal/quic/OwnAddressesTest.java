package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.UserError;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnAddressesTest {
    private final OwnAddresses machine = machineWith(
            "lo 127.0.0.1",
            "docker0 172.17.0.1",
            "eth0 fe80::1",
            "eth0 2001:db8::7",
            "eth1 169.254.0.9",
            "wlan0 192.0.2.7");

    @Test
    void withoutADefaultRouteAWildcardAdvertisesARealInterfaceFirst() {
        assertThat(machine.advertised(ip("0.0.0.0"), List::of)).containsExactly(ip("192.0.2.7"), ip("172.17.0.1"));
        assertThat(machine.advertised(ip("::"), List::of))
                .containsExactly(ip("192.0.2.7"), ip("2001:db8::7"), ip("172.17.0.1"));
        assertThat(machineWith("tun0 10.8.0.2", "eth0 192.0.2.7").advertised(ip("0.0.0.0"), List::of))
                .containsExactly(ip("192.0.2.7"), ip("10.8.0.2"));
    }

    @Test
    void theDefaultRoutesComeFirst() {
        List<InetAddress> routed = List.of(ip("172.17.0.1"), ip("2001:db8::7"));
        assertThat(machine.advertised(ip("::"), () -> routed))
                .containsExactly(ip("172.17.0.1"), ip("2001:db8::7"), ip("192.0.2.7"));
    }

    @Test
    void ipv6IsAdvertisedOnlyIfTheSocketHearsIt() {
        OwnAddresses ipv6Only = machineWith("lo 127.0.0.1", "eth0 2001:db8::7");
        List<InetAddress> routed = List.of(ip("2001:db8::7"));
        assertThat(ipv6Only.advertised(ip("::"), () -> routed)).containsExactly(ip("2001:db8::7"));
        assertThat(ipv6Only.advertised(ip("0.0.0.0"), () -> routed)).containsExactly(ip("127.0.0.1"));
    }

    @Test
    void anAddressThatWasChosenIsAdvertisedAsItIs() {
        assertThat(machine.advertised(ip("172.17.0.1"), () -> List.of(ip("192.0.2.7"))))
                .containsExactly(ip("172.17.0.1"));
    }

    @ParameterizedTest
    @CsvSource({"localhost, 127.0.0.1", "127.0.0.2, 127.0.0.2", "0.0.0.0, 0.0.0.0", "[::1], ::1", "192.0.2.7, 192.0.2.7"
    })
    void ownAddressesAreBindable(String given, String bound) {
        assertThat(machine.bindable(given)).isEqualTo(ip(bound));
    }

    @ParameterizedTest
    @ValueSource(strings = {"192.0.2.8", "example.org", "1.2.3", ""})
    void othersAreNot(String given) {
        assertThatThrownBy(() -> machine.bindable(given))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("not an IP address of this machine", "--bind");
    }

    private static OwnAddresses machineWith(String... interfaces) {
        return new OwnAddresses(Stream.of(interfaces)
                .map(line -> line.split(" ", 2))
                .map(words -> new OwnAddresses.Entry(words[0], ip(words[1])))
                .toList());
    }

    private static InetAddress ip(String literal) {
        return NetUtil.createInetAddressFromIpAddressString(literal);
    }
}
