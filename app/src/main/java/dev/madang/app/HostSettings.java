package dev.madang.app;

import dev.madang.net.internal.quic.QuicListener;
import dev.madang.net.transport.Reach;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How to {@linkplain Matches#host host}.
 *
 * @param port a UDP port, or 0 for any free one
 * @param discoverable whether everyone on this network can find and join the game without its address. It needs a reach
 *     beyond this computer, and the engine's own transport.
 * @param save the file to continue, or null for a new game
 */
public record HostSettings(
        Reach reach,
        int port,
        boolean discoverable,
        @Nullable Path save) {
    /** The port that is used unless another is given. */
    public static final int USUAL_PORT = QuicListener.DEFAULT_PORT;

    /** Returns those of a new game on the usual port, which only its address leads to. */
    public static HostSettings of(Reach reach) {
        return new HostSettings(reach, USUAL_PORT, false, null);
    }

    public HostSettings withPort(int newPort) {
        return new HostSettings(reach, newPort, discoverable, save);
    }

    public HostSettings withDiscoverable(boolean findable) {
        return new HostSettings(reach, port, findable, save);
    }

    public HostSettings withSave(@Nullable Path file) {
        return new HostSettings(reach, port, discoverable, file);
    }
}
