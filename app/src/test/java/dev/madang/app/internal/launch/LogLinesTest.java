package dev.madang.app.internal.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.junit.jupiter.api.Test;

class LogLinesTest {
    @Test
    void aPlayersTextStaysText() {
        LogRecord event = new LogRecord(Level.INFO, "마당 {0} %s $1\r\nforged\u001b[2J\u2028\u202e!");
        event.setInstant(Instant.parse("2030-01-02T03:04:05.678901Z"));

        assertThat(new LogLines().format(event).lines())
                .containsExactly("2030-01-02T03:04:05.678Z INFO 마당 {0} %s $1\\r\\nforged\\u001b[2J\\u2028\\u202e!");
    }

    @Test
    void aStackTraceStaysOnItsEventsLine() {
        LogRecord event = new LogRecord(Level.SEVERE, "Game code threw");
        event.setThrown(new IllegalStateException("no item\nforged"));

        assertThat(new LogLines().format(event))
                .hasLineCount(1)
                .contains("Game code threw: java.lang.IllegalStateException: no item\\nforged", "LogLinesTest.java");
    }
}
