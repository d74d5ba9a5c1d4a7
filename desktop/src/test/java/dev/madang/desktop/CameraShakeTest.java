package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CameraShakeTest {
    private final StageFixture window = new StageFixture();
    private final Camera2D camera = window.stage.camera;
    /** How far from its place the world was drawn, in each frame. */
    private final List<Vec2> shifts = new ArrayList<>();

    @BeforeEach
    void followOnePlace() {
        window.viewport = new Viewport(200, 100, 1);
        camera.setHeight(100);
        window.show(() -> {
            camera.follow(new Vec2(100, 50), 0.2f);
            shifts.add(new Vec2(
                    window.stage.writer.toPixels().x(0, 0),
                    window.stage.writer.toPixels().y(0, 0)));
        });
    }

    @Test
    void thePictureMovesAndSettlesWhileTheCentreAndTheCursorHoldStill() {
        window.pointAt(new Vec2(30, 20));
        camera.shake(5, 0.5f).shake(0.1f, 0.01f);
        for (int frame = 0; frame < 35; frame++) {
            window.frame();
            assertThat(camera.center()).isEqualTo(new Vec2(100, 50));
            assertThat(window.game.cursor()).isEqualTo(new Vec2(30, 80));
        }

        assertThat(shifts)
                .anyMatch(shift -> shift.x() > 1)
                .anyMatch(shift -> shift.y() < -1)
                .allMatch(shift -> Math.abs(shift.x()) <= 5 && Math.abs(shift.y()) <= 5)
                .endsWith(Vec2.ZERO);
    }

    @Test
    void itShowsNothingBeyondTheBounds() {
        camera.setBounds(Vec2.ZERO, new Vec2(1000, 1000)).shake(5, 0.5f);
        window.frames(30);

        assertThat(shifts).allMatch(shift -> shift.x() <= 0 && shift.y() <= 0).anyMatch(shift -> shift.x() < -1);
    }
}
