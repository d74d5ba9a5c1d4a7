package dev.madang.app.internal.launch;

import dev.madang.net.internal.meter.Traffic;
import dev.madang.net.transport.Conditions;
import org.jspecify.annotations.Nullable;

/** This process's end of a networked match. Main thread only. */
public interface NetworkStatus {
    /** Counts since the start. Only a client knows its round trip and its corrections. */
    record Figures(long bytesIn, long bytesOut, double rttMillis, long corrections, String lastCorrection) {}

    /** Returns what others join this process with, or null on a client. */
    @Nullable
    String joinAddress();

    Figures figures();

    /** Returns the meter of the state that a server sends or a client receives; null until a client has connected. */
    @Nullable
    Traffic traffic();

    Conditions conditions();

    /** Worsens or mends the live connection. */
    void setConditions(Conditions conditions);
}
