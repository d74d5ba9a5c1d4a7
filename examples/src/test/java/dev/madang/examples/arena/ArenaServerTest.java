package dev.madang.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.quic.QuicDialer;
import dev.madang.net.transport.Conditions;
import dev.madang.testsupport.Child;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Bots play over QUIC at 150 ms and 5% loss: two for a moment, or 16 for {@code -Darena.minutes}. */
class ArenaServerTest {
    private static final int MINUTES = Integer.getInteger("arena.minutes", 0);
    private static final int WARM_UP_MINUTES = 3;

    private final List<Client> clients = new ArrayList<>();

    /** When the clients last ran. Dialling blocks this thread, and the others must still be given that time. */
    private long last = System.nanoTime();

    @TempDir
    Path folder;

    @Test
    void aServerWithNoGraphicsLibraryHoldsUpAndItsRecordingVerifies() throws IOException {
        Path replay = folder.resolve("arena.replay");
        ProcessBuilder command = withoutGraphics("--server", "--port", "0", "--record", replay.toString());
        try (Child server = Child.start(command)) {
            String address = server.awaitLine("madang://").replaceFirst(".*madang://", "madang://");
            for (int bot = 0; bot < (MINUTES > 0 ? 16 : 2); bot++) {
                Controller brain = Controller.of(Hero.class, new HeroBot(new RandomStream(bot))::decide);
                clients.add(new Client(
                        Round.class,
                        QuicDialer.connect(address, 0, Conditions.lag(150).loss(5)),
                        brain,
                        Introduction.ofStranger("")));
                play(0.1);
            }
            for (int waits = 0; !clients.stream().allMatch(this::hasEveryHero); waits++) {
                assertThat(waits)
                        .as("tenths of a second until each client has every hero")
                        .isLessThan(300);
                play(0.1);
            }
            play(1);
            if (MINUTES > 0) {
                soak(server);
            }
            assertThat(server.terminate()).isZero();
            assertThat(server.errors()).doesNotContain("WARNING", "SEVERE", "Exception");
        } finally {
            clients.forEach(Client::close);
        }
        System.out.println("The recording has " + Files.size(replay) + " bytes");
        try (Child verifier = Child.start(withoutGraphics("--replay", replay.toString(), "--verify"))) {
            assertThat(verifier.awaitExitWithoutLimit()).as(verifier::errors).isZero();
        }
    }

    private boolean hasEveryHero(Client client) {
        return client.simulation() != null
                && client.simulation().world().all(Hero.class).size() == clients.size();
    }

    private void soak(Child server) {
        List<Client.Totals> before = clients.stream().map(Client::totals).toList();
        List<Long> serverHeaps = new ArrayList<>();
        List<Long> clientHeaps = new ArrayList<>();
        for (int minute = 1; minute <= MINUTES; minute++) {
            play(60);
            serverHeaps.add(liveBytes(server.pid()));
            clientHeaps.add(liveBytes(ProcessHandle.current().pid()));
            System.out.printf(
                    "Minute %d: live heap %,d bytes on the server, %,d on the clients%n",
                    minute, serverHeaps.get(minute - 1), clientHeaps.get(minute - 1));
        }
        for (int i = 0; i < clients.size(); i++) {
            Client.Totals now = clients.get(i).totals();
            System.out.printf(
                    "Client %d: %d bytes a second in, %d out, %d corrections a minute, round trip %.0f ms%n",
                    i + 1,
                    (now.bytesIn() - before.get(i).bytesIn()) / (60L * MINUTES),
                    (now.bytesOut() - before.get(i).bytesOut()) / (60L * MINUTES),
                    (now.corrections() - before.get(i).corrections()) / MINUTES,
                    now.rttMillis());
        }
        assertFlat(serverHeaps);
        assertFlat(clientHeaps);
    }

    /** The heap swings with each round, so the halves after the warm-up are compared by their peaks. */
    private static void assertFlat(List<Long> heaps) {
        List<Long> warm = heaps.subList(Math.min(WARM_UP_MINUTES, heaps.size() / 2), heaps.size());
        long early = warm.subList(0, (warm.size() + 1) / 2).stream().reduce(0L, Math::max);
        assertThat(warm).allMatch(bytes -> bytes < 1.15 * early, "within 15% of " + early);
    }

    private void play(double seconds) {
        for (long end = System.nanoTime() + (long) (seconds * 1e9); last < end; ) {
            LockSupport.parkNanos(last + 8_000_000 - System.nanoTime());
            long now = System.nanoTime();
            for (Client client : clients) {
                client.advance((now - last) / 1e9, step -> {
                    step.run();
                    return true;
                });
                assertThat(client.closedBecause()).isNull();
            }
            last = now;
        }
    }

    /** A reading now and then counts garbage too, so this takes the lower of two. */
    private long liveBytes(long pid) {
        return Math.min(histogramBytes(pid), histogramBytes(pid));
    }

    private long histogramBytes(long pid) {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        try (Child histogram = Child.start(new ProcessBuilder(jcmd, "" + pid, "GC.class_histogram"))) {
            Matcher total = Pattern.compile("Total +\\d+ +(\\d+)\\R").matcher("");
            for (int waits = 0; !total.reset(histogram.output()).find(); waits++) {
                assertThat(waits).as(histogram::errors).isLessThan(300);
                play(0.1);
            }
            return Long.parseLong(total.group(1));
        }
    }

    private static ProcessBuilder withoutGraphics(String... args) {
        ProcessBuilder command = Child.java(Arena.class, args);
        List<String> words = command.command();
        int classPath = words.indexOf("-cp") + 1;
        String kept = Arrays.stream(words.get(classPath).split(File.pathSeparator))
                .filter(entry -> !entry.matches(".*(lwjgl|joml|madang-desktop|[/\\\\]desktop[-/\\\\]).*"))
                .collect(Collectors.joining(File.pathSeparator));
        assertThat(kept).isNotEqualTo(words.set(classPath, kept));
        if (MINUTES > 0) {
            words.remove("-XX:TieredStopAtLevel=1");
        }
        return command;
    }
}
