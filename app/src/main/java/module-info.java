import org.jspecify.annotations.NullMarked;

/** The command line, the loop and the run modes. */
@NullMarked
module dev.madang.app {
    requires transitive dev.madang.core;
    requires transitive info.picocli;
    requires com.fasterxml.jackson.databind;
    requires transitive dev.madang.net;
    requires HdrHistogram;

    exports dev.madang.app;
    exports dev.madang.app.host to
            dev.madang.desktop;
}
