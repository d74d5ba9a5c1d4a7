package dev.madang.desktop;

import static dev.madang.desktop.CanvasFixture.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.graphics.Lights2D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import dev.madang.state.StateGrid;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Lights2DTest {
    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    private final StateGrid<Boolean> walls = new StateGrid<>(20, 10, false);
    private int reads;

    @SuppressWarnings("UnnecessaryLambda") // The lights must be given the same object each time.
    private final Predicate<Boolean> isWall = wall -> {
        reads++;
        return wall;
    };

    private final Lights2D lights = new Lights2D().setAmbient(Colors.BLACK).setOccluders(walls, isWall, Vec2.ZERO, 10);

    private Picture litFrom(float x, float y) {
        lights.point(Colors.WHITE, new Vec2(x, y), 1000);
        return fixture.draw(lights::draw);
    }

    private void buildWall(int column) {
        for (int y = 0; y < walls.height(); y++) {
            walls.set(column, y, true);
        }
    }

    @Test
    void lightsAddToTheAmbientAndFadeToTheirRadius() {
        lights.setAmbient(Color.hex(0x000040));
        lights.point(Color.hex(0xFF0000), new Vec2(80.5f, 50.5f), 40);
        lights.point(Color.hex(0x00FF00), new Vec2(120.5f, 50.5f), 40);
        Picture picture = fixture.draw(lights::draw);

        assertThat(picture.at(80, 50)).isEqualTo(0xFF0040);
        assertThat(picture.at(100, 50)).isEqualTo(0x8F8F40);
        assertThat(picture.at(39, 50)).isEqualTo(0x000040);
        assertThat(fixture.draw(lights::draw).at(80, 50)).as("the next frame").isEqualTo(0x000040);
    }

    @Test
    void aConeShinesOneWay() {
        lights.cone(Colors.WHITE, new Vec2(100, 20), 500, 90, 60);
        Picture picture = fixture.draw(lights::draw);

        assertThat(picture.at(100, 80)).isGreaterThan(0xF00000);
        assertThat(List.of(picture.at(140, 80), picture.at(60, 80), picture.at(100, 10)))
                .containsOnly(0);
    }

    @Test
    void whatIsDrawnLaterIsNotLitWhateverItsOrder() {
        Picture picture = fixture.draw(canvas -> {
            canvas.setOrder(5).fillBox(Colors.WHITE, 20, 50, 10, 10);
            lights.draw(canvas.setOrder(0));
            canvas.setOrder(-5).fillBox(Colors.WHITE, 60, 50, 10, 10);
        });

        assertThat(picture.at(20, 50)).isZero();
        assertThat(picture.at(60, 50)).isEqualTo(WHITE);
    }

    @Test
    void aWallsFaceIsLitAndWhatIsBehindItIsNot() {
        buildWall(10);
        buildWall(11);
        Picture picture = litFrom(55, 55);

        for (int y = 0; y < 100; y++) {
            assertThat(picture.at(108, y)).as("the face at %d", y).isGreaterThan(0xF00000);
            assertThat(picture.at(111, y)).as("the cell behind at %d", y).isZero();
        }
    }

    @Test
    void theCornersOfARoomAreLit() {
        for (int cell = 0; cell < 200; cell++) {
            int x = cell % 20;
            int y = cell / 20;
            walls.set(x, y, x < 5 || x > 12 || y < 3 || y > 6);
        }
        Picture picture = litFrom(72, 44);

        assertThat(List.of(picture.at(45, 25), picture.at(135, 25), picture.at(45, 75), picture.at(135, 75)))
                .allMatch(color -> color > 0xF00000);
        assertThat(List.of(picture.at(35, 25), picture.at(145, 50), picture.at(90, 85)))
                .containsOnly(0);
    }

    @Test
    void anEditIsFollowedWithoutReadingTheRest() {
        buildWall(10);
        assertThat(litFrom(55, 55).at(150, 55)).isZero();

        reads = 0;
        lights.setOccluders(walls, isWall, Vec2.ZERO, 10);
        litFrom(56, 55);
        assertThat(reads).isZero();

        walls.set(10, 5, false);
        assertThat(litFrom(55, 55).at(150, 55)).isGreaterThan(0xF00000);
        assertThat(reads).isBetween(1, 64);
    }

    @Test
    void anotherGridTakesOverAndItsOriginCounts() {
        buildWall(10);
        litFrom(55, 55);
        lights.setOccluders(new StateGrid<>(1, 1, true), isWall, new Vec2(150, 40), 20);
        Picture picture = litFrom(55, 55);

        assertThat(picture.at(140, 50)).isGreaterThan(0xF00000);
        assertThat(picture.at(180, 50)).isZero();
    }

    @Test
    void aTorchInAWallShinesOutOfIt() {
        buildWall(10);
        buildWall(11);
        Picture picture = litFrom(101, 55);

        assertThat(picture.at(50, 55)).isGreaterThan(0xF00000);
        assertThat(picture.at(150, 55)).isZero();
    }

    /** Pixels on a shadow's very edge, where a slightly larger and a slightly smaller wall disagree, are left out. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void theFloorIsLitExactlyWhereAStraightLineReaches(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Vec2 light = seed == 1 ? new Vec2(100, 50) : new Vec2(random.nextFloat(90, 110), random.nextFloat(40, 60));
        List<Vec2> corners = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            Vec2 corner = new Vec2(random.nextInt(20), random.nextInt(10)).times(10);
            if (corner.plus(new Vec2(5, 5)).distanceTo(light) > 12) {
                walls.set((int) corner.x() / 10, (int) corner.y() / 10, true);
                corners.add(corner);
            }
        }
        Picture picture = litFrom(light.x(), light.y());

        int shadowed = 0;
        for (int pixel = 0; pixel < 200 * 100; pixel++) {
            int x = pixel % 200;
            int y = pixel / 200;
            boolean hidden = crosses(corners, -0.05, light, x, y);
            if (!walls.get(x / 10, y / 10) && hidden == crosses(corners, 0.05, light, x, y)) {
                assertThat(picture.at(x, y) == 0)
                        .as("the shadow at %d, %d", x, y)
                        .isEqualTo(hidden);
                shadowed += hidden ? 1 : 0;
            }
        }
        assertThat(shadowed).isBetween(1000, 16_000);
    }

    private static boolean crosses(List<Vec2> corners, double margin, Vec2 light, int x, int y) {
        return corners.stream()
                .map(at -> new Rectangle2D.Double(at.x() - margin, at.y() - margin, 10 + 2 * margin, 10 + 2 * margin))
                .anyMatch(wall -> wall.intersectsLine(light.x(), light.y(), x + 0.5, y + 0.5));
    }
}
