package dev.madang.desktop;

import static dev.madang.desktop.CanvasFixture.WHITE;
import static dev.madang.math.Colors.BLACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.awt.Rectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TransformsTest {
    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    @Test
    void laterTransformsActInsideEarlierOnesAndTurnCounterClockwise() {
        Picture picture = fixture.draw(
                canvas -> canvas.translate(100, 20).rotate(90).scale(2, 1).fillBox(BLACK, 20, 0, 10, 4));

        assertThat(picture.inkBounds()).isEqualTo(new Rectangle(98, 50, 4, 20));
    }

    @Test
    void popUndoesAllSinceItsPush() {
        Picture picture = fixture.draw(canvas -> {
            canvas.translate(50, 50).push().useScreen().rotate(30).push().scale(5);
            canvas.pop();
            canvas.pop();
            canvas.fillBox(BLACK, 10, 10);
        });

        assertThat(picture.inkBounds()).isEqualTo(new Rectangle(45, 45, 10, 10));
    }

    @Test
    void anUnbalancedStackIsExplained() {
        assertThatThrownBy(() -> fixture.draw(Canvas::pop)).hasMessageContaining("pop() has no push()");
        assertThatThrownBy(() -> fixture.draw(Canvas::push)).hasMessageContaining("The test left 1 canvas.push()");
    }

    @Test
    void theCameraCentresAndZoomsWithoutStretching() {
        fixture.camera().setCenter(new Vec2(7, -3)).setHeight(10);

        assertThat(fixture.draw(canvas -> canvas.fillBox(BLACK, 8, -2, 2, 2)).inkBounds())
                .isEqualTo(new Rectangle(100, 50, 20, 20));
        assertThat(fixture.camera().width()).isEqualTo(20);
        assertThat(fixture.camera().toScreen(new Vec2(8, -2))).isEqualTo(new Vec2(110, 60));
        assertThat(fixture.camera().toWorld(new Vec2(110, 60))).isEqualTo(new Vec2(8, -2));

        Picture tall = fixture.draw(new Viewport(100, 300, 1), canvas -> canvas.fillBox(BLACK, 7, -3, 2, 2));
        assertThat(tall.inkBounds()).isEqualTo(new Rectangle(20, 120, 60, 60));
    }

    @Test
    void screenSpaceIgnoresTheCameraAndIsMeasuredInPoints() {
        fixture.camera().setHeight(3);

        Picture dense = fixture.draw(
                new Viewport(400, 200, 2), canvas -> canvas.useScreen().fillBox(BLACK, 10, 5, 20, 10));

        assertThat(dense.inkBounds()).isEqualTo(new Rectangle(0, 0, 40, 20));
        assertThat(fixture.cameraState().screenSize()).isEqualTo(new Vec2(200, 100));
    }

    @Test
    void theGridLiesBehindShapesAndFollowsACameraThatMovedInTheSameFrame() {
        Picture picture = fixture.draw(canvas -> {
            fixture.camera().setGrid(20).setCenter(new Vec2(5, 0));
            canvas.fillBox(Colors.RED, 10, 10);
        });

        int axis = picture.at(95, 80);
        int line = picture.at(115, 80);
        assertThat(axis).isLessThan(line);
        assertThat(line).isLessThan(WHITE);
        assertThat(picture.at(114, 80)).isEqualTo(WHITE);
        assertThat(picture.at(116, 80)).isEqualTo(WHITE);
        assertThat(picture.at(95, 50)).isEqualTo(0xFF0000);
    }

    @Test
    void aGridTooFineToSeeIsThinned() {
        fixture.camera().setGrid(1e-6f).setBackground(BLACK);

        assertThat(fixture.draw(canvas -> {}).inkArea()).isBetween(0.9 * 200 * 100, 0.999 * 200 * 100);
    }
}
