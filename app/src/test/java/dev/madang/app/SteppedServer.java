package dev.madang.app;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.app.internal.launch.Launcher;
import dev.madang.app.internal.launch.Run;
import dev.madang.net.Admission;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.quic.QuicDialer;
import dev.madang.net.transport.Conditions;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** A dedicated server on loopback whose loop goes round only when the test says so. Between those times it is hung. */
final class SteppedServer implements AutoCloseable {
    static final int TICK_RATE = 20;

    record Result(String winner) {}

    static final class Rules extends GameRules<Player> {
        transient String shown = "";
        boolean broken;

        @Override
        protected int tickRate() {
            return TICK_RATE;
        }

        @Override
        protected void tick() {
            if (broken) {
                throw new IllegalStateException("planned crash");
            }
        }

        void finish(String winner) {
            send(new Result(winner));
            world().endMatch();
        }

        @Rpc(Route.MULTICAST)
        void on(Result result) {
            shown = result.winner();
        }
    }

    private final class Served extends Game<Rules> {
        Served() {
            super(Rules.class);
        }

        @Override
        protected Views views() {
            throw new AssertionError("A server has no views");
        }

        @Override
        protected Controller bot(RandomStream random) {
            return Controller.IDLE;
        }

        @Override
        protected void setUp(Rules rules) {
            world = rules.world();
        }

        @Override
        protected CompletionStage<Admission> authenticate(String name) {
            return CompletableFuture.completedFuture(
                    name.isEmpty() ? Admission.refused("no name") : Admission.as(name));
        }
    }

    final List<String> log = new CopyOnWriteArrayList<>();
    final CompletableFuture<Integer> status = new CompletableFuture<>();
    final SimulatedClock clock = new SimulatedClock() {
        @Override
        public void sleep(long nanos) {
            waiting.release();
            turns.acquireUninterruptibly();
            pass(nanos);
        }
    };

    volatile World world;

    private final Semaphore turns = new Semaphore(0);
    private final Semaphore waiting = new Semaphore(0);
    private final List<Client> clients = new ArrayList<>();
    private final String realHome = System.getProperty("user.home");
    private final Logger logger = Logger.getLogger("dev.madang");
    private final Handler handler = new Handler() {
        @Override
        public void publish(LogRecord event) {
            log.add(event.getMessage());
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };

    private volatile Run run;

    SteppedServer(Path home, Map<String, String> environment, String flags) {
        System.setProperty("user.home", home.toString());
        logger.setLevel(Level.INFO);
        logger.setUseParentHandlers(false);
        logger.addHandler(handler);
        Served game = new Served();
        String[] arguments = ("--server --port 0 " + flags).split(" ", 0);
        new Thread(() -> {
                    status.complete(Launcher.execute(game, arguments, clock, false, environment, started -> {
                        run = started;
                        game.play(started);
                    }));
                    waiting.release();
                })
                .start();
        waiting.acquireUninterruptibly();
    }

    /** Returns the rest of the first line of the log that starts so. */
    String logged(String start) {
        return log.stream()
                .filter(line -> line.startsWith(start))
                .findFirst()
                .orElseThrow()
                .substring(start.length());
    }

    String place() {
        return logged("Served started at ");
    }

    Client join(String address, String name) {
        Client client = new Client(
                Rules.class,
                QuicDialer.connect(address, 0, Conditions.lag(0)),
                Controller.IDLE,
                Introduction.ofStranger(name));
        clients.add(client);
        stepUntil(() -> client.simulation() != null || client.closedBecause() != null);
        return client;
    }

    Client join(String name) {
        return join(place().replace("madang://127.0.0.1", "localhost"), name);
    }

    void stepSeconds(int seconds) {
        for (int left = seconds * TICK_RATE; left > 0; left--) {
            step();
        }
    }

    /** Steps no faster than sockets and other threads can follow. */
    void stepUntil(BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - start)
                    .as("waiting, with the log %s", log)
                    .isLessThan(SECONDS.toNanos(30));
            step();
            LockSupport.parkNanos(MILLISECONDS.toNanos(clients.isEmpty() ? 2 : 1000 / TICK_RATE));
        }
    }

    /** Does what SIGTERM does, and returns the exit status. */
    int stop() {
        if (run != null) {
            run.stop();
        }
        turns.release();
        return status.join();
    }

    @Override
    public void close() {
        clients.forEach(Client::close);
        stop();
        logger.removeHandler(handler);
        logger.setUseParentHandlers(true);
        logger.setLevel(null);
        System.setProperty("user.home", realHome);
    }

    private void step() {
        if (!status.isDone()) {
            turns.release();
            waiting.acquireUninterruptibly();
        }
        clients.forEach(client -> client.advance(1.0 / TICK_RATE, tick -> {
            tick.run();
            return true;
        }));
    }
}
