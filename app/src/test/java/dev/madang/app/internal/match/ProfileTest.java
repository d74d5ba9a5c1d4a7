package dev.madang.app.internal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.madang.app.CapturedErrors;
import dev.madang.app.Game;
import dev.madang.app.SimulatedClock;
import dev.madang.app.TestLauncher;
import dev.madang.app.Views;
import dev.madang.internal.files.OwnerOnly;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Option;

class ProfileTest {
    @RegisterExtension
    final CapturedErrors errors = new CapturedErrors();

    @TempDir
    Path profiles;

    static final class Rules extends GameRules<Player> {}

    private static class Named extends Game<Rules> {
        String seen = "";

        Named() {
            super(Rules.class);
        }

        @Override
        protected Views views() {
            throw new AssertionError("It has no window");
        }

        @Override
        protected String displayName() {
            return "From the settings";
        }

        @Override
        protected void report(World world, Map<String, Object> game) {
            seen = world.localPlayer().name();
        }
    }

    private static final class WithItsOwnFlag extends Named {
        @Option(names = "--name")
        String ship = "";
    }

    @Test
    void twoProcessesOfAGameAreTwoPeopleAndEachIsTheSameNextTime() {
        List<String> runs = new ArrayList<>();
        for (int run = 0; run < 2; run++) {
            try (Profile first = claimed(Named.class, null);
                    Profile second = claimed(Named.class, null);
                    Profile ofAnotherGame = claimed(Rules.class, null)) {
                assertThat(second.idForSaves()).isNotEqualTo(first.idForSaves());
                assertThat(ofAnotherGame.idForSaves()).isEqualTo(first.idForSaves());
                runs.add(first.idForSaves() + second.idForSaves());
            }
        }

        assertThat(runs.get(1)).isEqualTo(runs.get(0));
    }

    @Test
    void aChosenProfileIsOnePersonHoweverItIsSpeltAndOnlyItsOwnerCanReadIt() throws IOException {
        try (Profile first = claimed(Named.class, "Ada");
                Profile second = claimed(Named.class, "ADA");
                Profile other = claimed(Named.class, "하나")) {
            assertThat(second.idForSaves()).isEqualTo(first.idForSaves()).isNotEqualTo(other.idForSaves());
        }

        assumeTrue(OwnerOnly.isPosix(profiles));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(profiles.resolve("ada/identity.key"))))
                .isEqualTo("rw-------");
    }

    @Test
    void aKeyThatAnEditorHasSavedIsTheSameAndADamagedOneIsNamedAndLeftAlone() throws IOException {
        String id = new Profile(profiles, Named.class, "ada").idForSaves();
        Path key = profiles.resolve("ada/identity.key");
        String text = Files.readString(key);

        Files.writeString(key, "\uFEFF" + text.replace("\n", " \r\n\r\n"));
        assertThat(new Profile(profiles, Named.class, "ada").idForSaves()).isEqualTo(id);

        String damaged = text.substring(0, 30) + (text.charAt(30) == 'A' ? 'B' : 'A') + text.substring(31);
        Files.writeString(key, damaged);
        assertThatThrownBy(new Profile(profiles, Named.class, "ada")::identity)
                .hasMessageContainingAll(key.toString(), "damaged");
        assertThat(key).hasContent(damaged);
    }

    @Test
    void withNowhereToKeepOneOnlyAChosenProfileIsAnError() throws IOException {
        Path blocked = Files.createFile(profiles.resolve("file")).resolve("profiles");

        assertThat(new Profile(blocked, Named.class, null).idForSaves()).isNotEmpty();
        assertThatThrownBy(new Profile(blocked, Named.class, "ada")::identity)
                .hasMessageStartingWith("Cannot keep an identity");
    }

    @Test
    void theFlagNamesAPlayerBeforeTheGameDoesUnlessTheGameHasThatFlag() {
        assertThat(nameIn(new Named())).isEqualTo("From the settings");
        assertThat(nameIn(new Named(), "--name", "Ada\tL.")).isEqualTo("Ada L.");

        WithItsOwnFlag game = new WithItsOwnFlag();
        assertThat(nameIn(game, "--name", "Beagle")).isEqualTo("From the settings");
        assertThat(game.ship).isEqualTo("Beagle");
    }

    @Test
    void aProfileThatIsAPathOrANameThatIsAnEssayIsRefused() {
        assertThat(play(new Named(), "--profile", "../ada")).isEqualTo(2);
        assertThat(play(new Named(), "--name", "a".repeat(65))).isEqualTo(2);

        assertThat(errors.text()).contains("--profile takes a name", "64 characters at most");
    }

    private Profile claimed(Class<?> game, String chosen) {
        Profile profile = new Profile(profiles, game, chosen);
        profile.claim();
        return profile;
    }

    private String nameIn(Named game, String... flags) {
        assertThat(play(game, flags)).isZero();
        return game.seen;
    }

    private int play(Named game, String... flags) {
        Stream<String> usual = Stream.of(
                "--headless",
                "--ticks",
                "1",
                "--report",
                profiles.resolve("report.json").toString());
        return TestLauncher.execute(
                game, Stream.concat(usual, Stream.of(flags)).toArray(String[]::new), new SimulatedClock(), false);
    }
}
