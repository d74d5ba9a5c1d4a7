package dev.madang.internet.internal.mapping;

import dev.madang.net.ConnectionError;
import dev.madang.testsupport.Await;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Maps a port until SIGTERM, and prints what happens. It runs only on a machine of a test's internet. */
final class MappingHost {
    private MappingHost() {}

    /** Takes the port, the milliseconds between renewals, and perhaps a file whose appearing interrupts the opening. */
    public static void main(String[] args) throws IOException {
        int port = Integer.parseInt(args[0]);
        if (args.length > 2) {
            interruptWhenExists(Path.of(args[2]));
        }
        try (DatagramSocket socket = new DatagramSocket(port)) {
            PortMapping mapping = PortMapping.open(port, Duration.ofMillis(Long.parseLong(args[1])));
            Runtime.getRuntime().addShutdownHook(new Thread(mapping::close));
            report(mapping, socket);
        } catch (ConnectionError e) {
            System.out.println("result " + e.reasons() + " " + e.getMessage());
        } catch (InterruptedException e) {
            System.out.println("result interrupted");
        }
    }

    private static void report(PortMapping mapping, DatagramSocket socket) throws IOException {
        socket.setSoTimeout(50);
        InetSocketAddress shown = null;
        while (true) {
            if (!mapping.outside().equals(shown)) {
                shown = mapping.outside();
                System.out.println("result " + shown.getAddress().getHostAddress() + ":" + shown.getPort());
            }
            DatagramPacket packet = new DatagramPacket(new byte[1], 1);
            try {
                socket.receive(packet);
            } catch (SocketTimeoutException nothing) {
                continue;
            }
            System.out.println("heard " + packet.getAddress().getHostAddress());
        }
    }

    private static void interruptWhenExists(Path file) {
        Thread opener = Thread.currentThread();
        new Thread(() -> {
                    Await.until("the cue", () -> Files.exists(file), exists -> exists);
                    opener.interrupt();
                })
                .start();
    }

    /** Sends one packet to an address and port. */
    static final class Visitor {
        private Visitor() {}

        public static void main(String[] args) throws IOException {
            try (DatagramSocket socket = new DatagramSocket()) {
                socket.send(
                        new DatagramPacket(new byte[1], 1, new InetSocketAddress(args[0], Integer.parseInt(args[1]))));
            }
        }
    }
}
