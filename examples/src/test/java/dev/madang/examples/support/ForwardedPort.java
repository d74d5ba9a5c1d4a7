package dev.madang.examples.support;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;

/** Forwards one client's packets to a port on loopback, like a router that can forget the client. */
public final class ForwardedPort implements AutoCloseable {
    private final DatagramChannel socket = DatagramChannel.open();
    private final InetSocketAddress server;
    private volatile SocketAddress client;
    private volatile SocketAddress forgotten;

    public ForwardedPort(int serverPort) throws IOException {
        server = new InetSocketAddress(InetAddress.getLoopbackAddress(), serverPort);
        socket.bind(new InetSocketAddress(server.getAddress(), 0));
        Thread thread = new Thread(this::forward, "forwarded-port");
        thread.setDaemon(true);
        thread.start();
    }

    public int port() {
        return socket.socket().getLocalPort();
    }

    /** Drops all packets from and to the client's present socket. A new one gets through. */
    public void forgetClient() {
        forgotten = client;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private void forward() {
        ByteBuffer packet = ByteBuffer.allocate(2048);
        try {
            while (true) {
                SocketAddress sender = socket.receive(packet.clear());
                boolean fromServer = sender.equals(server);
                SocketAddress peer = fromServer ? client : sender;
                if (peer != null && !peer.equals(forgotten)) {
                    client = peer;
                    socket.send(packet.flip(), fromServer ? peer : server);
                }
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }
}
