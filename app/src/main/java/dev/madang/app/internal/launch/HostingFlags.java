package dev.madang.app.internal.launch;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of a server that is looked after by programs. */
public final class HostingFlags {
    @Option(
            names = "--metrics",
            paramLabel = "PORT",
            description = "Serve /metrics and /health on this TCP port; 0 picks a free one.")
    @Nullable
    Integer metricsPort;

    @Option(names = "--metrics-bind", paramLabel = "IP", description = "Serve those here, not on loopback.")
    @Nullable
    String metricsBind;

    @Option(
            names = "--idle",
            paramLabel = "SECONDS",
            description = "Stop a dedicated server that has been empty this long; 0 never does.")
    @Nullable
    Integer idleSeconds;

    HostingFlags() {}

    public @Nullable Integer metricsPort() {
        return metricsPort;
    }

    public String metricsBind() {
        return metricsBind == null ? "127.0.0.1" : metricsBind;
    }

    public int idleSeconds(int otherwise) {
        return idleSeconds == null ? otherwise : idleSeconds;
    }

    void validate(Flags flags) {
        Flags.require(metricsPort == null || flags.serves(), "--metrics is for a server; add --server or --host");
        Flags.require(metricsBind == null || metricsPort != null, "--metrics-bind needs a port; add --metrics PORT");
        Flags.requireRange("--metrics", metricsPort == null ? 0 : metricsPort, 0, 65_535);
        Flags.require(idleSeconds == null || flags.isDedicated(), "--idle is for a dedicated server; add --server");
        Flags.require(idleSeconds(0) >= 0, "--idle cannot be negative; 0 never stops the server");
    }
}
