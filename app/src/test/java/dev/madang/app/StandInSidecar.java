package dev.madang.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Answers on a free loopback port as Agones' REST reference says that its sidecar does, and refuses all else. */
final class StandInSidecar implements AutoCloseable {
    final List<String> calls = new CopyOnWriteArrayList<>();
    final Map<String, String> annotations = new ConcurrentHashMap<>();
    volatile String state = "Scheduled";
    /** Whether it drops each connection, as one does that has not started. */
    volatile boolean starting;
    /** Whether annotations have yet to reach Kubernetes. */
    volatile boolean queueing;
    /** Each answer waits for this. */
    volatile CompletableFuture<Void> awake = CompletableFuture.completedFuture(null);

    private final ObjectMapper mapper = new ObjectMapper();
    private final HttpServer http;

    StandInSidecar() throws IOException {
        http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        http.createContext("/", this::answer);
        http.start();
    }

    Map<String, String> environment() {
        return Map.of("AGONES_SDK_HTTP_PORT", String.valueOf(http.getAddress().getPort()));
    }

    int count(String call) {
        return Collections.frequency(calls, call);
    }

    @Override
    public void close() {
        awake.complete(null);
        http.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String call = exchange.getRequestMethod() + " " + exchange.getRequestURI();
            calls.add(starting ? "dropped" : call);
            awake.join();
            if (!starting) {
                boolean json =
                        "application/json".equals(exchange.getRequestHeaders().getFirst("Content-Type"));
                String body = json ? new String(exchange.getRequestBody().readAllBytes(), UTF_8) : "";
                Object result = result(call, body);
                byte[] reply = mapper.writeValueAsBytes(result == null ? Map.of() : result);
                exchange.sendResponseHeaders(result == null ? 400 : 200, reply.length);
                exchange.getResponseBody().write(reply);
            }
        }
    }

    private Object result(String call, String body) throws IOException {
        if (call.equals("PUT /metadata/annotation")) {
            JsonNode pair = mapper.readTree(body);
            annotations.put(
                    "agones.dev/sdk-" + pair.get("key").asText(),
                    pair.get("value").asText());
            return Map.of();
        }
        switch (call + " " + body) {
            case "GET /gameserver " -> {
                return Map.of(
                        "object_meta", Map.of("annotations", queueing ? Map.of() : annotations),
                        "status", Map.of("state", state));
            }
            case "POST /ready {}" -> state = "Ready";
            case "POST /shutdown {}" -> state = "Shutdown";
            case "POST /health {}" -> {}
            default -> {
                return null;
            }
        }
        return Map.of();
    }
}
