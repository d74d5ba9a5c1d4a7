import org.jspecify.annotations.NullMarked;

/** The command line, the loop and the run modes. */
@NullMarked
module dev.madang.app {
    requires transitive dev.madang.core;
    requires transitive info.picocli;
    requires com.fasterxml.jackson.databind;
    requires transitive dev.madang.net;
    requires HdrHistogram;
    requires io.prometheus.metrics.core;
    requires io.prometheus.metrics.exporter.httpserver;
    requires io.prometheus.metrics.instrumentation.jvm;
    requires io.prometheus.metrics.model;
    requires java.logging;
    requires jdk.httpserver;

    exports dev.madang.app;
    exports dev.madang.app.internal.launch to
            dev.madang.desktop,
            dev.madang.inspector;

    uses dev.madang.app.internal.launch.FrontendFactory;
}
