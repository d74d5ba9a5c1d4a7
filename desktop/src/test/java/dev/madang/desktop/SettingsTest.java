package dev.madang.desktop;

import static dev.madang.desktop.Key.*;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.settings.PlayerSettings;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.internal.ui.Widget;
import dev.madang.math.Vec2;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @TempDir
    Path folder;

    /** One run of a game with one action. */
    private static final class Played {
        final StageFixture player = new StageFixture();
        final Stage stage = player.stage;
        final PlayerSettings settings = stage.playerSettings;
        final WindowSettings window = stage.settings;
        final Action jump = stage.actions.button("Jump", SPACE, PAD_SOUTH);

        Played(Path folder) {
            settings.read(folder);
        }

        Played start() {
            player.frame();
            return this;
        }

        Played openScreen() {
            settings.open();
            return start();
        }

        List<Widget> widgets() {
            return stage.uiInput.panels.stream()
                    .flatMap(panel -> panel.widgets.stream())
                    .toList();
        }

        List<String> labels() {
            return widgets().stream().map(widget -> widget.label).toList();
        }

        void click(String label, float across) {
            Widget widget = widgets().get(labels().indexOf(label));
            widget.panel.reveal(widget);
            Vec2 place = widget.panel.toScreen(
                    widget.control().left() + across * widget.control().width(), widget.box.middleY());
            stage.cursor(place.x(), place.y());
            player.tap(MOUSE_LEFT);
            player.frame();
        }
    }

    @Test
    void aGamepadChangesEveryPageAndTheNextRunHasIt() throws IOException {
        Played first = new Played(folder).openScreen();
        first.player.tap(PAD_RIGHT, PAD_DOWN, PAD_DOWN, PAD_RIGHT, PAD_DOWN, PAD_SOUTH, PAD_DOWN, PAD_LEFT);
        first.player.tap(PAD_UP, PAD_UP, PAD_UP, PAD_UP, PAD_RIGHT, PAD_DOWN, PAD_DOWN, PAD_LEFT);
        first.player.tap(PAD_UP, PAD_UP, PAD_RIGHT, PAD_DOWN, PAD_SOUTH, PAD_NORTH, PAD_EAST);
        assertThat(first.settings.isOpen()).isFalse();
        first.settings.finish();

        assertThat(lines())
                .containsExactly(
                        "version = 1",
                        "size = 1024x768",
                        "vsync = false",
                        "multisampling = 4",
                        "volume.music = 95",
                        "keys.Jump = SPACE, PAD_NORTH");
        Played next = new Played(folder).start();
        assertThat(List.of(next.window.width(), next.window.isVsync(), next.window.multisampling()))
                .containsExactly(1024, false, 4);
        assertThat(next.stage.audio.music().volume()).isEqualTo(0.95f);
        assertThat(next.jump.keys()).containsExactly(SPACE, PAD_NORTH);
    }

    @Test
    void theLanguageChangesAtOnceAndKeepsTheFocus() {
        Played played = new Played(folder).openScreen();
        played.player.tap(DOWN, LEFT);
        played.player.frame();
        assertThat(played.labels()).contains("언어", "뒤로");

        played.player.tap(LEFT);
        played.player.frame();
        assertThat(played.labels()).contains("Language");
        played.settings.finish();
        assertThat(new Played(folder).stage.texts.chosen()).isEqualTo(Locale.ENGLISH);
    }

    @Test
    void theMouseResetsAllInASmallWindowAfterASecondPress() throws IOException {
        write("# Mine\nfullscreen = true\nvolume.Later = 5\nkeys.jump = J\nfov = 90\n", UTF_8);
        Played played = new Played(folder);
        boolean[] hints = {false};
        played.player.viewport = new Viewport(320, 200, 1);
        played.settings.setRows(() -> hints[0] = played.stage.ui.checkbox("Hints", hints[0]));
        played.settings.setResetAction(() -> hints[0] = false);
        played.openScreen().click("Hints", 0.1f);
        played.click("", 0.9f);
        played.click("Reset to defaults", 0.5f);
        assertThat(played.labels()).contains("Jump");
        assertThat(List.of(played.window.isFullscreen(), hints[0])).containsOnly(true);

        played.click("Press again to reset all", 0.5f);
        played.settings.finish();

        assertThat(List.of(played.window.isFullscreen(), hints[0])).containsOnly(false);
        assertThat(played.jump.keys()).containsExactly(SPACE, PAD_SOUTH);
        assertThat(lines()).containsExactly("version = 1", "# Mine", "fov = 90");
    }

    @Test
    void theScreenStandsInForTheGamesMenuAndEscapeOnlyClosesIt() {
        Played played = new Played(folder);
        played.player.showMenu(ui -> {
            ui.button("Play");
            if (ui.button("Options")) {
                played.settings.open();
            }
        });
        played.player.tap(DOWN, ENTER);
        assertThat(played.labels()).contains("Language").doesNotContain("Play");

        played.player.tap(ESCAPE);
        played.player.frame();
        assertThat(played.labels()).containsExactly("Play", "Options");
        assertThat(played.stage.quitting).isFalse();
        played.player.tap(ENTER);
        assertThat(played.settings.isOpen()).isTrue();
    }

    @Test
    void onlyWhatThePlayerChangesIsStored() throws IOException {
        Played played = new Played(folder);
        played.window.setSize(300, 200);
        played.start().stage.audio.music().setVolume(0.2f);
        played.jump.bind(List.of(K));
        played.player.showMenu(ui -> {});
        played.player.frames(100);
        assertThat(folder).isEmptyDirectory();

        played.window.setVsync(false).setFullscreen(true);
        played.player.showMenu(ui -> played.stage.audio.group("a=b").setVolume(1));
        played.player.showMenu(ui -> played.stage.audio.group("a=b").setVolume(0.5f));
        played.window.setVsync(true);
        played.player.frames(100);
        assertThat(lines()).containsExactly("version = 1", "fullscreen = true", "volume.a_b = 50");
        Played next = new Played(folder).start();
        VolumeGroup late = next.stage.audio.group("a=b");
        next.player.frame();
        assertThat(late.volume()).isEqualTo(0.5f);
    }

    @Test
    void aGamesOwnFileOfBindingsWins() throws IOException {
        write("keys.Jump = J", UTF_8);
        Played played = new Played(folder);
        played.stage.actions.load(Files.writeString(folder.resolve("bindings.txt"), "Jump = K"));

        assertThat(played.start().jump.keys()).containsExactly(K);
    }

    @Test
    void twoProcessesKeepEachOthersChangesAndNeitherWaitsForTheLock() throws IOException {
        Played one = new Played(folder).start();
        Played other = new Played(folder).start();
        one.window.setVsync(false);
        other.window.setSize(640, 480);
        try (FileChannel lock = FileChannel.open(folder.resolve(".lock"), CREATE, WRITE)) {
            lock.lock();
            one.player.frames(100);
            assertThat(folder.resolve("settings.ini")).doesNotExist();
        }
        other.settings.finish();
        one.player.frames(100);

        assertThat(lines()).containsExactly("version = 1", "size = 640x480", "vsync = false");
    }

    @Test
    void aFileAsAPersonSavesItReadsAsACleanOne() throws IOException {
        for (Charset charset : List.of(UTF_8, UTF_16)) {
            String mark = charset.equals(UTF_8) ? "\uFEFF" : "";
            write(
                    mark
                            + "SIZE=800 X 600\r\n\r\n Vsync\t: No ; tears\rVolume.Music = \"12,5 %\"\nKEYS.JUMP = left shift",
                    charset);
            Played played = new Played(folder).start();

            assertThat(List.of(
                            played.window.width(),
                            played.window.isVsync(),
                            played.stage.audio.music().volume()))
                    .containsExactly(800, false, 0.125f);
            assertThat(played.jump.keys()).containsExactly(LEFT_SHIFT);
            assertThat(played.labels()).isEmpty();
        }
    }

    @Test
    void aDamagedFileIsKeptAsideAndShownAndItsGoodLinesStay() throws IOException {
        String damaged = "size = 0x0\nvsync = false\nkeys.Jump = SPAEC\n\0\0";
        Files.writeString(folder.resolve("settings.1.ini"), "An earlier one");
        write(damaged, UTF_8);
        Played played = new Played(folder).start();

        assertThat(folder.resolve("settings.1.ini")).hasContent("An earlier one");
        assertThat(folder.resolve("settings.2.ini")).content().isEqualTo(damaged);
        assertThat(lines()).containsExactly("version = 1", "vsync = false");
        assertThat(List.of(played.window.width(), played.window.isVsync())).containsExactly(960, false);
        assertThat(played.labels().get(0)).contains("damaged", "settings.2.ini");
        played.click("OK", 0.5f);
        assertThat(played.labels()).isEmpty();
    }

    @Test
    void aNewerFormatIsLeftAlone() throws IOException {
        write("version = 2\nsize = huge", UTF_8);
        Played played = new Played(folder).start();
        played.window.setVsync(false);
        played.settings.finish();

        assertThat(lines()).containsExactly("version = 2", "size = huge");
        assertThat(played.labels().get(0)).contains("newer version");
    }

    @Test
    void aFolderThatCannotBeWrittenIsReportedOnce() throws IOException {
        Played played = new Played(Files.createFile(folder.resolve("file")).resolve("folder")).start();
        played.window.setVsync(false);
        played.player.frames(200);
        played.settings.finish();

        assertThat(played.window.isVsync()).isFalse();
        assertThat(played.labels()).hasSize(2).first().asString().contains("cannot be saved");
    }

    private void write(String text, Charset charset) throws IOException {
        Files.writeString(folder.resolve("settings.ini"), text, charset);
    }

    private List<String> lines() throws IOException {
        return Files.readAllLines(folder.resolve("settings.ini"));
    }
}
