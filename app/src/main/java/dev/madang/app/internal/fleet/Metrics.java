package dev.madang.app.internal.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import dev.madang.UserError;
import dev.madang.app.internal.launch.Clock;
import dev.madang.internal.engine.Engine;
import dev.madang.net.internal.server.Server;
import dev.madang.world.Actor;
import dev.madang.world.Player;
import io.prometheus.metrics.core.metrics.CounterWithCallback;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.exporter.httpserver.HTTPServer;
import io.prometheus.metrics.instrumentation.jvm.JvmGarbageCollectorMetrics;
import io.prometheus.metrics.instrumentation.jvm.JvmMemoryMetrics;
import io.prometheus.metrics.instrumentation.jvm.ProcessMetrics;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.InetAddress;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;

/** Serves {@code /metrics} and {@code /health}. The loop leaves a reading, so that a request never touches the world. */
final class Metrics {
    private static final int HUNG_SECONDS = 5;
    private static final double NANOS = 1e9;
    /** The library's own pool has one until its queue is full, so one slow reader would fail every health check. */
    private static final int THREADS = 8;

    private record Reading(long nanos, int players, int clients, int actors, Server.Totals totals) {}

    private final PrometheusRegistry registry = new PrometheusRegistry();
    private final Clock clock;
    private final Histogram tickSeconds;
    private final HTTPServer http;
    private volatile Reading reading;

    Metrics(String bindIp, int port, Clock clock) {
        this.clock = clock;
        reading = new Reading(clock.nanos(), 0, 0, 0, new Server.Totals(0, 0, 0, 0, 0));
        tickSeconds = Histogram.builder()
                .name("madang_tick_seconds")
                .help("The time that a tick took, with its networking and bots")
                .classicOnly()
                .classicUpperBounds(0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.033, 0.066, 0.25, 1)
                .withoutExemplars()
                .register(registry);
        register();
        http = listen(bindIp, port);
        String host = bindIp.contains(":") ? "[" + bindIp + "]" : bindIp;
        Hosting.LOG.log(Level.INFO, "Metrics are at http://" + host + ":" + http.getPort() + "/metrics");
    }

    void tickTook(long nanos) {
        tickSeconds.observe(nanos / NANOS);
    }

    void read(Engine engine, Server server) {
        reading = new Reading(
                clock.nanos(),
                engine.state().count(Player.class),
                server.clients(),
                engine.state().count(Actor.class),
                server.totals());
    }

    void close() {
        http.close();
    }

    private void register() {
        gauge("madang_players", "Players, bots included", () -> reading.players);
        gauge("madang_clients", "Players in other processes, with those who may yet reconnect", () -> reading.clients);
        gauge("madang_actors", "Actors in the world", () -> reading.actors);
        gauge("madang_loop_silence_seconds", "The time since the loop last went round", this::secondsSilent);
        counter("madang_network_bytes_total", "Bytes from and to the transport", "direction", count -> {
            count.call((double) reading.totals.bytesIn(), "in");
            count.call((double) reading.totals.bytesOut(), "out");
        });
        counter("madang_refusals_total", "What the server has refused", "kind", count -> {
            count.call((double) reading.totals.refusedClients(), "client");
            count.call((double) reading.totals.refusedMessages(), "message");
            count.call((double) reading.totals.refusedInputs(), "input");
        });
        JvmMemoryMetrics.builder().register(registry);
        JvmGarbageCollectorMetrics.builder().register(registry);
        ProcessMetrics.builder().register(registry);
    }

    private void gauge(String name, String help, DoubleSupplier value) {
        GaugeWithCallback.builder()
                .name(name)
                .help(help)
                .callback(gauge -> gauge.call(value.getAsDouble()))
                .register(registry);
    }

    private void counter(String name, String help, String label, Consumer<CounterWithCallback.Callback> values) {
        CounterWithCallback.builder()
                .name(name)
                .help(help)
                .labelNames(label)
                .callback(values)
                .register(registry);
    }

    private HTTPServer listen(String bindIp, int port) {
        try {
            return HTTPServer.builder()
                    .inetAddress(InetAddress.getByName(bindIp))
                    .port(port)
                    .registry(registry)
                    .executorService(Executors.newFixedThreadPool(THREADS))
                    .registerHealthHandler(false)
                    .defaultHandler(this::answer)
                    .buildAndStart();
        } catch (IOException e) {
            throw new UserError(
                    "cannot serve metrics on TCP port " + port + " of " + bindIp + " (" + e.getMessage()
                            + "); choose another --metrics or --metrics-bind",
                    e);
        }
    }

    private void answer(HttpExchange exchange) throws IOException {
        double silent = secondsSilent();
        if (!exchange.getRequestURI().getPath().equals("/health")) {
            reply(exchange, 404, "There are /metrics and /health");
        } else if (silent < HUNG_SECONDS) {
            reply(exchange, 200, "ok");
        } else {
            reply(exchange, 503, "The loop has not gone round for " + (long) silent + " s");
        }
    }

    private double secondsSilent() {
        long last = reading.nanos;
        return (clock.nanos() - last) / NANOS;
    }

    private static void reply(HttpExchange exchange, int status, String line) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestMethod().equals("HEAD") ? new byte[0] : (line + "\n").getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/plain; charset=utf-8");
            exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
            if (body.length > 0) {
                exchange.getResponseBody().write(body);
            }
        }
    }
}
