package dev.madang.desktop;

import static dev.madang.desktop.CanvasFixture.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.graphics.FogOfWar;
import dev.madang.desktop.graphics.FogOfWar.Sight;
import dev.madang.desktop.graphics.Lights2D;
import dev.madang.desktop.graphics.RenderTexture;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.state.Grid;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FogOfWarTest {
    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    private final FogOfWar fog = new FogOfWar(8, 4, new Vec2(20, 0), 20);

    private static void visitSquare(int left, Grid.CellVisitor visitor) {
        for (int cell = 0; cell < 4; cell++) {
            visitor.visit(left + cell % 2, cell / 2);
        }
    }

    @Test
    void cellsAreHiddenDimOrClear() {
        visitSquare(0, fog::see);
        fog.clearSight();
        visitSquare(4, fog::see);
        fog.see(-1, 99);
        Picture picture = fixture.draw(fog::draw);

        assertThat(List.of(fog.sight(0, 0), fog.sight(4, 0), fog.sight(7, 0), fog.sight(-1, 0)))
                .containsExactly(Sight.REMEMBERED, Sight.VISIBLE, Sight.UNSEEN, Sight.UNSEEN);
        assertThat(List.of(picture.at(40, 20), picture.at(120, 20), picture.at(120, 70), picture.at(5, 20)))
                .containsExactly(0x666666, WHITE, 0, 0);
    }

    @Test
    void anEdgeIsSoftAndShowsNothingOfTheUnseenSide() {
        visitSquare(4, fog::see);
        Picture picture = fixture.draw(fog::draw);

        assertThat(List.of(picture.at(99, 20), picture.at(140, 20), picture.at(120, 40)))
                .containsOnly(0);
        assertThat(picture.at(105, 20)).isBetween(0x404040, 0xC0C0C0);
    }

    @Test
    void aCellFadesInItsTimeAndOneThatStaysInSightDoesNotFlicker() {
        visitSquare(0, fog::see);
        fixture.draw(fog::draw);
        fog.setFadeSeconds(0.4f).clearSight();
        visitSquare(0, fog::see);
        visitSquare(4, fog::see);

        fixture.drawAfter(0.15, fog::draw);
        Picture partly = fixture.drawAfter(0.15, fog::draw);
        assertThat(partly.at(40, 20)).isEqualTo(WHITE);
        assertThat(partly.at(120, 20)).isBetween(0x202020, 0xE0E0E0);
        assertThat(fixture.drawAfter(0.11, fog::draw).at(120, 20)).isEqualTo(WHITE);
    }

    @Test
    void forgettingHidesEverythingAtOnce() {
        fog.setColors(Colors.WHITE, Colors.BLACK);
        visitSquare(0, fog::remember);
        assertThat(fixture.draw(fog::draw).inkBounds()).isEqualTo(new Rectangle(20, 0, 40, 40));

        fog.forget();
        assertThat(fixture.draw(fog::draw).inkArea()).isZero();
    }

    @Test
    void overLightItDarkensItAndItsOwnColoursAreNotLit() {
        Lights2D lights = new Lights2D().setAmbient(Color.hex(0xFF0000));
        Consumer<Canvas> both = ((Consumer<Canvas>) lights::draw).andThen(fog::draw);
        visitSquare(0, fog::remember);
        visitSquare(4, fog::see);

        Picture black = fixture.draw(both);
        assertThat(List.of(black.at(40, 20), black.at(120, 20), black.at(120, 80)))
                .containsExactly(0x660000, 0xFF0000, 0);

        fog.setColors(Color.hex(0x0000FF), Colors.BLACK);
        assertThat(fixture.draw(both).at(120, 80)).isEqualTo(0x0000FF);
    }

    @Test
    void itLiesTheSameWayUpInATexture() {
        visitSquare(4, fog::see);
        RenderTexture texture = new RenderTexture(200, 100);
        Picture picture = fixture.draw(canvas -> {
            texture.draw(canvas, fog::draw);
            canvas.sprite(texture.sprite(), 100, 50, 200, 100);
        });

        assertThat(List.of(picture.at(120, 20), picture.at(120, 80))).containsExactly(WHITE, 0);
    }
}
