package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DraftsTest extends Fixture {
    @Test
    void aServerDeletesTheDraftOfAKeyThatAKilledOneLeft() throws IOException {
        Files.writeString(Files.createDirectories(keys()).resolve(".madang1.draft"), "madang://");
        listen().close();
        assertThat(keys()).isEmptyDirectory();
    }

    @Test
    void draftsBesideACertificateAreDeletedWhetherOrNotItExists() throws IOException {
        Path file = home.resolve("server.pem");
        Path users = Files.writeString(home.resolve("letter.draft"), "Dear");
        for (int start = 0; start < 2; start++) {
            Files.writeString(home.resolve(".madang1.draft"), "-----BEGIN");
            new CertificateFile(file).readOrCreate();
            assertThat(home.toFile().listFiles()).containsExactlyInAnyOrder(file.toFile(), users.toFile());
        }
    }

    @Test
    void serversThatStartTogetherAllGetTheirFiles() throws InterruptedException {
        JoinKey key = JoinKey.withSecret(ServerIdentity.generate());
        var starts = IntStream.rangeClosed(1, 12)
                .mapToObj(port ->
                        new Thread(() -> new KeyFile(keys(), port).write(new JoinAddress("127.0.0.1", port, key))))
                .toList();
        starts.forEach(Thread::start);
        for (Thread start : starts) {
            start.join();
        }
        assertThat(keys().toFile().list()).hasSize(12).allMatch(name -> name.endsWith(".key"));
    }
}
