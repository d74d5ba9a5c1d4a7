package dev.madang.net.internal.quic;

import static dev.madang.net.internal.quic.Namespace.ip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.UserError;
import dev.madang.net.transport.Conditions;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What {@link ManyAddressesTest} runs inside its namespace: a machine with a network card and a VPN. */
final class ManyAddresses extends Fixture {
    private final boolean hasLinuxSockets = !Boolean.getBoolean("io.netty.transport.noNative");

    public static void main(String[] arguments) throws Exception {
        // A new namespace has no routes, so this keeps the changes below off a real machine.
        assertThat(Files.readAllLines(Path.of("/proc/net/route"))).hasSizeLessThan(2);
        ip(
                "link add name card type veth peer name company",
                "link set card up",
                "link set company up",
                "address add 10.8.0.2/24 dev company",
                "address add 10.1.0.2/24 dev card",
                "address add fd01::2/64 dev card nodad");
        ManyAddresses machine = new ManyAddresses();
        machine.home = Path.of(System.getProperty("user.home"));
        machine.theJoinAddressFollowsTheDefaultRoute();
        machine.aWildcardAnswersFromTheDialledAddress();
        machine.aClientOutlivesItsOwnAddress();
        machine.closeAll();
    }

    private void theJoinAddressFollowsTheDefaultRoute() throws Exception {
        List<String> countersBefore = udpCounters();
        for (String[] route : new String[][] {{"10.8.0", "10.1.0"}, {"10.1.0", "10.8.0"}}) {
            ip("route replace default via " + route[0] + ".1");
            try (QuicListener listener = open("0.0.0.0", 0)) {
                JoinAddress printed = addressOf(listener);
                assertThat(printed.host()).isEqualTo(route[0] + ".2");
                assertThat(listener.otherPlaces()).containsExactly(route[1] + ".2:" + printed.port());
            }
        }
        assertThat(udpCounters()).isEqualTo(countersBefore);
    }

    private void aWildcardAnswersFromTheDialledAddress() throws Exception {
        QuicListener ipv4 = open("0.0.0.0", 0);
        QuicListener both = open("::", 0);
        assertJoins(ipv4, "10.1.0.2", "10.8.0.2", "127.0.0.1");
        assertJoins(both, "10.8.0.2", "fd01::2", "::1");

        assertAnswersLoopbackFrom("fd01::2", both);

        // These come after the start. The system would answer 10.1.0.3 from the card's first address.
        ip("address add 10.1.0.3/24 dev card", "address add fd01::3/64 dev card nodad");
        assertJoins(ipv4, "10.1.0.3");
        assertAnswersLoopbackFrom("fd01::3", both);
        if (hasLinuxSockets) {
            assertJoins(ipv4, "127.0.0.2");
            assertJoins(both, "10.1.0.3", "127.0.0.2");
            aConnectionOutlivesMoreDialledAddressesThanThereAreSockets(ipv4);
        }

        int port = addressOf(ipv4).port();
        assertThatThrownBy(() -> open("0.0.0.0", port)).isInstanceOf(UserError.class);
        assertThatThrownBy(() -> bindSharing("10.1.0.2", port)).isInstanceOf(IOException.class);
        ipv4.close();
        open("0.0.0.0", port);
    }

    private void aConnectionOutlivesMoreDialledAddressesThanThereAreSockets(QuicListener listener) throws IOException {
        Pair pair = joinAt(listener, "127.0.0.2");
        int port = addressOf(listener).port();
        try (DatagramChannel visitor = DatagramChannel.open().bind(loopback(1, 0))) {
            for (int i = 0; i < 2 * AddressSockets.MAX_SOCKETS; i++) {
                InetSocketAddress dialled = new InetSocketAddress("127.1." + i / 200 + "." + (1 + i % 200), port);
                assertThat(ping(visitor, dialled)).isEqualTo(dialled);
            }
        }
        assertCarriesBothWays(pair);
        assertThat(Files.readAllLines(Path.of("/proc/net/udp")))
                .filteredOn(line -> line.matches(" *\\d+: \\w+:%04X .*".formatted(port)))
                .hasSizeBetween(2, AddressSockets.MAX_SOCKETS + 1);
    }

    private void aClientOutlivesItsOwnAddress() throws Exception {
        QuicListener listener = open("10.1.0.2", 0);
        String reachTheServerFrom = "route replace local 10.1.0.2 dev card table local src 10.2.0.";
        ip("address add 10.2.0.1/32 dev card", reachTheServerFrom + 1);
        Pair pair = joinAt(listener, "10.1.0.2");
        for (int next = 2; next <= 4; next++) {
            assertCarriesBothWays(pair);
            ip(
                    "address add 10.2.0." + next + "/32 dev card",
                    reachTheServerFrom + next,
                    "address delete 10.2.0." + (next - 1) + "/32 dev card");
        }
        assertCarriesBothWays(pair);
    }

    private QuicListener open(String bindIp, int port) {
        return closeLater(new QuicListener(bindIp, port, Conditions.PERFECT, Access.PRIVATE, keys(), Timeouts.DEFAULT));
    }

    private void assertJoins(QuicListener listener, String... hosts) {
        for (String host : hosts) {
            assertCarriesBothWays(joinAt(listener, host));
        }
    }

    private Pair joinAt(QuicListener listener, String host) {
        JoinAddress printed = addressOf(listener);
        return new Pair(dial(new JoinAddress(host, printed.port(), printed.key()).text()), await(listener::accept));
    }

    /** A local IPv6 client would send from the address that it dials, and so hide a wrong source. */
    private static void assertAnswersLoopbackFrom(String host, QuicListener listener) throws IOException {
        InetSocketAddress dialled = new InetSocketAddress(
                NetUtil.createInetAddressFromIpAddressString(host),
                addressOf(listener).port());
        try (DatagramChannel visitor = DatagramChannel.open().bind(new InetSocketAddress(NetUtil.LOCALHOST6, 0))) {
            await(() -> dialled.equals(ping(visitor, dialled)) ? dialled : null);
        }
    }

    /** Sends the byte that pings the loopback probe, and returns where the answer came from. */
    private static SocketAddress ping(DatagramChannel visitor, InetSocketAddress dialled) {
        try {
            visitor.send(ByteBuffer.allocate(1), dialled);
            return visitor.receive(ByteBuffer.allocate(1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void bindSharing(String ip, int port) throws IOException {
        try (DatagramChannel socket = DatagramChannel.open()) {
            socket.setOption(StandardSocketOptions.SO_REUSEADDR, true).bind(new InetSocketAddress(ip, port));
        }
    }

    private static List<String> udpCounters() throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(Path.of("/proc/net/snmp")));
        lines.addAll(Files.readAllLines(Path.of("/proc/net/snmp6")));
        lines.removeIf(line -> !line.startsWith("Udp"));
        return lines;
    }
}
