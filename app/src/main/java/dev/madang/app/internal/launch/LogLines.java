package dev.madang.app.internal.launch;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.temporal.ChronoUnit;
import java.util.logging.ConsoleHandler;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server's log: one line for each event, whatever a player has put in its message or its exception. */
final class LogLines extends Formatter {
    /** What ends a line, steers a terminal, or turns text around. */
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]");

    /** Formats this process's log, unless its logging has been configured. */
    static void install() {
        if (System.getProperty("java.util.logging.config.file") == null) {
            Logger root = Logger.getLogger("");
            for (Handler handler : root.getHandlers()) {
                if (handler instanceof ConsoleHandler) {
                    root.removeHandler(handler);
                }
            }
            Handler console = new ConsoleHandler() {
                /** The JDK removes and closes every handler as soon as SIGTERM comes, while a server has yet to stop. */
                @Override
                public synchronized void close() {
                    root.addHandler(this);
                }
            };
            console.setFormatter(new LogLines());
            root.addHandler(console);
        }
    }

    @Override
    public String format(LogRecord event) {
        StringWriter text = new StringWriter().append(formatMessage(event));
        if (event.getThrown() != null) {
            event.getThrown().printStackTrace(new PrintWriter(text.append(": ")));
        }
        String line = UNSAFE.matcher(text.toString().stripTrailing())
                .replaceAll(
                        found -> Matcher.quoteReplacement(escape(found.group().charAt(0))));
        return event.getInstant().truncatedTo(ChronoUnit.MILLIS) + " "
                + event.getLevel().getName() + " " + line + System.lineSeparator();
    }

    private static String escape(char unsafe) {
        return switch (unsafe) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> String.format("\\u%04x", (int) unsafe);
        };
    }
}
