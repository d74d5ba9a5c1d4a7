package dev.madang.assets.internal.gltf;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.madang.assets.Asset;
import dev.madang.assets.AssetError;
import dev.madang.assets.Assets;
import dev.madang.assets.model.Model;
import dev.madang.assets.model.Scenery;
import dev.madang.math.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileFormsTest {
    private static final Vec3 FLAG_CORNER = new Vec3(2, 1, 0.5f);

    @TempDir
    Path folder;

    @Test
    void aGlbOrTextAsAnEditorSavesItGivesTheSameModel() {
        String text = Draft.flag().set("/accessors/0/count", "0.4e1").root.toPrettyString();

        assertThat(Draft.read(Draft.flag().glb()).max()).isEqualTo(FLAG_CORNER);
        assertThat(Draft.read(("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8))
                        .max())
                .isEqualTo(FLAG_CORNER);
        assertThat(Draft.read(text.getBytes(UTF_16)).max()).isEqualTo(FLAG_CORNER);
    }

    @Test
    void aDataUriNeedNotBeBase64() {
        Draft draft = Draft.flag();
        String escaped = HexFormat.of().withPrefix("%").formatHex(draft.takeBuffer());

        assertThat(draft.set("/buffers/0/uri", "'data:application/gltf-buffer," + escaped + "'")
                        .model()
                        .max())
                .isEqualTo(FLAG_CORNER);
    }

    @ParameterizedTest
    @CsvSource({
        "a b.bin, a%20b.bin",
        "a b.bin, a b.bin",
        "a+b c.bin, a+b%20c.bin",
        "100%.bin, 100%.bin",
        "flag.bin, ./FLAG.BIN",
        "flag.bin, %66lag.bin",
        "' flag.bin', ' flag.bin'",
        "flag.bin, ' flag.bin '",
        "a%20b.bin, a%2520b.bin",
        "a%20b.bin, a%20b.bin"
    })
    void aRelativeUriFindsItsFile(String name, String uri) throws IOException {
        writeFlag(name, uri);

        assertThat(Model.load(Assets.in(folder).file("flag.gltf")).get().max()).isEqualTo(FLAG_CORNER);
    }

    @Test
    void aNameWithASpaceInFrontIsNotItsNeighbourWithout() throws IOException {
        writeFlag(" flag.bin", " flag.bin");
        Files.write(folder.resolve("flag.bin"), new byte[4096]);

        assertThat(Model.load(Assets.in(folder).file("flag.gltf")).get().max()).isEqualTo(FLAG_CORNER);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Its names have no colons")
    void aColonInANameMakesNoUrl() throws IOException {
        writeFlag("flag:2.bin", "flag%3A2.bin");

        assertThat(Model.load(Assets.in(folder).file("flag.gltf")).get().max()).isEqualTo(FLAG_CORNER);
    }

    @Test
    void anAccentFindsItsFileHoweverItIsComposed() throws IOException {
        assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")), "Files here have ASCII names");
        writeFlag("e\u0301.bin", "%C3%A9.bin");

        assertThat(Model.load(Assets.in(folder).file("flag.gltf")).get().max()).isEqualTo(FLAG_CORNER);
    }

    @Test
    void aUriCannotLeaveTheAssetsEvenWhenEscaped() throws IOException {
        writeFlag("flag.bin", "%2E%2E%2Fflag.bin");
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Files.move(folder.resolve("flag.gltf"), inner.resolve("flag.gltf"));

        assertThatThrownBy(() -> Model.load(Assets.in(inner).file("flag.gltf")).get())
                .isInstanceOf(AssetError.class)
                .hasMessageContainingAll("flag.gltf", "leaves the asset root");
    }

    @Test
    void aChangedBufferReloadsTheModel() throws IOException {
        Path buffer = writeFlag("flag.bin", "flag.bin");
        Assets assets = Assets.in(folder);
        Asset<Model> model = Model.load(assets.file("flag.gltf"));
        assertThat(model.get().max().x()).isEqualTo(2);

        byte[] bytes = Files.readAllBytes(buffer);
        bytes[3] = 0x40; // The first vertex's x goes from 0 to 2.
        Files.setLastModifiedTime(Files.write(buffer, bytes), FileTime.fromMillis(0));
        assets.reloadChanged();

        assertThat(model.get().max().x()).isEqualTo(3);
    }

    @Test
    void aLevelNeedsNoImageThoughItsModelDoes() throws IOException {
        Files.write(
                folder.resolve("flag.gltf"),
                Draft.flag().set("/images/0/uri", "'gone.png'").gltf());

        Scenery level = Scenery.read("flag", Assets.in(folder).file("flag.gltf"));

        assertThat(level.marker("Tip").position()).isEqualTo(new Vec3(1, 1, 0));
        assertThatThrownBy(() -> level.model(Assets.beside(getClass())).get())
                .hasMessageContainingAll("flag.gltf", "gone.png");
    }

    private Path writeFlag(String bufferName, String uri) throws IOException {
        Draft draft = Draft.flag();
        Path buffer = Files.write(folder.resolve(bufferName), draft.takeBuffer());
        Files.write(
                folder.resolve("flag.gltf"),
                draft.set("/buffers/0/uri", "'" + uri + "'").gltf());
        return buffer;
    }
}
