package dev.madang.testsupport.routers;

import dev.madang.testsupport.Child;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A TURN server, which must listen on the standard port. */
public final class Coturn {
    public static final int PORT = 3478;

    private final Machine machine;
    private final List<String> command = new ArrayList<>();
    private @Nullable Child process;

    Coturn(Machine machine, Path configuration, List<String> arguments) {
        this.machine = machine;
        command.addAll(List.of(
                Root.program("turnserver"),
                "-c",
                configuration.toAbsolutePath().toString(),
                "--listening-ip=" + machine.address(),
                "--relay-ip=" + machine.address(),
                "--log-file=stdout",
                "--pidfile=" + machine.namespace.file("coturn.pid"),
                "--db=" + machine.namespace.file("coturn.db")));
        command.addAll(arguments);
    }

    /** Returns HOST:PORT. */
    public String address() {
        return machine.address() + ":" + PORT;
    }

    /** Starts it again after {@link #stop}, with no allocations. */
    public void start() {
        stop();
        Child started = machine.run(new ProcessBuilder(command));
        process = started;
        started.await("coturn listening", () -> Optional.of(PORT).filter(machine.namespace::listensOnUdp));
    }

    /** Kills it, so that it tells no client. */
    public void stop() {
        if (process != null) {
            process.close();
            process = null;
        }
    }

    /** Returns what it has printed since it was last started, or nothing while it is stopped. */
    public String log() {
        return process == null ? "" : process.output() + process.errors();
    }
}
