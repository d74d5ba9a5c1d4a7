package dev.madang.net.internal.quic;

import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.DatagramChannel;
import java.nio.channels.UnsupportedAddressTypeException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Asks the system which address it sends from by default. Connecting a UDP socket looks that up, and sends nothing. */
final class DefaultRoute {
    /** Set aside for documentation, so they follow the default route. A lab's network may use one all the same. */
    private static final List<String> IPV4_PROBES = List.of("203.0.113.1", "198.51.100.1", "192.0.2.1");

    private static final List<String> IPV6_PROBES = List.of("2001:db8:ffff::1");
    private static final int DISCARD_PORT = 9;

    private DefaultRoute() {}

    /** Returns IPv4's address and then IPv6's, each if the machine has such a route. */
    static List<InetAddress> sources() {
        return Stream.of(IPV4_PROBES, IPV6_PROBES)
                .flatMap(probes -> commonestSource(probes).stream())
                .toList();
    }

    private static Optional<InetAddress> commonestSource(List<String> probes) {
        List<Optional<InetAddress>> sources =
                probes.stream().map(DefaultRoute::sourceToward).toList();
        return Collections.max(sources, Comparator.comparing(source -> Collections.frequency(sources, source)));
    }

    private static Optional<InetAddress> sourceToward(String ip) {
        try (DatagramChannel probe = DatagramChannel.open()) {
            probe.connect(new InetSocketAddress(NetUtil.createInetAddressFromIpAddressString(ip), DISCARD_PORT));
            return Optional.of(((InetSocketAddress) probe.getLocalAddress()).getAddress());
        } catch (IOException | UnsupportedAddressTypeException noRoute) {
            return Optional.empty();
        }
    }
}
