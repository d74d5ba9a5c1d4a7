package dev.madang.app.internal.fleet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The REST API of Agones' sidecar, which is in this pod. Each call blocks, so none is for the loop's thread. Errors never
 * quote a request or an answer, since either may hold the join key.
 */
final class Sidecar {
    private static final String PREFIX = "agones.dev/sdk-";
    private static final int TIMEOUT_MILLIS = 1000;

    /** What Kubernetes has on record for this server. */
    record GameServer(JsonNode json) {
        boolean isAllocated() {
            return json.at("/status/state").asText().equals("Allocated");
        }

        /** Returns an annotation that was set through the sidecar, or empty. */
        String annotation(String key) {
            return json.at("/object_meta/annotations").path(PREFIX + key).asText();
        }
    }

    private final ObjectMapper mapper = new ObjectMapper();
    private final URI base;

    Sidecar(int port) {
        base = URI.create("http://localhost:" + port);
    }

    void ready() throws IOException {
        call("POST", "/ready", Map.of());
    }

    void health() throws IOException {
        call("POST", "/health", Map.of());
    }

    void shutdown() throws IOException {
        call("POST", "/shutdown", Map.of());
    }

    void annotate(String key, String value) throws IOException {
        call("PUT", "/metadata/annotation", Map.of("key", key, "value", value));
    }

    GameServer gameServer() throws IOException {
        byte[] answer = call("GET", "/gameserver", null);
        try {
            return new GameServer(mapper.readTree(answer));
        } catch (IOException e) {
            // The parser's error is left out, even as a cause, since it quotes the answer.
            throw new IOException("GET /gameserver got an answer that is not JSON");
        }
    }

    private byte[] call(String method, String path, @Nullable Map<String, String> body) throws IOException {
        HttpURLConnection http = (HttpURLConnection) base.resolve(path).toURL().openConnection(Proxy.NO_PROXY);
        http.setRequestMethod(method);
        http.setConnectTimeout(TIMEOUT_MILLIS);
        http.setReadTimeout(TIMEOUT_MILLIS);
        http.setInstanceFollowRedirects(false);
        http.setRequestProperty("Accept", "application/json");
        if (body != null) {
            http.setRequestProperty("Content-Type", "application/json");
            http.setDoOutput(true);
            try (OutputStream out = http.getOutputStream()) {
                mapper.writeValue(out, body);
            }
        }
        int status = http.getResponseCode();
        if (status != HttpURLConnection.HTTP_OK) {
            http.disconnect();
            throw new IOException(method + " " + path + " got status " + status);
        }
        try (InputStream in = http.getInputStream()) {
            return in.readAllBytes();
        }
    }
}
