package dev.madang.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** What a test writes to standard error. */
public final class CapturedErrors implements BeforeEachCallback, AfterEachCallback {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final PrintStream real = System.err;

    @Override
    public void beforeEach(ExtensionContext context) {
        System.setErr(new PrintStream(bytes, true, UTF_8));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        System.setErr(real);
    }

    public String text() {
        return bytes.toString(UTF_8);
    }
}
