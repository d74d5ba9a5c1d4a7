package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.madang.math.Vec3;
import java.util.Arrays;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class RandomPointsTest {
    private static final float RADIUS = 3;

    private final RandomStream random = new RandomStream(1);

    @Test
    void pointsFillACircleEvenly() {
        assertEven(2, () -> random.inCircle(RADIUS).withZ(0));
    }

    @Test
    void pointsFillASphereEvenly() {
        assertEven(3, () -> random.inSphere(RADIUS));
    }

    @Test
    void theSeedDecidesThePoints() {
        assertThat(random.inSphere(1))
                .isEqualTo(new RandomStream(1).inSphere(1))
                .isNotEqualTo(new RandomStream(2).inSphere(1));
    }

    /** Counts points in cells of one size: four shells, each cut by the sign of every axis. */
    private static void assertEven(int dimensions, Supplier<Vec3> points) {
        int expected = 4000;
        int[] cells = new int[4 << dimensions];
        for (int i = 0; i < expected * cells.length; i++) {
            Vec3 point = points.get();
            assertThat(point.length()).isLessThanOrEqualTo(RADIUS);
            int shell = Math.min(3, (int) (4 * StrictMath.pow(point.length() / RADIUS, dimensions)));
            cells[
                    (shell << dimensions)
                            + (point.x() < 0 ? 1 : 0)
                            + (point.y() < 0 ? 2 : 0)
                            + (point.z() < 0 ? 4 : 0)]++;
        }
        assertThat(Arrays.stream(cells))
                .allSatisfy(count -> assertThat(count).isCloseTo(expected, withinPercentage(6)));
    }
}
