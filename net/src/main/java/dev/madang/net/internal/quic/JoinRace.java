package dev.madang.net.internal.quic;

import dev.madang.UserError;
import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import dev.madang.net.internal.routers.RelayPolicy;
import dev.madang.net.transport.Conditions;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Tries all the places of a join address at once, each from a socket of its own, since another server may answer at one. The
 * first to show the pinned certificate is the only one to get the secret. A relay takes three round trips to set up, so a
 * direct way that works wins.
 */
final class JoinRace {
    private record Finish(JoinAttempt attempt, @Nullable RuntimeException failure) {}

    private final List<JoinAddress> places;
    private final RelayPolicy relays;
    private final AtomicReference<@Nullable JoinAttempt> leader = new AtomicReference<>();
    private final CompletableFuture<QuicLink> winner = new CompletableFuture<>();
    private final BlockingQueue<Finish> finishes = new LinkedBlockingQueue<>();
    private final List<Thread> runners = new ArrayList<>();

    JoinRace(List<JoinAddress> advertised, RelayPolicy relays) {
        this.relays = relays;
        places = relays.forced() ? hiding(advertised) : advertised;
    }

    QuicLink run(Conditions conditions, Timeouts timeouts) {
        for (JoinAddress place : places) {
            JoinAttempt attempt = new JoinAttempt(place, null, conditions, timeouts);
            attempt.setClaim(() -> leader.compareAndSet(null, attempt));
            Thread runner = new Thread(() -> run(attempt), "madang-join");
            runner.setDaemon(true);
            runners.add(runner);
            runner.start();
        }
        try {
            return awaitWinner();
        } catch (InterruptedException e) {
            if (!winner.cancel(false)) {
                winner.join().close(JoinAttempt.GIVEN_UP);
            }
            Thread.currentThread().interrupt();
            throw new UserError("joining was interrupted; try again", e);
        } finally {
            runners.forEach(Thread::interrupt);
        }
    }

    private void run(JoinAttempt attempt) {
        try {
            QuicLink link = attempt.server().relayed() ? attempt.runThrough(relays, directPlaces()) : attempt.run();
            if (!winner.complete(link)) {
                link.close(JoinAttempt.GIVEN_UP);
            }
            finishes.add(new Finish(attempt, null));
        } catch (RuntimeException e) {
            finishes.add(new Finish(attempt, e));
        }
    }

    private QuicLink awaitWinner() throws InterruptedException {
        List<ConnectionError> failures = new ArrayList<>();
        for (int left = places.size(); left > 0; left--) {
            Finish finish = finishes.take();
            if (finish.failure == null) {
                return winner.join();
            }
            if (places.size() == 1
                    || finish.attempt == leader.get()
                    || !(finish.failure instanceof ConnectionError failure)) {
                throw finish.failure;
            }
            // A private address on another network is another machine, so what happens there says nothing of the
            // server.
            if (!finish.attempt.server().isOnOneNetwork()) {
                failures.add(failure);
            }
        }
        throw summary(failures);
    }

    private ConnectionError summary(List<ConnectionError> failures) {
        List<ConnectionError> telling = failures.stream()
                .filter(failure -> !failure.reasons().equals(List.of(EndReason.NO_ANSWER)))
                .toList();
        if (!telling.isEmpty()) {
            return Collections.min(telling, Comparator.comparing(failure -> !(failure instanceof ServerGone)));
        }
        String tried = places.stream().map(JoinAddress::place).collect(Collectors.joining(" or "));
        return new ConnectionError(
                EndReason.NO_ANSWER,
                "no server answers at " + tried + "; check that it is still running, and that no firewall blocks UDP");
    }

    private List<InetSocketAddress> directPlaces() {
        return places.stream()
                .filter(place -> !place.relayed())
                .flatMap(place -> place.literal().stream())
                .toList();
    }

    /** Whoever made the address must not learn this machine's from it, unless they share its network. */
    private static List<JoinAddress> hiding(List<JoinAddress> advertised) {
        List<JoinAddress> safe = advertised.stream()
                .filter(place -> place.relayed() || place.isOnOneNetwork())
                .toList();
        if (safe.isEmpty()) {
            throw new ConnectionError(
                    EndReason.RELAY_REQUIRED,
                    "this game joins only through its relay, and the address has none; have the host start with --internet");
        }
        return safe;
    }
}
