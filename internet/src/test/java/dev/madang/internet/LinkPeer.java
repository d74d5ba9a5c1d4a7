package dev.madang.internet;

import dev.madang.net.ConnectionError;
import dev.madang.net.internal.quic.Access;
import dev.madang.net.internal.quic.QuicTransport;
import dev.madang.net.internal.routers.RelayPolicy;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import dev.madang.net.transport.Reach;
import dev.madang.net.transport.Transport;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;

/**
 * One end of a connection, as a process. A host prints its address and echoes. A client sends numbered datagrams, and prints
 * "PATH ECHOED LOST LONGEST_GAP_MILLIS" after each twenty echoes.
 */
final class LinkPeer {
    private static final long PAUSE_NANOS = 10_000_000;
    private static volatile boolean stopping;

    private LinkPeer() {}

    /** Takes "host" or an address; and then "forced", or a lag and a loss, or neither. */
    public static void main(String[] args) {
        String setting = System.getenv(RelayPolicy.VARIABLE);
        RelayPolicy relays = new RelayPolicy(setting == null ? null : RelayPolicy.parse(setting), args.length == 2);
        Conditions conditions = args.length == 3
                ? Conditions.lag(Integer.parseInt(args[1])).loss(Integer.parseInt(args[2]))
                : Conditions.PERFECT;
        Transport transport = new QuicTransport(null, 0, Access.PRIVATE, relays, conditions);
        CompletableFuture<Void> stopped = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            stopping = true;
            stopped.join();
        }));
        try {
            if (args[0].equals("host")) {
                host(transport);
            } else {
                join(transport.connect(args[0]).join());
            }
        } catch (CompletionException e) {
            ConnectionError error = (ConnectionError) e.getCause();
            System.out.println("failed " + error.reasons() + " " + error.line());
        } finally {
            stopped.complete(null);
        }
    }

    private static void host(Transport transport) {
        try (Transport.Host host = transport.listen(Reach.INTERNET, 7842).join()) {
            List<Link> links = new ArrayList<>();
            for (String address = ""; !stopping; LockSupport.parkNanos(PAUSE_NANOS / 5)) {
                if (!host.joinAddress().equals(address)) {
                    address = host.joinAddress();
                    System.out.println(address);
                }
                Optional.ofNullable(host.accept()).ifPresent(links::add);
                for (Link link : links) {
                    while (link.poll() instanceof Link.Received received) {
                        link.sendDatagram(received.bytes());
                    }
                }
            }
        }
    }

    private static void join(Link link) {
        BitSet echoed = new BitSet();
        long heardAt = 0;
        long longestGap = 0;
        for (int sent = 0; !stopping; LockSupport.parkNanos(PAUSE_NANOS)) {
            link.sendDatagram(
                    ByteBuffer.wrap(new byte[Link.MAX_DATAGRAM]).putInt(sent++).array());
            for (Link.Event event; (event = link.poll()) != null; ) {
                if (!(event instanceof Link.Received echo)) {
                    System.out.println("closed " + event);
                    return;
                }
                echoed.set(ByteBuffer.wrap(echo.bytes()).getInt());
                longestGap = Math.max(longestGap, heardAt == 0 ? 0 : System.nanoTime() - heardAt);
                heardAt = System.nanoTime();
                if (echoed.cardinality() % 20 == 0) {
                    System.out.printf(
                            "%s %d %d %d%n",
                            link.isRelayed() ? "relayed" : "direct",
                            echoed.cardinality(),
                            echoed.length() - echoed.cardinality(),
                            longestGap / 1_000_000);
                }
            }
        }
        link.close("done");
    }
}
