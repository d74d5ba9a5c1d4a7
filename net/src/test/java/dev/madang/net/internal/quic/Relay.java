package dev.madang.net.internal.quic;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;

/** A forwarded port on loopback for one client, which can be cut. */
final class Relay implements AutoCloseable {
    private final DatagramChannel socket = DatagramChannel.open();
    private final JoinAddress server;
    private volatile boolean cut;

    Relay(JoinAddress server) throws IOException {
        this.server = server;
        socket.bind(new InetSocketAddress(server.host(), 0));
        Thread thread = new Thread(this::forward, "relay");
        thread.setDaemon(true);
        thread.start();
    }

    String joinAddress() {
        return new JoinAddress("localhost", socket.socket().getLocalPort(), server.key()).text();
    }

    void cut() {
        cut = true;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private void forward() {
        SocketAddress target = new InetSocketAddress(server.host(), server.port());
        SocketAddress client = null;
        ByteBuffer packet = ByteBuffer.allocate(2048);
        try {
            while (true) {
                SocketAddress sender = socket.receive(packet.clear());
                client = sender.equals(target) ? client : sender;
                if (!cut) {
                    socket.send(packet.flip(), sender.equals(target) ? client : target);
                }
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }
}
