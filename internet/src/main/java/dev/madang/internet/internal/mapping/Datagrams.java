package dev.madang.internet.internal.mapping;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketTimeoutException;
import java.net.StandardSocketOptions;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Repeats some UDP requests at growing intervals, and hears the router's answers and nobody else's. */
final class Datagrams implements AutoCloseable {
    /** NAT-PMP has the same one. */
    static final int PCP_PORT = 5351;

    private static final Duration FIRST_REPEAT = Duration.ofMillis(250);
    private static final int MAX_BYTES = 2048;

    private final Gateway gateway;
    private final List<DatagramPacket> requests;
    private final DatagramSocket socket;
    private long interval = FIRST_REPEAT.toNanos();
    private long nextSend = System.nanoTime();

    Datagrams(Gateway gateway, List<DatagramPacket> requests) throws IOException {
        this.gateway = gateway;
        this.requests = requests;
        socket = new DatagramSocket(new InetSocketAddress(gateway.local(), 0));
    }

    static DatagramPacket toPcpPort(Gateway gateway, byte[] request) {
        return new DatagramPacket(request, request.length, gateway.router(), PCP_PORT);
    }

    /** Sends a PCP or NAT-PMP request, and returns the first answer that can be parsed and that matches. */
    static <T> T ask(
            Gateway gateway, byte[] request, Function<byte[], T> parser, Predicate<T> matches, Deadline deadline)
            throws IOException {
        deadline.beforeRequest();
        try (Datagrams datagrams = new Datagrams(gateway, List.of(toPcpPort(gateway, request)))) {
            while (true) {
                DatagramPacket packet = datagrams.next(deadline);
                T answer;
                try {
                    answer = parser.apply(packet.getData());
                } catch (RuntimeException malformed) {
                    continue;
                }
                if (packet.getPort() == PCP_PORT && matches.test(answer)) {
                    return answer;
                }
            }
        }
    }

    /** Returns the next answer, whose array is as long as its content, or throws at the deadline. */
    DatagramPacket next(Deadline deadline) throws IOException {
        DatagramPacket packet = new DatagramPacket(new byte[MAX_BYTES], MAX_BYTES);
        while (true) {
            socket.setSoTimeout(deadline.nextWait());
            if (System.nanoTime() - nextSend >= 0 && deadline.allowsRequest()) {
                sendAll();
            }
            try {
                packet.setLength(MAX_BYTES);
                socket.receive(packet);
            } catch (SocketTimeoutException nothingYet) {
                continue;
            }
            if (packet.getAddress().equals(gateway.router())) {
                packet.setData(Arrays.copyOf(packet.getData(), packet.getLength()));
                return packet;
            }
        }
    }

    private void sendAll() throws IOException {
        for (DatagramPacket request : requests) {
            if (request.getAddress().isMulticastAddress()) {
                tryMulticast(request);
            } else {
                socket.send(request);
            }
        }
        nextSend = System.nanoTime() + interval;
        interval *= 2;
    }

    private void tryMulticast(DatagramPacket request) {
        try {
            NetworkInterface device = NetworkInterface.getByInetAddress(gateway.local());
            if (device != null) {
                socket.setOption(StandardSocketOptions.IP_MULTICAST_IF, device);
                socket.send(request);
            }
        } catch (IOException noMulticast) {
            // The same request goes to the router's own address too.
        }
    }

    @Override
    public void close() {
        socket.close();
    }
}
