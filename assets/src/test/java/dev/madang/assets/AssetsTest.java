package dev.madang.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.madang.assets.internal.files.AssetRoots;
import dev.madang.assets.model.Texture;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssetsTest {
    @TempDir
    Path home;

    private final Queue<Runnable> background = new ArrayDeque<>();
    private final Assets assets = new Assets(() -> AssetRoots.folder(home.resolve("game")), background::add);
    private final List<String> reads = new ArrayList<>();

    /** Reads text, and follows text that starts with an arrow to another file. */
    private final AssetReader<String> notes = new AssetReader<>() {
        @Override
        public String read(AssetFile file) {
            reads.add(file.name());
            String text = new String(file.bytes(), UTF_8);
            if (text.equals("damaged")) {
                throw file.error("it is damaged");
            }
            return text.startsWith("->") ? read(file.resolve(text.substring(2))) : text;
        }
    };

    @Test
    void anAdoptedFileIsWaitedForAndReloaded() throws IOException {
        write("rules/level.txt", "->room.txt");
        write("rules/room.txt", "old");

        Asset<String> level =
                assets.adopt(Assets.in(home.resolve("rules")).file("level.txt")).load(notes);
        assertThat(assets.progress()).isZero();
        assertThat(level.get()).isEqualTo("old");
        write("rules/room.txt", "newer");
        assets.reloadChanged();

        assertThat(level.get()).isEqualTo("newer");
    }

    @Test
    void anEmbeddedFileIsReadOnce() throws IOException {
        write("game/model.txt", "");
        AssetFile inner = assets.file("model.txt").embed("image", "pixels".getBytes(UTF_8));

        assertThat(inner.load(notes).get()).isSameAs(inner.load(notes).get());
        assertThat(reads).hasSize(1);
    }

    @Test
    void aTexturesImageLoadsAheadOnlyWhereImagesAreRead() throws IOException {
        write("game/wall.png", "pixels");
        Texture.of(assets.file("wall.png"));
        assertThat(assets.progress()).isOne();

        assets.setImageReader(notes);
        Texture.of(assets.file("wall.png"));
        Texture.of(assets.file("wall.png").embed("image", new byte[1]));
        assertThat(assets.progress()).isZero();
        background.forEach(Runnable::run);
        assertThat(reads).containsExactly("wall.png", "wall.png (image)");
    }

    @Test
    void aFileIsReadOnceHoweverItIsNamed() throws IOException {
        write("game/maps/Note.txt", "hello");

        for (String name : List.of("maps/Note.txt", "MAPS/note.TXT", "maps\\Note.txt", "./maps/../maps//Note.txt")) {
            assertThat(note(name).get()).isEqualTo("hello");
        }
        assertThat(reads).hasSize(1);
    }

    @Test
    void aNameThatFitsTwoFilesIsRefused() throws IOException {
        write("game/ab.txt", "one");
        assumeFalse(Files.exists(home.resolve("game/AB.txt")), "This file system ignores letter case");
        write("game/AB.txt", "two");

        assertThat(note("AB.txt").get()).isEqualTo("two");
        assertThatThrownBy(() -> note("Ab.txt")).hasMessageContainingAll("Ab.txt", "[AB.txt, ab.txt]");
    }

    @Test
    void aMissingOrDamagedFileNamesItself() throws IOException {
        write("game/bad.txt", "damaged");
        write("game/link.txt", "->gone.txt");

        assertThatThrownBy(() -> note("none.txt")).hasMessageStartingWith("none.txt: there is no such file in ");
        assertThatThrownBy(note("bad.txt")::get).hasMessage("bad.txt: it is damaged");
        assertThatThrownBy(note("link.txt")::get)
                .hasMessageStartingWith("link.txt: it refers to gone.txt: there is no");
    }

    @Test
    void aReferenceStartsFromItsFilesFolder() throws IOException {
        write("game/maps/one.txt", "->../art/two.txt");
        write("game/art/two.txt", "found");

        assertThat(note("maps/one.txt").get()).isEqualTo("found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../secret.txt", "a/../../secret.txt", "..\\secret.txt", "../game/../secret.txt"})
    void aReferenceCannotLeaveTheRoot(String reference) throws IOException {
        write("secret.txt", "secret");
        write("game/one.txt", "->" + reference);

        assertThatThrownBy(note("one.txt")::get).hasMessageContainingAll("one.txt", "leaves the asset root");
    }

    @Test
    void anAbsolutePathOrAUrlIsNotFollowed() throws IOException {
        Path inside = write("game/two.txt", "two");
        AssetFile one = assets.file(write("game/one.txt", "one"));

        for (String reference : List.of(inside.toString(), inside.toUri().toString(), "C:\\two.txt", "\\\\two.txt")) {
            assertThatThrownBy(() -> one.resolve(reference)).hasMessageContaining("make it a relative path");
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege there")
    void aLinkCannotLeaveTheRoot() throws IOException {
        write("game/one.txt", "one");
        Files.createSymbolicLink(home.resolve("game/link.txt"), write("secret.txt", "secret"));

        assertThatThrownBy(() -> note("link.txt")).hasMessageContaining("a link leads out of the asset root");
    }

    @Test
    void aUsersOwnFileReachesItsNeighbours() throws IOException {
        write("art/two.txt", "found");

        assertThat(assets.file(write("maps/one.txt", "->../art/two.txt"))
                        .load(notes)
                        .get())
                .isEqualTo("found");
    }

    @Test
    void aFilePastTheLimitIsNotRead() throws IOException {
        try (RandomAccessFile sparse =
                new RandomAccessFile(write("game/huge.txt", "").toFile(), "rw")) {
            sparse.setLength(AssetFile.MAX_BYTES + (1L << 20));
        }

        assertThatThrownBy(note("huge.txt")::get).hasMessage("huge.txt: it has 513 MB, and the limit is 512 MB");
    }

    @Test
    void progressCountsTheLoadsUnderWay() throws IOException {
        for (String name : List.of("a", "b", "c", "damaged")) {
            write("game/" + name, name);
            note(name);
        }
        List<Float> progress = new ArrayList<>(List.of(assets.progress()));

        while (!background.isEmpty()) {
            background.remove().run();
            progress.add(assets.progress());
        }

        assertThat(progress).containsExactly(0f, 0.25f, 0.5f, 0.75f, 1f);
        assertThat(note("c").get()).isEqualTo("c");
        assertThat(reads).hasSize(4);
    }

    @Test
    void theAssetsThatAFileWasAdoptedFromReloadToo() throws IOException {
        write("rules/level.txt", "old");
        Assets rules = Assets.in(home.resolve("rules"));
        Asset<String> level = rules.file("level.txt").load(notes);
        assertThat(level.get()).isEqualTo("old");
        rules.adopt(assets.adopt(level.file()));

        write("rules/level.txt", "newer");
        assets.reloadChanged();

        assertThat(level.get()).isEqualTo("newer");
    }

    @Test
    void aReleasedAssetIsReadAgainWhenItIsNeeded() throws IOException {
        write("game/one.txt", "one");
        Asset<String> one = note("one.txt");
        one.get();

        assets.releaseAll();

        assertThat(one.isLoaded()).isFalse();
        assertThat(one.get()).isEqualTo("one");
        assertThat(reads).hasSize(2);
    }

    @Test
    void aChangeToAnyFileThatWasReadReloadsAndADamagedOneKeepsTheOldValue() throws IOException {
        write("game/one.txt", "->two.txt");
        write("game/two.txt", "old");
        Asset<String> one = note("one.txt");
        one.get();
        assets.reloadChanged();
        assertThat(reads).hasSize(2);

        write("game/two.txt", "damaged");
        assets.reloadChanged();
        assertThat(one.get()).isEqualTo("old");

        write("game/two.txt", "newer");
        assets.reloadChanged();
        assertThat(one.get()).isEqualTo("newer");
    }

    @Test
    void theClassPathServesFoldersAndJars() {
        assertThat(Assets.beside(AssetsTest.class).file("assetstest.class").bytes())
                .startsWith(0xCA, 0xFE);
        assertThat(Assets.beside(Test.class).file("io/TempDir.class").bytes()).startsWith(0xCA, 0xFE);
        assertThatThrownBy(() -> Assets.beside(Test.class).file("none.png"))
                .hasMessage("none.png: there is no such file in the resources under org/junit/jupiter/api/");
    }

    @Test
    void aJarNeedNotListItsFolders() throws Exception {
        Path jar = home.resolve("game.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry("dev/madang/assets/AssetReader.class"));
            zip.write(Assets.beside(AssetReader.class).file("AssetReader.class").bytes());
            zip.putNextEntry(new ZipEntry("dev/madang/assets/art/hero.txt"));
            zip.write(7);
        }

        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            Assets packed = Assets.beside(loader.loadClass(AssetReader.class.getName()));
            assertThat(packed.file("art/hero.txt").bytes()).containsExactly(7);
            FileSystems.getFileSystem(URI.create("jar:" + jar.toUri())).close();
        }
    }

    private Asset<String> note(String name) {
        return assets.file(name).load(notes);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        return Files.writeString(home.resolve(name), text);
    }
}
