package dev.madang.net.internal.client;

import dev.madang.net.internal.wire.MalformedPacket;
import java.util.function.Supplier;

/** Blames the server when well-formed words make no sense, such as values that a record's constructor refuses. */
final class ServerDataGuard {
    private ServerDataGuard() {}

    static <T> T get(Supplier<T> decoding) {
        try {
            return decoding.get();
        } catch (MalformedPacket e) {
            throw e;
        } catch (RuntimeException e) {
            throw new MalformedPacket("its state cannot be used: " + e);
        }
    }

    static void check(Runnable applying) {
        get(() -> {
            applying.run();
            return true;
        });
    }
}
