package dev.madang.net.internal.quic;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** A router on loopback for one client socket, whose outside ports a test chooses. */
final class Nat implements AutoCloseable {
    private final Queue<DatagramChannel> sockets = new ConcurrentLinkedQueue<>();
    private final JoinAddress server;
    private final DatagramChannel inside;
    private volatile List<Port> inUse = List.of();
    private volatile SocketAddress client;
    private volatile byte[] lastFromClient;

    /** Like a real router's, it hears only the address that was dialled. */
    final class Port {
        final Queue<byte[]> received = new ConcurrentLinkedQueue<>();
        final AtomicLong bytesSent = new AtomicLong();
        private final DatagramChannel socket;

        private Port(Predicate<byte[]> letsIn) throws IOException {
            socket = open().connect(new InetSocketAddress(server.host(), server.port()));
            read(socket, (packet, sender) -> {
                received.add(packet);
                if (inUse.contains(this) && letsIn.test(packet)) {
                    transmit(inside, packet, client);
                }
            });
        }

        void send(byte[] packet) {
            bytesSent.addAndGet(packet.length);
            transmit(socket, packet, new InetSocketAddress(server.host(), server.port()));
        }

        long bytesReceived() {
            return received.stream().mapToLong(packet -> packet.length).sum();
        }
    }

    Nat(JoinAddress server) throws IOException {
        this.server = server;
        inside = open();
        read(inside, (packet, sender) -> {
            client = sender;
            lastFromClient = packet;
            inUse.forEach(port -> port.send(packet));
        });
    }

    JoinAddress address() {
        return new JoinAddress("127.0.0.1", inside.socket().getLocalPort(), server.key());
    }

    Port newPort() throws IOException {
        return newPort(packet -> true);
    }

    Port newPort(Predicate<byte[]> letsIn) throws IOException {
        return new Port(letsIn);
    }

    /** Sends each of the client's packets from all of these in turn, and returns the first. */
    Port use(Port... ports) {
        inUse = List.of(ports);
        return ports[0];
    }

    byte[] lastFromClient() {
        return lastFromClient.clone();
    }

    @Override
    public void close() throws IOException {
        for (DatagramChannel socket : sockets) {
            socket.close();
        }
    }

    private DatagramChannel open() throws IOException {
        DatagramChannel socket = DatagramChannel.open().bind(Fixture.loopback(1, 0));
        sockets.add(socket);
        return socket;
    }

    private static void transmit(DatagramChannel socket, byte[] packet, SocketAddress target) {
        try {
            socket.send(ByteBuffer.wrap(packet), target);
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private static void read(DatagramChannel socket, BiConsumer<byte[], SocketAddress> onPacket) {
        Thread thread = new Thread(
                () -> {
                    ByteBuffer buffer = ByteBuffer.allocate(2048);
                    try {
                        while (true) {
                            SocketAddress sender = socket.receive(buffer.clear());
                            onPacket.accept(Arrays.copyOf(buffer.array(), buffer.position()), sender);
                        }
                    } catch (IOException closed) {
                        // The test is over.
                    }
                },
                "nat");
        thread.setDaemon(true);
        thread.start();
    }
}
