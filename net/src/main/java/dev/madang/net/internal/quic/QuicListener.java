package dev.madang.net.internal.quic;

import dev.madang.UserError;
import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import dev.madang.net.internal.routers.InternetAccess;
import dev.madang.net.internal.routers.RelayPolicy;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import dev.madang.net.transport.Transport;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Accepts encrypted connections from clients that hold its join address. Call it from the game's thread only. */
public final class QuicListener implements Transport.Host {
    public static final int DEFAULT_PORT = 7842;

    private static final int MAX_UNACCEPTED = 1024;

    private final Queue<Link> unaccepted = new ArrayBlockingQueue<>(MAX_UNACCEPTED);
    private final Timeouts timeouts;
    private final Endpoint endpoint;
    private final ConnectionGate gate;
    private final List<JoinAddress> advertised;
    private final JoinAddress localAddress;
    private final KeyFile keyFile;
    private @Nullable InternetAccess internet;
    private boolean closed;

    /**
     * Listens with a fresh certificate and secret, and leaves the key where this user's clients find it.
     *
     * @param bindIp an IP address of this machine, or {@code 0.0.0.0} or {@code ::} for all of them
     * @param port a UDP port; 0 picks a free one
     * @param conditions faults to add to the packets of all clients
     * @throws UserError if it cannot listen there
     */
    public static QuicListener open(String bindIp, int port, Conditions conditions) {
        return open(bindIp, port, conditions, Access.PRIVATE);
    }

    /** Listens likewise, but with the certificate and secret that {@code access} asks for. */
    public static QuicListener open(String bindIp, int port, Conditions conditions, Access access) {
        return new QuicListener(bindIp, port, conditions, access, KeyFile.defaultFolder(), Timeouts.DEFAULT);
    }

    QuicListener(String bindIp, int port, Conditions conditions, Access access, Path keyFolder, Timeouts baseTimeouts) {
        if (port < 0 || port > JoinAddress.MAX_PORT) {
            throw new ConnectionError(
                    EndReason.CANNOT_LISTEN,
                    "there is no port " + port + "; give --port a number from 1 to " + JoinAddress.MAX_PORT
                            + ", or 0 for any free one");
        }
        OwnAddresses own = OwnAddresses.list();
        InetAddress ip = own.bindable(bindIp);
        ServerIdentity identity = access.identity();
        JoinKey key = access.isPublic() ? JoinKey.withoutSecret(identity) : JoinKey.withSecret(identity);
        timeouts = baseTimeouts.allowingFor(conditions);
        endpoint = new Endpoint();
        gate = new ConnectionGate(endpoint, key, timeouts, unaccepted);
        listen(new InetSocketAddress(ip, port), own, conditions, identity);

        InetAddress localIp = ip.isAnyLocalAddress() ? OwnAddresses.loopbackLike(ip) : ip;
        advertised = own.advertised(ip, DefaultRoute::sources).stream()
                .map(host -> new JoinAddress(NetUtil.toAddressString(host), endpoint.port(), key))
                .toList();

        localAddress = new JoinAddress(NetUtil.toAddressString(localIp), endpoint.port(), key);
        keyFile = new KeyFile(keyFolder, endpoint.port());
        keyFile.write(localAddress);
    }

    /**
     * Finds the ways from the internet to here, which blocks for some seconds. If none works or the thread is interrupted, it
     * closes this listener and throws.
     */
    void openToInternet(RelayPolicy relays) {
        InetSocketAddress bound = endpoint.socket().localAddress();
        List<InetAddress> own = bound.getAddress().isAnyLocalAddress()
                ? DefaultRoute.sources().stream()
                        .filter(ip -> ip instanceof Inet4Address || bound.getAddress() instanceof Inet6Address)
                        .toList()
                : List.of(bound.getAddress());
        InternetAccess access = new InternetAccess(relays, bound.getPort(), own);
        internet = access;
        endpoint.execute(() -> gate.setPuncher(access::puncher));
        try {
            if (bound.getAddress().isLoopbackAddress()) {
                throw new ConnectionError(
                        EndReason.CANNOT_LISTEN, "nobody on the internet can reach loopback; leave out --bind");
            }
            access.open(endpoint::addBeneathQuic);
        } catch (InterruptedException e) {
            close();
            throw new UserError("opening to the internet was interrupted; try again", e);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Whoever has it can join, so keep it out of logs. */
    @Override
    public String joinAddress() {
        if (internet == null) {
            return advertised.get(0).text();
        }
        JoinKey key = localAddress.key();
        return JoinAddress.textOf(Stream.concat(
                        internet.direct().stream().map(place -> new JoinAddress(place, key, false)),
                        internet.relayed().stream().map(place -> new JoinAddress(place, key, true)))
                .toList());
    }

    /** Returns the other HOST:PORT at which it answers with the same key, and that {@link #joinAddress} lacks. */
    public List<String> otherPlaces() {
        return internet != null
                ? List.of()
                : advertised.stream().skip(1).map(JoinAddress::place).toList();
    }

    public int port() {
        return localAddress.port();
    }

    public String joinKey() {
        return localAddress.key().text();
    }

    /** Changes the faults that are added to the packets of all clients. */
    public void setConditions(Conditions conditions) {
        endpoint.setConditions(conditions);
    }

    @Override
    public @Nullable Link accept() {
        return closed ? null : unaccepted.poll();
    }

    /** Closes the links that are still open, and waits about two seconds at most for their clients to confirm. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            keyFile.delete(localAddress);
            endpoint.execute(gate::stop);
            endpoint.awaitStop(timeouts.linger());
            if (internet != null) {
                internet.close();
            }
        }
    }

    private void listen(InetSocketAddress local, OwnAddresses own, Conditions conditions, ServerIdentity identity) {
        try {
            endpoint.listen(local, own, conditions, QuicCodecs.server(identity, gate, timeouts));
        } catch (IOException e) {
            throw new ConnectionError(
                    EndReason.CANNOT_LISTEN,
                    "cannot listen on UDP port " + local.getPort() + " of "
                            + NetUtil.toAddressString(local.getAddress()) + " (" + e.getMessage()
                            + "); stop the program that uses it, or choose another --port or --bind");
        }
    }
}
