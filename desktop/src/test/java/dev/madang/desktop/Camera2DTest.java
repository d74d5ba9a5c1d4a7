package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.draw.CameraState;
import dev.madang.math.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class Camera2DTest {
    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    private final CameraState state = new CameraState();
    private final Camera2D camera = new Camera2D(state);

    @Test
    void followingStartsOnTheTargetAndThenEasesAtAnyFrameRate() {
        assertThat(followedFor(30)).isBetween(5f, 9f).isCloseTo(followedFor(240), within(0.1f));
    }

    @Test
    void boundsHoldTheViewsEdgesAndCentreWhatIsSmaller() {
        state.beginFrame(new Viewport(200, 100, 1), 0);

        camera.setHeight(10).setBounds(Vec2.ZERO, new Vec2(100, 6)).setCenter(new Vec2(-5, 50));

        assertThat(camera.center()).isEqualTo(new Vec2(10, 3));
        assertThat(camera.toWorld(new Vec2(0, 50))).isEqualTo(new Vec2(0, 3));
    }

    @Test
    void zoomKeepsAPointInItsPlace() {
        Vec2 point = new Vec2(0.7f, -0.4f);
        Vec2 before = camera.toScreen(point);

        camera.zoom(4, point);

        assertThat(camera.height()).isEqualTo(0.5f);
        assertThat(camera.toScreen(point).distanceTo(before)).isLessThan(0.01f);
    }

    @Test
    void aFixedAspectShowsTheSameWorldInAnyWindow() {
        fixture.camera().setAspect(1.5f);

        Picture wide = fixture.draw(fixture.cameraState()::drawBars);
        assertThat(fixture.camera().width()).isEqualTo(150);
        Picture tall = fixture.draw(new Viewport(75, 100, 1), fixture.cameraState()::drawBars);
        assertThat(fixture.camera().width()).isEqualTo(150);

        assertThat(new int[] {wide.at(24, 50), wide.at(25, 0), wide.at(174, 99), wide.at(175, 50)})
                .containsExactly(0, CanvasFixture.WHITE, CanvasFixture.WHITE, 0);
        assertThat(new int[] {tall.at(30, 24), tall.at(0, 25), tall.at(74, 74), tall.at(30, 75)})
                .containsExactly(0, CanvasFixture.WHITE, CanvasFixture.WHITE, 0);
    }

    private float followedFor(int framesPerSecond) {
        camera.setCenter(Vec2.ONE).follow(Vec2.ZERO, 0.4f);
        assertThat(camera.center()).isEqualTo(Vec2.ZERO);
        for (int frame = 0; frame < framesPerSecond / 2; frame++) {
            state.beginFrame(state.viewport, 1f / framesPerSecond);
            camera.follow(new Vec2(10, 0), 0.4f);
        }
        return camera.center().x();
    }
}
