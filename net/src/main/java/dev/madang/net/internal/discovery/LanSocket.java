package dev.madang.net.internal.discovery;

import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A UDP socket that hears only this machine's own private subnets. One thread uses it, and any may close it. */
final class LanSocket implements AutoCloseable {
    private static final long RELIST_NANOS = Duration.ofSeconds(2).toNanos();

    /** The bytes last until the next packet is received. */
    record Received(InetSocketAddress sender, ByteBuffer bytes) {}

    private final DatagramSocket socket;
    private final byte[] buffer = new byte[Packets.QUERY_BYTES];
    private List<Subnet> subnets = List.of();
    private long relistAt = System.nanoTime();

    private LanSocket(DatagramSocket socket) {
        this.socket = socket;
    }

    /** Takes 0 for any port. Another port is shared with other processes, and each of them gets every broadcast. */
    static LanSocket open(int port) {
        try {
            DatagramSocket socket =
                    DatagramChannel.open(StandardProtocolFamily.INET).socket();
            try {
                socket.setReuseAddress(port != 0);
                socket.setBroadcast(port == 0);
                socket.bind(new InetSocketAddress(port));
            } catch (IOException e) {
                socket.close();
                throw e;
            }
            return new LanSocket(socket);
        } catch (IOException e) {
            throw new ConnectionError(
                    EndReason.CANNOT_LISTEN,
                    "cannot open " + (port == 0 ? "a UDP port" : "UDP port " + port)
                            + ", by which games on this network are found (" + e.getMessage()
                            + "); use a join address instead");
        }
    }

    /** Repeats a step on a daemon thread until this socket is closed. */
    void repeat(String threadName, Runnable step) {
        Thread thread = new Thread(
                () -> {
                    try {
                        while (!socket.isClosed()) {
                            step.run();
                        }
                    } finally {
                        close();
                    }
                },
                threadName);
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits for one packet, without limit if the time is 0, and returns it unless it comes from elsewhere. */
    Optional<Received> receive(int millis) {
        DatagramPacket packet = new DatagramPacket(buffer, buffer.length);
        try {
            socket.setSoTimeout(millis);
            socket.receive(packet);
        } catch (IOException timedOutOrClosed) {
            return Optional.empty();
        }
        if (packet.getPort() == 0 || subnets().stream().noneMatch(subnet -> subnet.contains(packet.getAddress()))) {
            return Optional.empty();
        }
        return Optional.of(new Received(
                new InetSocketAddress(packet.getAddress(), packet.getPort()),
                ByteBuffer.wrap(buffer, 0, packet.getLength())));
    }

    void broadcast(byte[] bytes, int port) {
        subnets().forEach(subnet -> send(bytes, new InetSocketAddress(subnet.broadcast(), port)));
    }

    void send(byte[] bytes, InetSocketAddress to) {
        try {
            socket.send(new DatagramPacket(bytes, bytes.length, to));
        } catch (IOException likeALostPacket) {
            // The finder asks again in a second.
        }
    }

    private List<Subnet> subnets() {
        if (System.nanoTime() - relistAt >= 0) {
            subnets = Subnet.own();
            relistAt = System.nanoTime() + RELIST_NANOS;
        }
        return subnets;
    }

    @Override
    public void close() {
        socket.close();
    }
}
