package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.UserError;
import dev.madang.net.internal.routers.RelayPolicy;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A server or a client in a JVM of its own. It echoes messages, and exits as soon as it has closed its link. */
final class PeerProcess implements AutoCloseable {
    static final Timeouts QUICK = new Timeouts(50, 8000, 20_000, 700, 60_000, 2000);
    static final byte[] QUIT = {};

    private final Process process;
    private final BufferedReader output;

    PeerProcess(Path home, String... arguments) throws IOException {
        // An empty hosts file replaces the resolver, so no look-up leaves the machine.
        Path hosts = Files.writeString(home.resolve("hosts"), "");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Duser.home=" + home,
                "-Djdk.net.hosts.file=" + hosts,
                "-cp",
                System.getProperty("java.class.path"),
                PeerProcess.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        process = builder.start();
        output = process.inputReader();
    }

    String readLine() throws IOException {
        return output.readLine();
    }

    /** Waits for the process to end, and returns what it printed on either stream. */
    List<String> remainingLines() {
        return output.lines().toList();
    }

    void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    public static void main(String[] arguments) {
        if (arguments[0].equals("serve")) {
            QuicListener listener = new QuicListener(
                    "127.0.0.1", 0, Conditions.PERFECT, Access.PRIVATE, KeyFile.defaultFolder(), QUICK);
            System.out.println(listener.joinAddress());
            echo(Fixture.await(listener::accept));
        }
        for (String address : arguments) {
            try {
                echo(QuicDialer.connect(
                        address, 0, Conditions.lag(40), RelayPolicy.NONE, KeyFile.defaultFolder(), QUICK));
            } catch (UserError e) {
                System.out.println(e.getMessage());
            }
        }
    }

    private static void echo(Link link) {
        while (Fixture.await(link::poll) instanceof Link.Received received && received.bytes().length > 0) {
            link.sendReliable(received.bytes());
        }
        link.close("told to quit");
        Runtime.getRuntime().halt(0);
    }
}
