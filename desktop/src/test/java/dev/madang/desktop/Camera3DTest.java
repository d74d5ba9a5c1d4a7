package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.internal.stage.Stage3D;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.world.RandomStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class Camera3DTest {
    private final Stage stage = new Stage(getClass(), new Presentation.Constructors());
    private final Camera3D camera = Stage3D.addTo(stage).camera;

    @Property(seed = "3")
    void aRayFromTheCursorIsDrawnUnderTheCursor(@ForAll long seed, @ForAll boolean orthographic) {
        RandomStream random = new RandomStream(seed);
        stage.beginFrame(new Viewport(1600, 800, 2), 0);
        camera.setPosition(random.inSphere(20))
                .setRotation(Quat.axisAngle(random.inSphere(1), random.between(0, 360)))
                .setArea(new Vec2(0.5f, 0), Vec2.ONE)
                .setPerspective(random.between(20, 120));
        if (orthographic) {
            camera.setOrthographic(random.between(1, 50));
        }
        Vec2 cursor = new Vec2(random.between(400, 800), random.between(0, 400));

        Vec3 point = camera.ray(cursor).at(random.between(1, 50));
        Vector3f clip = camera.frustum().toClip.transformProject(new Vector3f(point.x(), point.y(), point.z()));

        assertThat(camera.toScreen(point).distanceTo(cursor)).isLessThan(0.1f);
        assertThat(new Vec2(600 + 200 * clip.x, 200 + 200 * clip.y).distanceTo(cursor))
                .isLessThan(0.1f);
    }

    @Test
    void turningGoesRightAndUpAndStopsShortOfTheVertical() {
        camera.setPosition(Vec3.ZERO).lookAt(new Vec3(0, 0, -1));
        assertThat(camera.right().distanceTo(Vec3.X)).isLessThan(1e-5f);
        assertThat(camera.toScreen(Vec3.Z)).isNull();

        assertThat(camera.turn(new Vec2(90, 0)).forward().distanceTo(Vec3.X)).isLessThan(1e-5f);
        assertThat(camera.turn(new Vec2(0, 500)).forward().angleTo(Vec3.Y)).isCloseTo(1, within(0.01f));
        assertThat(camera.turn(new Vec2(0, -89)).forward().distanceTo(Vec3.X)).isLessThan(1e-3f);
        assertThat(camera.orbit(Vec3.Y, 5).position().distanceTo(new Vec3(-5, 1, 0)))
                .isLessThan(1e-2f);
    }

    @Test
    void followingStartsInPlaceAndThenLags() {
        Vec3 offset = new Vec3(0, 3, 4);
        stage.beginFrame(stage.cameraState.viewport, 0.02);
        assertThat(camera.follow(Vec3.ZERO, offset, 0.3f).position()).isEqualTo(offset);

        assertThat(camera.follow(Vec3.X, offset, 0.3f).position().x()).isStrictlyBetween(0f, 0.1f);
        for (int frame = 0; frame < 200; frame++) {
            camera.follow(Vec3.X, offset, 0.3f);
        }
        assertThat(camera.ray(stage.cameraState.screenSize().times(0.5f)).at(5).distanceTo(Vec3.X))
                .isLessThan(1e-3f);
    }

    @Test
    void numbersThatWouldDrawNothingAreRefused() {
        assertThatThrownBy(() -> camera.setPerspective(180)).hasMessageContaining("field of view");
        assertThatThrownBy(() -> camera.setRange(5, 1)).hasMessageContaining("far distance");
        assertThatThrownBy(() -> camera.lookAt(new Vec3(Float.NaN, 0, 0))).hasMessageContaining("target");
    }
}
