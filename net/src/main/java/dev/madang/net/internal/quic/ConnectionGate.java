package dev.madang.net.internal.quic;

import dev.madang.net.internal.routers.HolePuncher;
import dev.madang.net.internal.routers.Offer;
import dev.madang.net.transport.Link;
import io.netty.handler.codec.quic.QuicChannel;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A server's connections: it admits those that show the secret, and drops the rest. Network thread only. */
final class ConnectionGate implements QuicConnection.Side {
    static final int MAX_STRANGERS = 256;
    /** From this many on, only a sender that has proved its address becomes a stranger, so no other can evict one. */
    static final int STRANGERS_BEFORE_RETRY = 32;

    static final String WRONG_KEY = "the key is wrong; ";

    private static final String BUSY = "the server is busy with other joins; try again";

    private final Endpoint endpoint;
    private final JoinKey key;
    private final Timeouts timeouts;
    private final Queue<Link> unaccepted;
    private final Set<QuicConnection> all = new HashSet<>();
    /** The connections that have not shown the secret, oldest first. */
    private final Set<QuicConnection> strangers = new LinkedHashSet<>();

    private final Set<QuicConnection> cameByRelay = new HashSet<>();
    private Supplier<@Nullable HolePuncher> puncher = () -> null;
    private boolean stopping;

    ConnectionGate(Endpoint endpoint, JoinKey key, Timeouts timeouts, Queue<Link> unaccepted) {
        this.endpoint = endpoint;
        this.key = key;
        this.timeouts = timeouts;
        this.unaccepted = unaccepted;
    }

    void setPuncher(Supplier<@Nullable HolePuncher> puncher) {
        this.puncher = puncher;
    }

    boolean isBusy() {
        return strangers.size() >= STRANGERS_BEFORE_RETRY;
    }

    void onHandshake(QuicChannel quic, Supplier<NetworkPath> route) {
        // The oldest gives way. Refusing the newest would let a trickle of idle handshakes keep everyone out.
        if (strangers.size() == MAX_STRANGERS) {
            QuicConnection oldest = strangers.iterator().next();
            strangers.remove(oldest);
            oldest.abort(BUSY);
        }
        QuicConnection connection = new QuicConnection(endpoint, quic, route, this, timeouts);
        all.add(connection);
        strangers.add(connection);
        connection.setDeadline(
                stopping ? 0 : timeouts.admission(), "the key did not reach the server in time; try again");
    }

    /** Closes every connection, and the socket after the last. */
    void stop() {
        stopping = true;
        List.copyOf(all).forEach(connection -> connection.close("the server has stopped"));
        stopIfEmpty();
    }

    @Override
    public String peerName() {
        return "the client";
    }

    @Override
    public StreamItem greeting() {
        return StreamItem.JOIN;
    }

    @Override
    public void onGreeting(QuicConnection connection, byte[] secret) {
        if (!key.admits(secret)) {
            connection.close(WRONG_KEY + JoinAddress.COPY_IT_AGAIN);
        } else if (!unaccepted.offer(new QuicLink(endpoint, connection, key.pin(), () -> false, () -> {}))) {
            connection.close(BUSY);
        } else {
            strangers.remove(connection);
            if (connection.isRelayed()) {
                cameByRelay.add(connection);
            }
            connection.admit();
            connection.greet(StreamItem.WELCOME, new byte[0]);
        }
    }

    @Override
    public void onOffer(QuicConnection connection, Offer offer) {
        HolePuncher holes = puncher.get();
        if (holes != null && cameByRelay.contains(connection)) {
            holes.onOffer(connection, offer, connection::send);
        }
    }

    @Override
    public void onEnded(QuicConnection connection, String reason) {
        HolePuncher holes = puncher.get();
        if (cameByRelay.remove(connection) && holes != null) {
            holes.forget(connection);
        }
        all.remove(connection);
        strangers.remove(connection);
        stopIfEmpty();
    }

    private void stopIfEmpty() {
        if (stopping && all.isEmpty()) {
            endpoint.stop();
        }
    }
}
