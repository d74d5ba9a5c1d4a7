package dev.madang.app.internal.fleet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/**
 * Hides the join key in all that the process prints. Every player has the key, so it can come back in a name, in a chat
 * line or in the message of an exception.
 */
final class KeyMask {
    private static final String MASK = "(hidden)";

    private KeyMask() {}

    /** It is never taken off, since a crash is printed after the match has closed. */
    static void install(String key) {
        System.setOut(masked(System.out, "stdout.encoding", key));
        System.setErr(masked(System.err, "stderr.encoding", key));
        // A handler keeps the stream that it was made with.
        for (Handler handler : Logger.getLogger("").getHandlers()) {
            Formatter plain = handler.getFormatter();
            if (plain != null) {
                handler.setFormatter(new MaskedFormatter(plain, key));
            }
        }
    }

    private static PrintStream masked(PrintStream plain, String encodingProperty, String key) {
        String encoding = System.getProperty(encodingProperty);
        Charset charset = encoding == null ? Charset.defaultCharset() : Charset.forName(encoding);
        return new PrintStream(new MaskedStream(plain, key), true, charset);
    }

    private static final class MaskedFormatter extends Formatter {
        private final Formatter plain;
        private final String key;

        MaskedFormatter(Formatter plain, String key) {
            this.plain = plain;
            this.key = key;
        }

        @Override
        public String format(LogRecord event) {
            return plain.format(event).replace(key, MASK);
        }

        @Override
        public String getHead(Handler handler) {
            return plain.getHead(handler);
        }

        @Override
        public String getTail(Handler handler) {
            return plain.getTail(handler);
        }
    }

    /** The print stream around it lets one thread in at a time. */
    private static final class MaskedStream extends OutputStream {
        private final OutputStream plain;
        private final String key;
        /** The end of what was written, while that may be the start of a key whose rest comes with the next write. */
        private String held = "";

        MaskedStream(OutputStream plain, String key) {
            this.plain = plain;
            this.key = key;
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            // The key is ASCII, and Latin-1 gives every other byte back as it came.
            String text = (held + new String(bytes, offset, length, ISO_8859_1)).replace(key, MASK);
            int safe = Math.max(0, text.length() - key.length());
            while (!key.startsWith(text.substring(safe))) {
                safe++;
            }
            held = text.substring(safe);
            plain.write(text.substring(0, safe).getBytes(ISO_8859_1));
        }

        @Override
        public void flush() throws IOException {
            plain.flush();
        }
    }
}
