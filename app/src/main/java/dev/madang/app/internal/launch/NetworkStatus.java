package dev.madang.app.internal.launch;

import dev.madang.internal.record.Recipient;
import dev.madang.net.internal.meter.Traffic;
import dev.madang.net.transport.Conditions;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** This process's end of a networked match. Main thread only. */
public interface NetworkStatus {
    /** Counts since the start. Only a client knows its round trip and its corrections. */
    record Figures(
            long bytesIn,
            long bytesOut,
            double rttMillis,
            long corrections,
            long wrongGuesses,
            String lastCorrection) {}

    /** Returns what others join this process with, or null on a client. */
    @Nullable
    String joinAddress();

    Figures figures();

    /** Returns the meter of the state that a server sends or a client receives; null until a client has connected. */
    @Nullable
    Traffic traffic();

    /** Returns, by the id of their players, the clients that predict an actor, and how. Only a server knows. */
    Map<Long, Recipient> predictorsOf(long actorId);

    Conditions conditions();

    /** Worsens or mends the live connection. */
    void setConditions(Conditions conditions);
}
