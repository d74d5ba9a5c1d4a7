package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.graphics.NineSlice;
import dev.madang.desktop.internal.stage.StageDisplay;
import dev.madang.desktop.ui.SkinPart;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UiLookTest {
    private static final Panel BARE = Panel.at(Anchor.TOP_LEFT).withMargin(0, 0).bare();

    private final StageFixture fixture = new StageFixture();
    private final Ui ui = fixture.ui;
    private StageDisplay display;

    @BeforeEach
    void open() {
        display = CanvasFixture.open(spec -> new StageDisplay(fixture.stage, spec));
        fixture.viewport = display.viewport();
    }

    @AfterEach
    void close() {
        if (display != null) {
            display.close();
        }
    }

    @Test
    void aBarShowsItsShareOverWhatTheGameDrawsLater() {
        Picture picture = draw(() -> {
            ui.panel(BARE, () -> ui.bar("", 0.25f, Colors.RED));
            fixture.stage.canvas.setOrder(1000).fillBox(Colors.BLUE, 100, 100);
        });

        assertThat(picture.at(48, 90)).isEqualTo(0xFF0000);
        assertThat(picture.at(52, 90)).isNotIn(0xFF0000, 0x0000FF);
        assertThat(picture.at(48, 50)).isEqualTo(0x0000FF);
    }

    @Test
    void theLightTextOfABarePanelCanBeReadOnWhite() {
        Picture picture = draw(() -> ui.panel(BARE, () -> ui.label("Score")));

        assertThat(Arrays.stream(picture.pixels()).filter(pixel -> (pixel & 0xFF) < 0x60))
                .hasSizeGreaterThan(50);
    }

    @Test
    void anAreaIsClippedAndFollowsADrag() {
        Area[] area = new Area[1];
        Picture picture = draw(() -> ui.panel(
                BARE.withWidth(100),
                () -> area[0] = ui.area(40, (canvas, state) -> canvas.fillBox(Colors.BLACK, 60, 0, 100, 1000))));
        // In Mesa's software renderer, some samples of the row below a scissor box get through.
        assertThat(picture.inkBounds()).isIn(new Rectangle(10, 60, 90, 40), new Rectangle(10, 59, 90, 41));
        assertThat(picture.at(50, 60)).isZero();
        assertThat(picture.at(50, 59)).isNotZero();

        fixture.pointAt(new Vec2(20, 30));
        fixture.set(Key.MOUSE_LEFT, true);
        fixture.pointAt(new Vec2(150, 25));
        assertThat(area[0]).isEqualTo(new Area(100, 40, new Vec2(150, 15), false, true, true, new Vec2(130, 5)));
    }

    @Test
    void anImageKeepsItsProportions(@TempDir Path folder) {
        Sprite wide = CanvasFixture.sprite(folder.resolve("wide.png"), 4, 2, (x, y) -> 0xFF000000);
        Picture picture = draw(() -> ui.panel(BARE.withWidth(100), () -> ui.image(wide, 20)));

        assertThat(picture.inkBounds()).isEqualTo(new Rectangle(30, 80, 40, 20));
    }

    @Test
    void aSkinDrawsItsPartsAndLeavesTheRestPlain(@TempDir Path folder) {
        Sprite framed = CanvasFixture.sprite(
                folder.resolve("frame.png"), 12, 12, (x, y) -> Math.min(x, y) < 4 ? 0xFFFF0000 : 0xFF00FF00);
        Sprite blue = CanvasFixture.sprite(folder.resolve("blue.png"), 3, 3, (x, y) -> 0xFF0000FF);
        ui.setStyle(UiStyle.DEFAULT
                .withSkin(SkinPart.PANEL, NineSlice.of(framed, 5))
                .withSkin(SkinPart.BUTTON, NineSlice.of(blue, 1))
                .withCorner(0));
        Picture picture = draw(() -> ui.panel(Panel.at(Anchor.TOP_LEFT).withMargin(0, 0), () -> {
            ui.button("");
            ui.bar("", 1, Colors.BLACK);
        }));

        assertThat(picture.at(2, 50)).isEqualTo(0xFF0000);
        assertThat(picture.at(8, 50)).isEqualTo(0x00FF00);
        assertThat(picture.at(100, 70)).isEqualTo(0x0000FF);
        assertThat(picture.at(100, 35)).isZero();
    }

    private Picture draw(Runnable frame) {
        fixture.show(frame);
        return Picture.of(display.image());
    }
}
