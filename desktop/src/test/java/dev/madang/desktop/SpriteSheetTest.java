package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.assets.AssetError;
import dev.madang.assets.Assets;
import dev.madang.desktop.graphics.SpriteSheet;
import dev.madang.math.Colors;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpriteSheetTest {
    private static final Assets SAMPLES = Assets.beside(SpriteSheetTest.class);
    private static final String HASH = new String(SAMPLES.file("hero.json").bytes(), StandardCharsets.UTF_8);
    private static final String ARRAY = HASH.replace("\"frames\": {", "\"frames\": [")
            .replaceAll("(\"hero \\d.aseprite\"): \\{", "{ \"filename\": $1,")
            .replaceFirst("},\\s*\"meta\"", "], \"meta\"");

    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    @TempDir
    Path folder;

    private Assets assets;

    @BeforeEach
    void copyImage() throws IOException {
        assets = Assets.in(folder);
        Files.write(folder.resolve("hero.png"), SAMPLES.file("hero.png").bytes());
    }

    private SpriteSheet save(String json) throws IOException {
        Files.writeString(folder.resolve("hero.json"), json);
        assets.reloadChanged();
        return SpriteSheet.load(assets.file("hero.json"));
    }

    /** Returns the index of the frame at each tenth of a second. */
    private static String film(SpriteSheet sheet, Function<Float, Sprite> frameAt) {
        return IntStream.range(0, 12)
                .mapToObj(tenth -> "" + sheet.frames().indexOf(frameAt.apply(tenth / 10f)))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource({
        "walk,  011201120112, 011222222222, 0.4",
        "back,  211021102110, 211000000000, 0.4",
        "sway,  011233321101, 011233321111, 1.0",
        "yaws,  211011211011, 211011111111, 0.6",
        "nod,   011211000000, 011211000000, 0.7",
        "hit,   011011111111, 011011111111, 0.6",
        "blink, 333333333333, 333333333333, 0.3"
    })
    void aTagPlaysInItsDirectionWithItsDurations(String tag, String frames, String once, float seconds)
            throws IOException {
        for (String form : new String[] {HASH, ARRAY}) {
            SpriteSheet sheet = save(form);

            assertThat(film(sheet, time -> sheet.frame(tag, time))).isEqualTo(frames);
            assertThat(film(sheet, time -> sheet.once(tag, time))).isEqualTo(once);
            assertThat(sheet.seconds(tag)).isEqualTo(seconds);
        }
    }

    @Test
    void aTrimmedFrameLiesWhereItDidAlsoWhenFlippedOrTurned() throws IOException {
        Sprite trimmed = save(ARRAY).frames().get(3);

        assertThat(trimmed.width()).isEqualTo(4);
        assertThat(fixture.draw(canvas -> canvas.sprite(trimmed, 100, 50, 40, 40))
                        .inkBounds())
                .isEqualTo(new Rectangle(100, 60, 20, 10));
        assertThat(fixture.draw(canvas -> canvas.sprite(trimmed, 100, 50, -40, -40))
                        .inkBounds())
                .isEqualTo(new Rectangle(80, 30, 20, 10));
        assertThat(fixture.draw(canvas -> canvas.sprite(Colors.WHITE, trimmed, 100, 50, 40, 40, 90))
                        .inkBounds())
                .isEqualTo(new Rectangle(80, 50, 10, 20));
    }

    @Test
    void framesWhoseKeysWereSortedAsTextKeepTheirOrder() throws IOException {
        SpriteSheet sheet = save(HASH.replace("hero 0.", "hero 10."));

        assertThat(sheet.frames().stream().map(frame -> frame.region.left())).containsExactly(4, 8, 12, 0);
    }

    @Test
    void anImageWithThePathOfAnotherMachineIsFoundBesideTheJson() throws IOException {
        SpriteSheet sheet = save(HASH.replace("hero.png", "C:\\\\Art\\\\hero.png"));

        assertThat(sheet.frames().get(0).region.loaded().width).isEqualTo(16);
    }

    @Test
    void aReloadIsFollowedAndATagThatIsInUseSurvivesIt() throws IOException {
        SpriteSheet sheet = save(HASH);
        Sprite before = sheet.frame("walk", 0.1f);
        save(HASH.replace("walk", "stroll"));

        assertThat(sheet.tags()).startsWith("stroll", "back");
        assertThat(sheet.frame("walk", 0.1f)).isEqualTo(before);
        assertThatThrownBy(() -> sheet.frame("run", 0)).hasMessageContainingAll("no tag \"run\"", "stroll, back");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"to\": 3|\"to\": 4|the tag \"sway\" ends at frame 4, but the last is 3",
                "\"reverse\"|\"sideways\"|the direction \"sideways\"",
                "\"back\"|\"walk\"|two tags are named \"walk\"",
                "\"duration\": 200|\"duration\": 0|\"duration\" of frames[\"hero 1.aseprite\"] is 0",
                "\"x\": 8|\"x\": \"far\"|\"x\" of frames[\"hero 2.aseprite\"].frame is \"far\"",
                "\"rotated\": false|\"rotated\": true|without rotation",
                "hero 1|hero 0|at line 6: Duplicate",
                "\"frames\"|\"cells\"|no frames",
                "\"image\"|\"picture\"|\"image\" of meta is missing",
                "hero.png|villain.png|villain.png"
            })
    void aMistakeIsNamed(String good, String bad, String complaint) {
        assertThatThrownBy(() -> save(HASH.replace(good, bad)).frames())
                .isInstanceOf(AssetError.class)
                .hasMessageContainingAll("hero.json", complaint);
    }
}
