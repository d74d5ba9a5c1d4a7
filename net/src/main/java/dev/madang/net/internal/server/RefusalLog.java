package dev.madang.net.internal.server;

import dev.madang.net.internal.wire.Channel;
import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;

/** Counts what a server refuses, and logs only a few in any ten seconds, so that a client cannot flood the log. */
final class RefusalLog {
    private static final int LINES = 10;
    private static final int SECONDS = 10;

    long messages;
    long inputs;
    long clients;

    private final int period;
    private int untilReset;
    private long lines;

    RefusalLog(int tickRate) {
        period = SECONDS * tickRate;
    }

    void step() {
        if (untilReset > 0 && --untilReset == 0) {
            if (lines > LINES) {
                Server.LOG.log(Level.WARNING, (lines - LINES) + " more refusals were not logged");
            }
            lines = 0;
        }
    }

    void log(Level level, String line, @Nullable Throwable cause) {
        untilReset = untilReset == 0 ? period : untilReset;
        if (++lines <= LINES) {
            Server.LOG.log(level, Channel.printable(line), cause);
        }
    }
}
