package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A Linux network namespace with no way out, in which a test may change addresses and routes. */
final class Namespace {
    /** Loopback comes up first, since a JVM that finds no IPv6 address at its start goes without IPv6. */
    private static final List<String> UNSHARE =
            List.of("unshare", "--map-root-user", "--net", "sh", "-c", "ip link set lo up && exec \"$@\"", "sh");

    private Namespace() {}

    /** Runs a class in a new namespace, or skips the test on a machine that allows none. */
    static void run(Class<?> main, Path home, String option) throws IOException, InterruptedException {
        assumeTrue(isAvailable(), "needs unshare, iproute2, veth devices and user namespaces");
        Path output = home.resolve("output");
        ProcessBuilder builder = inside(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-Duser.home=" + home,
                        option,
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName())
                .redirectOutput(output.toFile());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process process = builder.start();
        try {
            assertThat(process.waitFor()).as(() -> read(output)).isZero();
        } finally {
            process.destroyForcibly();
        }
    }

    /** Runs lines of {@code ip}. Only a class that {@link #run} has started may call it. */
    static void ip(String... lines) throws IOException, InterruptedException {
        Process process = new ProcessBuilder("ip", "-batch", "-")
                .redirectErrorStream(true)
                .start();
        try (var input = process.outputWriter()) {
            input.write(String.join("\n", lines) + "\n");
        }
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }

    private static boolean isAvailable() throws InterruptedException {
        try {
            return inside("ip", "link", "add", "type", "veth").start().waitFor() == 0;
        } catch (IOException noUnshare) {
            return false;
        }
    }

    private static ProcessBuilder inside(String... command) {
        List<String> all = new ArrayList<>(UNSHARE);
        all.addAll(List.of(command));
        return new ProcessBuilder(all).redirectErrorStream(true);
    }

    private static String read(Path output) {
        try {
            return Files.readString(output);
        } catch (IOException e) {
            return e.toString();
        }
    }
}
