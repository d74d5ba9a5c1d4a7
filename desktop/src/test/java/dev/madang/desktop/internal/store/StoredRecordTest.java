package dev.madang.desktop.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.app.internal.launch.Clock;
import dev.madang.desktop.settings.Stored;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredRecordTest {
    enum Level {
        EASY,
        HARD
    }

    record Aim(float speed, boolean inverted) {}

    record Progress(int coins, Level level, List<String> badges, Aim aim) {}

    record Later(int coins, Aim aim, Map<String, Integer> scores) {}

    record Dated(Instant when) {}

    private static final Progress START = new Progress(10, Level.EASY, List.of("new"), new Aim(0.1f, false));

    @TempDir
    Path path;

    private PlayerFolder folder;

    @Test
    void fieldsThatAVersionAddsOrLacksLoseNothing() {
        Progress played = new Progress(10, Level.HARD, List.of("\"한\"\n\uFFFD"), new Aim(0.1f, true));
        open(START).set(played);
        close();

        Stored<Later> later = open(new Later(50, new Aim(0.3f, false), Map.of("a", 1)));
        assertThat(later.get()).isEqualTo(new Later(50, new Aim(0.3f, true), Map.of("a", 1)));
        later.set(new Later(7, later.get().aim(), Map.of("b", 2)));
        close();

        assertThat(open(START).get()).isEqualTo(new Progress(7, Level.HARD, played.badges(), played.aim()));
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void twoProcessesKeepEachOthersFields() {
        Stored<Progress> one = open(START);
        PlayerFolder first = folder;
        one.set(new Progress(99, Level.EASY, START.badges(), START.aim()));
        open(START).set(new Progress(10, Level.HARD, START.badges(), START.aim()));
        close();
        first.close(Clock.SYSTEM);

        assertThat(open(START).get()).isEqualTo(new Progress(99, Level.HARD, START.badges(), START.aim()));
    }

    @Test
    void aListThatIsChangedInPlaceIsSavedAndAResetForgetsIt() {
        Stored<Progress> progress = open(START);
        progress.get().badges().add("brave");
        progress.set(progress.get());
        close();

        progress = open(START);
        assertThat(progress.get().badges()).containsExactly("new", "brave");
        progress.reset();
        close();
        assertThat(open(START).get()).isEqualTo(START);
    }

    @Test
    void aFileAsAPersonSavesItReadsAsACleanOne() throws IOException {
        write("\uFEFF{\r\n\r\n\"Data\": {\"COINS\": \"12\", // mine\r\n\"level\": \"hard\", \"aim\": null,}}\r\n");

        assertThat(open(START).get()).isEqualTo(new Progress(12, Level.HARD, START.badges(), START.aim()));
        assertThat(folder.problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"data\": {\"coins\": 1", "[]", "\0\0\0", "{\"coins\": 3}", "{} {}"})
    void aDamagedFileIsKeptAside(String text) throws IOException {
        write(text);

        assertThat(open(START).get()).isEqualTo(START);
        assertThat(path.resolve("progress.1.json")).content().isEqualTo(text);
        assertThat(folder.problems()).extracting(Problem::kind).containsExactly(Problem.Kind.DAMAGED);
        assertThat(open(START).get()).isEqualTo(START);
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void oneBadFieldDoesNotCostTheOthers() throws IOException {
        write("{\"data\": {\"coins\": 1.5, \"level\": \"HARD\"}}");

        assertThat(open(START).get()).isEqualTo(new Progress(10, Level.HARD, START.badges(), START.aim()));
        assertThat(folder.problems().get(0).line()).contains("progress.1.json", "coins");
    }

    @Test
    void aFileThatCouldNotBeReadIsNotWrittenOver() throws IOException {
        Path blocked = Files.createDirectory(path.resolve("progress.json"));
        open(START).set(new Progress(11, Level.EASY, START.badges(), START.aim()));
        Files.delete(blocked);
        write("{\"data\": {\"coins\": 500}}");
        close();

        assertThat(folder.problems()).extracting(Problem::kind).containsExactly(Problem.Kind.UNREADABLE);
        assertThat(open(START).get().coins()).isEqualTo(500);
    }

    @Test
    void aRecordThatCannotBeStoredIsRefusedAtOnce() {
        assertThatThrownBy(() -> open(new Dated(Instant.EPOCH))).hasMessageContaining("Dated cannot be stored");
        assertThatThrownBy(() -> folder.record("../up", START)).hasMessageContaining("cannot name");
        assertThatThrownBy(() -> new PlayerFolder().record("early", START).get())
                .hasMessageContaining("a constructor cannot");
    }

    @Test
    void eachSystemHasItsUsualFolder() {
        String home = path.toString();
        Map<String, String> set = Map.of("APPDATA", home + "/app", "XDG_CONFIG_HOME", home + "/xdg");

        assertThat(ConfigFolder.find("Linux", home, set::get)).contains(path.resolve("xdg/madang"));
        assertThat(ConfigFolder.find("Linux", home, name -> "relative")).contains(path.resolve(".config/madang"));
        assertThat(ConfigFolder.find("Windows 11", home, set::get)).contains(path.resolve("app/madang"));
        assertThat(ConfigFolder.find("Mac OS X", home, set::get))
                .contains(path.resolve("Library/Application Support/madang"));
        assertThat(ConfigFolder.find("Linux", "?", name -> "")).isEmpty();
    }

    private <T extends Record> Stored<T> open(T defaults) {
        folder = new PlayerFolder();
        folder.open(path);
        return folder.record("progress", defaults);
    }

    private void close() {
        folder.close(Clock.SYSTEM);
    }

    private void write(String text) throws IOException {
        Files.writeString(path.resolve("progress.json"), text);
    }
}
