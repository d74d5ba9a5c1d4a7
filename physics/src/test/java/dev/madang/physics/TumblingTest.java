package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Lab.Thing;
import dev.madang.physics.internal.geometry.RotationVectors;
import dev.madang.world.RandomStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Boxes that spin freely, against Euler's equations. */
class TumblingTest {
    private static final Vec3 BOOK = new Vec3(0.2f, 1, 0.5f);

    private final Lab lab = new Lab();

    private Thing spinning(Vec3 size, Vec3 radiansASecond, float x) {
        Thing box = lab.loose(Shape.box(size), x, 0, 0);
        box.body()
                .setGravityScale(0)
                .setDamping(0, 0)
                .setAngularVelocity(radiansASecond.times(1 / RotationVectors.RADIANS_PER_DEGREE));
        return box;
    }

    private static Vec3 momentumOf(Thing box, Vec3 size) {
        Vec3 squares = size.times(size);
        Vec3 moments = new Vec3(squares.y() + squares.z(), squares.x() + squares.z(), squares.x() + squares.y());
        Quat rotation = box.transform().rotation();
        return rotation.rotate(rotation.inverse().rotate(box.body().spin).times(moments));
    }

    @Test
    void aWobblingBoxKeepsItsAngularMomentum() {
        Thing book = spinning(BOOK, new Vec3(2, 3, 1), 0);
        Vec3 before = momentumOf(book, BOOK);

        float worst = 0;
        for (int tick = 0; tick < 600; tick++) {
            lab.step(1);
            worst = Math.max(worst, momentumOf(book, BOOK).distanceTo(before) / before.length());
        }

        if (System.getProperty("figures") != null) {
            System.out.printf("FIGURE angular momentum: %.2f%%%n", 100 * worst);
        }
        assertThat(worst).isLessThan(0.05f);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0, false", "0, 1, 0, false", "0, 0, 1, true"})
    void onlyASpinAboutTheMiddleAxisFlips(float x, float y, float z, boolean flips) {
        Vec3 axis = new Vec3(x, y, z);
        Thing book = spinning(BOOK, axis.times(10).plus(Vec3.ONE.times(0.05f)), 0);

        float least = 1;
        for (int tick = 0; tick < 300; tick++) {
            lab.step(1);
            least = Math.min(least, book.transform().rotation().rotate(axis).dot(axis));
        }

        assertThat(flips ? -least : least).isGreaterThan(0.95f);
    }

    @Test
    void noShapeAtAnySpinGainsOrLosesEnergy() {
        RandomStream random = new RandomStream(1);
        for (int i = 0; i < 40; i++) {
            Vec3 size = new Vec3(side(random), side(random), side(random));
            Thing box = spinning(size, random.inSphere(i % 2 == 0 ? 10 : 100), 0);
            float energy = momentumOf(box, size).dot(box.body().spin);

            lab.step(600);

            assertThat(momentumOf(box, size).dot(box.body().spin))
                    .as("of %s", size)
                    .isCloseTo(energy, withinPercentage(1));
            box.despawn();
        }
    }

    @Test
    void aDoorLosesNothingToItsHinge() {
        Thing door = spinning(BOOK, Vec3.ZERO, 0);
        Vec3 axis = Vec3.ONE.normalized();
        door.add(new HingeJoint()).connect(null, Vec3.ZERO, axis);
        door.body().setAngularVelocity(axis.times(180));

        lab.step(300);

        assertThat(door.body().angularVelocity().dot(axis)).isCloseTo(180, withinPercentage(1));
    }

    /** From 1 cm to 3 m, so that there are rods and sheets. */
    private static float side(RandomStream random) {
        return 0.01f * (float) StrictMath.pow(300, random.nextFloat());
    }
}
