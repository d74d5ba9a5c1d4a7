package dev.madang.internet.internal.mapping;

import dev.madang.internet.internal.mapping.Mapper.Lease;
import dev.madang.net.ConnectionError;
import dev.madang.net.internal.routers.Routers;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A UDP port that this machine's router forwards to it, by PCP, NAT-PMP or UPnP. A daemon thread makes, renews and removes
 * the mapping. Any thread may call any method.
 */
public final class PortMapping implements Routers.MappedPort {
    private static final Duration SEARCH_TIME = Duration.ofMillis(2700);
    /** PCP and NAT-PMP get no more, which leaves time for another protocol. */
    private static final Duration DATAGRAM_TIME = Duration.ofMillis(900);

    private static final Duration UNDO_TIME = Duration.ofMillis(300);
    private static final Duration CLOSE_TIME = Duration.ofSeconds(1);
    /** Far more often than the lease needs, since a renewal also brings back what a restarted router has forgotten. */
    private static final Duration RENEWAL = Duration.ofSeconds(30);

    private static final Duration SOONEST_RENEWAL = Duration.ofSeconds(1);
    private static final Duration RETRY = Duration.ofSeconds(5);

    private final int port;
    private final Duration renewal;
    private final Thread thread = new Thread(this::run, "madang-port-mapping");
    private final CompletableFuture<Optional<Refusal>> opened = new CompletableFuture<>();
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile @Nullable Lease lease;

    private PortMapping(int port, Duration renewal) {
        this.port = port;
        this.renewal = renewal;
    }

    /**
     * Has a port forwarded, from the same outside port if that is free. It blocks for about 3 seconds at most.
     *
     * @throws ConnectionError with {@code NO_PORT_MAPPING}, or {@code SHARED_ADDRESS} if the router is behind another
     * @throws InterruptedException after removing whatever has been mapped
     */
    public static PortMapping open(int udpPort) throws InterruptedException {
        return open(udpPort, RENEWAL);
    }

    static PortMapping open(int udpPort, Duration renewal) throws InterruptedException {
        // To a router, port 0 means all of this machine's mappings.
        if (udpPort < 1 || udpPort > 0xFFFF) {
            throw new IllegalArgumentException("A port is a number from 1 to 65535, and not " + udpPort);
        }
        PortMapping mapping = new PortMapping(udpPort, renewal);
        mapping.thread.setDaemon(true);
        mapping.thread.start();
        try {
            Optional<Refusal> refusal = mapping.opened.get();
            if (refusal.isPresent()) {
                throw refusal.get().toError();
            }
            return mapping;
        } catch (InterruptedException e) {
            mapping.close();
            throw e;
        } catch (ExecutionException e) {
            throw new IllegalStateException("Port mapping failed", e.getCause());
        }
    }

    /** Returns where others reach the port. A renewal may change it, and while renewals fail it is the last one known. */
    @Override
    public InetSocketAddress outside() {
        return Objects.requireNonNull(lease).outside();
    }

    /** Removes the mapping, and waits a second at most for that, even if this thread has been interrupted. */
    @Override
    public void close() {
        closed.countDown();
        long end = System.nanoTime() + CLOSE_TIME.toNanos();
        boolean interrupted = false;
        while (thread.isAlive() && end - System.nanoTime() > 0) {
            try {
                TimeUnit.NANOSECONDS.timedJoin(thread, end - System.nanoTime());
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        Mapper mapper;
        try {
            mapper = mapByAnyProtocol();
        } catch (Refusal refusal) {
            opened.complete(Optional.of(refusal));
            return;
        } catch (RuntimeException | Error bug) {
            opened.completeExceptionally(bug);
            return;
        }
        opened.complete(Optional.empty());
        try {
            renewUntilClosed(mapper);
        } catch (InterruptedException e) {
            closed.countDown();
        } finally {
            remove(mapper, CLOSE_TIME);
        }
    }

    private Mapper mapByAnyProtocol() throws Refusal {
        Deadline deadline = untilClosed(SEARCH_TIME);
        Gateway gateway = Gateway.find(deadline);
        Refusal refusal = null;
        try (MapperSearch search = new MapperSearch(gateway, port)) {
            for (Optional<Mapper> next = search.next(deadline); next.isPresent(); next = search.next(deadline)) {
                Mapper mapper = next.get();
                try {
                    lease = mapper.map(port, mapper instanceof UpnpMapper ? deadline : deadline.atMost(DATAGRAM_TIME));
                    return mapper;
                } catch (IOException e) {
                    remove(mapper, UNDO_TIME);
                    refusal = e instanceof Refusal known ? known : refusal != null ? refusal : unusable(mapper, e);
                }
                if (refusal.isSharedAddress() || !deadline.allowsRequest()) {
                    break;
                }
            }
        } catch (IOException e) {
            throw new Refusal("this machine may not or cannot send to its router");
        }
        throw refusal != null
                ? refusal
                : new Refusal(
                        "the router at " + gateway.router().getHostAddress() + " does not answer UPnP, PCP or NAT-PMP");
    }

    private void renewUntilClosed(Mapper mapper) throws InterruptedException {
        Duration pause = pauseBeforeRenewal();
        while (!closed.await(pause.toNanos(), TimeUnit.NANOSECONDS)) {
            try {
                lease = mapper.map(outside().getPort(), untilClosed(SEARCH_TIME));
                pause = pauseBeforeRenewal();
            } catch (IOException routerIsAway) {
                pause = shorter(RETRY, pause);
            }
        }
    }

    private Duration pauseBeforeRenewal() {
        Duration half = Objects.requireNonNull(lease).time().dividedBy(2);
        return shorter(renewal, half.compareTo(SOONEST_RENEWAL) < 0 ? SOONEST_RENEWAL : half);
    }

    private Deadline untilClosed(Duration time) {
        return new Deadline(time, () -> closed.getCount() == 0);
    }

    private static void remove(Mapper mapper, Duration time) {
        try {
            mapper.remove(Deadline.after(time));
        } catch (IOException routerIsAway) {
            // Nothing more can be done, and the lease runs out by itself.
        }
    }

    private static Refusal unusable(Mapper mapper, IOException cause) {
        return new Refusal("the router's " + mapper.protocol() + " answer "
                + (cause instanceof SocketTimeoutException ? "did not come in time" : "cannot be read"));
    }

    private static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) < 0 ? one : other;
    }
}
