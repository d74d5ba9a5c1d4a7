package dev.madang.app.internal.launch;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.madang.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** The figures that {@code --report} writes. Those that do not apply to a run stay 0. */
public final class Report {
    public final Map<String, Object> game = new LinkedHashMap<>();
    public long stateHash;
    public int actors;
    public int players;
    public long corrections;
    public long wrongGuesses;
    public long rollbacks;
    public long rerunTicks;

    /** In metres: how far this client's own actors, and the others, were drawn from the truth, at the 95th percentile. */
    public float ownError;

    public float othersError;
    public double rttMillis;

    /** On a client that has reached a server: "direct" or "relayed". */
    public @Nullable String path;

    public long bytesIn;
    public long bytesOut;

    long ticks;

    /** Why the run failed, if it did. */
    @Nullable
    String error;

    private final Histogram tickNanos = new Histogram(3);

    Report() {}

    void tickTook(long nanos) {
        ticks++;
        tickNanos.recordValue(nanos);
    }

    void write(Path file) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("ticks", ticks);
        // As text, since many JSON readers round a 64-bit number.
        json.put("stateHash", HexFormat.of().toHexDigits(stateHash));
        json.put("actors", actors);
        json.put("players", players);
        json.put("corrections", corrections);
        json.put("wrongGuesses", wrongGuesses);
        json.put("rollbacks", rollbacks);
        json.put("rerunTicks", rerunTicks);
        json.put("ownErrorP95", Math.round(ownError * 1000) / 1000.0);
        json.put("othersErrorP95", Math.round(othersError * 1000) / 1000.0);
        json.put("rttMillis", Math.round(rttMillis * 10) / 10.0);
        if (path != null) {
            json.put("path", path);
        }
        json.put("bytesIn", bytesIn);
        json.put("bytesOut", bytesOut);
        json.put("tickMicrosP50", tickNanos.getValueAtPercentile(50) / 1000.0);
        json.put("tickMicrosP99", tickNanos.getValueAtPercentile(99) / 1000.0);
        if (error != null) {
            json.put("error", error);
        }
        json.put("game", game);
        try {
            Files.writeString(
                    file, new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(json) + "\n");
        } catch (IOException e) {
            throw new UserError("Cannot write the report " + file + ": " + e.getMessage(), e);
        }
    }
}
