package dev.madang.internet.internal.turn;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import dev.madang.net.internal.routers.Allocation;
import io.netty.util.concurrent.EventExecutor;
import java.net.InetSocketAddress;
import java.util.List;
import org.ice4j.attribute.Attribute;
import org.ice4j.attribute.AttributeFactory;
import org.ice4j.attribute.LifetimeAttribute;
import org.ice4j.message.Message;
import org.jspecify.annotations.Nullable;

/** One allocation, from the request for it until it fails or is given back. Network thread only. */
@SuppressWarnings("FutureReturnValueIgnored") // A timer that finds the lease over does nothing.
final class Lease {
    private static final System.Logger LOG = System.getLogger("dev.madang.net");
    private static final byte UDP = 17;
    private static final int WANTED_SECONDS = 600;

    /** Routers forget a silent flow after 30 s, so renewing this often also keeps the way back from the server open. */
    private static final int RENEWAL_SECONDS = 15;

    private static final int FORBIDDEN = 403;
    private static final int ALLOCATION_MISMATCH = 437;
    private static final int QUOTA_REACHED = 486;
    private static final int NO_CAPACITY = 508;

    final Transactions server;
    final Channels channels;
    private final EventExecutor thread;
    private final String place;
    private final Allocation.Observer observer;
    private @Nullable Allocation allocation;
    private boolean announced;
    private long expiry;
    private boolean over;
    private boolean forgotten;
    private boolean silent;

    /** {@code place} names the server in errors. */
    Lease(EventExecutor thread, Transactions server, String place, Allocation.Observer observer) {
        this.thread = thread;
        this.server = server;
        this.place = place;
        this.observer = observer;
        channels = new Channels(server, thread.ticker()::nanoTime);
    }

    void begin() {
        server.start(new Transactions.Request(
                Message.ALLOCATE_REQUEST,
                id -> List.of(AttributeFactory.createRequestedTransportAttribute(UDP), lifetime(WANTED_SECONDS)),
                this::onAllocated,
                this::fail));
    }

    boolean isUsable() {
        return announced && !over;
    }

    /** Tells whether it ended because the server no longer knew of it, as after a restart. */
    boolean wasForgotten() {
        return forgotten;
    }

    /** Gives the allocation back, and waits for no answer. One that the server misses runs out by itself. */
    void end() {
        if (!over) {
            over = true;
            server.start(new Transactions.Request(
                    Message.REFRESH_REQUEST, id -> List.of(lifetime(0)), done -> {}, code -> {}));
            server.abandon();
        }
    }

    private void onAllocated(Message response) {
        InetSocketAddress relayed = StunMessages.address(response, Attribute.XOR_RELAYED_ADDRESS);
        InetSocketAddress reflexive = StunMessages.address(response, Attribute.XOR_MAPPED_ADDRESS);
        if (relayed == null || reflexive == null) {
            fail(EndReason.RELAY_REFUSED, "gave no address");
        } else {
            allocation = new Allocation(relayed, reflexive);
            onGranted(response);
        }
    }

    /** A permission names an IP address and no port, so one for the server's own admits all its other allocations. */
    private void onGranted(Message response) {
        Allocation own = requireNonNull(allocation);
        setSilent(false);
        long seconds = response.getAttribute(Attribute.LIFETIME) instanceof LifetimeAttribute granted
                ? Math.max(1, granted.getLifetime())
                : WANTED_SECONDS;
        expiry = thread.ticker().nanoTime() + SECONDS.toNanos(seconds);
        thread.schedule(
                this::renew, Math.min(SECONDS.toMillis(RENEWAL_SECONDS), SECONDS.toMillis(seconds) / 3), MILLISECONDS);
        server.start(new Transactions.Request(
                Message.CREATEPERMISSION_REQUEST,
                id -> List.of(StunMessages.peer(own.relayed(), id)),
                permitted -> announce(own),
                code -> {
                    if (!announced || code != Transactions.SILENCE) {
                        fail(code);
                    }
                }));
    }

    private void announce(Allocation own) {
        if (!announced) {
            announced = true;
            observer.onAllocated(own);
        }
    }

    private void renew() {
        if (over) {
            return;
        }
        channels.releaseIdle();
        server.start(new Transactions.Request(
                Message.REFRESH_REQUEST, id -> List.of(lifetime(WANTED_SECONDS)), this::onGranted, code -> {
                    // The allocation outlasts an outage, and with it the join address.
                    if (code == Transactions.SILENCE && thread.ticker().nanoTime() - expiry < 0) {
                        setSilent(true);
                        renew();
                    } else {
                        forgotten = code == ALLOCATION_MISMATCH;
                        fail(code);
                    }
                }));
    }

    private void setSilent(boolean now) {
        if (now && !silent) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Only direct paths work for now, as the relay at " + place + " does not answer");
        } else if (silent && !now) {
            LOG.log(System.Logger.Level.INFO, "The relay works again");
        }
        silent = now;
    }

    private void fail(int code) {
        switch (code) {
            case Transactions.SILENCE -> fail(EndReason.RELAY_UNREACHABLE, "does not answer");
            case ALLOCATION_MISMATCH -> fail(EndReason.RELAY_UNREACHABLE, "has lost this machine's allocation");
            case Transactions.UNAUTHENTICATED ->
                fail(EndReason.RELAY_REFUSED, "refuses the credentials, which are wrong or have expired");
            case FORBIDDEN ->
                fail(
                        EndReason.RELAY_REFUSED,
                        "does not relay between its own allocations (allow its address as a peer)");
            case QUOTA_REACHED, NO_CAPACITY -> fail(EndReason.RELAY_REFUSED, "has no room for another allocation");
            default -> fail(EndReason.RELAY_REFUSED, "refuses, with the STUN error " + code);
        }
    }

    private void fail(EndReason reason, String what) {
        end();
        observer.onFailed(new ConnectionError(reason, "the relay at " + place + " " + what));
    }

    private static Attribute lifetime(int seconds) {
        return AttributeFactory.createLifetimeAttribute(seconds);
    }
}
