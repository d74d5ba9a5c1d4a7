package dev.madang.testsupport.routers;

import static dev.madang.testsupport.routers.Home.Nat.ORDINARY;
import static dev.madang.testsupport.routers.Home.Nat.STRICT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.testsupport.Child;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag(TestInternet.TAG)
class TestInternetTest {
    private static final int PORT = 7000;

    @Test
    void routersTranslateAddresses() {
        try (TestInternet internet = new TestInternet()) {
            Machine server = internet.publicMachine();
            Child listener = listen(server);
            Home ordinary = internet.home(ORDINARY);
            Home strict = internet.home(STRICT);
            Home shared = internet.homeBehindCarrier(ORDINARY, ORDINARY);
            for (Home home : List.of(ordinary, strict, shared)) {
                send(home.machine(), server.address());
            }

            assertThat(listener.awaitLine(ordinary.outsideAddress())).endsWith(":7000");
            assertThat(listener.awaitLine(strict.outsideAddress())).startsWith("from");
            assertThat(listener.awaitLine(shared.outsideAddress())).endsWith(":7000");
            assertThat(listener.terminate()).isEqualTo(143);
            assertThat(listener.output()).endsWith("stopped\n");
        }
    }

    @Test
    void aCutStopsThePacketsOfOneDirection() {
        try (TestInternet internet = new TestInternet()) {
            Home one = internet.home(ORDINARY);
            Home other = internet.home(ORDINARY);
            Machine sender = one.machine();
            internet.cutOneWay(one, other);
            send(sender, other.outsideAddress());
            send(other.machine(), one.outsideAddress());
            assertThat(internet.packets(one, other)).isZero();
            assertThat(internet.packets(other, one)).isOne();

            internet.restore(one, other);
            send(sender, other.outsideAddress());
            assertThat(internet.packets(one, other)).isOne();
        }
    }

    @Test
    void closingLeavesNoDaemonAndNoNamespace(@TempDir Path folder) throws IOException {
        Path configuration = Files.writeString(folder.resolve("turn.conf"), "no-tls\nno-dtls\nno-cli\n");
        String namespace;
        try (TestInternet internet = new TestInternet()) {
            Machine server = internet.publicMachine();
            namespace = server.namespace.file("").getFileName().toString().replaceAll("-\\d+-$", "");
            Coturn coturn = server.startCoturn(configuration, "--realm=test");
            coturn.stop();
            assertThat(server.namespace.listensOnUdp(Coturn.PORT)).isFalse();
            coturn.start();
            assertThat(server.namespace.listensOnUdp(Coturn.PORT)).isTrue();
            assertThat(internet.home(ORDINARY)
                            .startMiniupnpd(Miniupnpd.Protocols.ALL)
                            .mappings())
                    .isEmpty();
            assertThat(namespaces()).contains(namespace);
        }
        assertThat(namespaces()).doesNotContain(namespace);
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }

    private static String namespaces() {
        return Root.run("", List.of(Root.program("ip"), "netns", "list"));
    }

    private static Child listen(Machine machine) {
        Child listener = machine.run(Child.java(Peer.class));
        listener.awaitLine("listening");
        return listener;
    }

    private static void send(Machine machine, String to) {
        assertThat(machine.run(Child.java(Peer.class, to)).awaitExit()).isZero();
    }

    /** Sends one packet to the address that it is given, or else prints where packets come from. */
    static final class Peer {
        private Peer() {}

        public static void main(String[] args) throws IOException {
            try (DatagramSocket socket = new DatagramSocket(PORT)) {
                if (args.length > 0) {
                    socket.send(new DatagramPacket(new byte[1], 1, new InetSocketAddress(args[0], PORT)));
                    return;
                }
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("stopped")));
                System.out.println("listening");
                while (true) {
                    DatagramPacket packet = new DatagramPacket(new byte[1], 1);
                    socket.receive(packet);
                    System.out.println("from " + packet.getSocketAddress());
                }
            }
        }
    }
}
