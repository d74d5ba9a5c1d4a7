package dev.madang.physics;

import static dev.madang.physics.Lab.BALL;
import static dev.madang.physics.Lab.CUBE;
import static dev.madang.physics.Lab.G;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.Lab.Thing;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The solver against what a textbook says. Run with {@code -Dfigures} to print each error. */
class ClosedFormTest {
    private final Lab lab = new Lab();

    private static void check(String what, double measured, double exact, double percent) {
        if (System.getProperty("figures") != null) {
            System.out.printf(
                    "FIGURE %s: %.5f against %.5f, %+.3f%%%n", what, measured, exact, 100 * (measured / exact - 1));
        }
        assertThat(measured).as(what).isCloseTo(exact, withinPercentage(percent));
    }

    @Test
    void freeFall() {
        Thing stone = lab.loose(BALL, 0, 0, 0);

        lab.step(120);

        check("fall in 2 s", -stone.at().y(), G * 2 * 2 / 2, 0.25);
        check("speed after 2 s", -stone.body().velocity().y(), G * 2, 0.01);
    }

    @ParameterizedTest
    @ValueSource(floats = {30, 45, 60})
    void aProjectilesRange(float degrees) {
        Thing shot = lab.loose(BALL, 0, 0, 0);
        shot.body().setVelocity(Vec2.fromAngle(degrees).times(20));

        Vec3 before;
        do {
            before = shot.at();
            lab.step(1);
        } while (shot.at().y() > 0);

        Vec3 landing =
                before.lerp(shot.at(), before.y() / (before.y() - shot.at().y()));
        check("range at " + degrees, landing.x(), 20 * 20 * Maths.sin(2 * degrees) / G, 0.25);
    }

    @ParameterizedTest
    @CsvSource({"0.5, false", "0.8, false", "1, false", "0.8, true"})
    void bounceHeight(float restitution, boolean box) {
        lab.floor();
        Thing dropped = lab.loose(box ? CUBE : BALL, 0, 5.5f, 0);
        dropped.collider.setRestitution(restitution);

        lab.step(65);
        float highest = 0;
        for (int tick = 0; tick < 80; tick++) {
            lab.step(1);
            highest = Math.max(highest, dropped.at().y() - 0.5f);
        }

        check("bounce of " + (box ? "box " : "ball ") + restitution, highest, 5 * restitution * restitution, 1.5);
    }

    @ParameterizedTest
    @CsvSource({"0.2, 0", "0.6, 0", "0.6, 37", "0.9, 0"})
    void theAngleAtWhichABoxStartsToSlide(float friction, float heading) {
        float holds = 0;
        float slides = 45;
        while (slides - holds > 0.02f) {
            float middle = (holds + slides) / 2;
            if (slideIn2Seconds(friction, middle, heading) > 0.01f) {
                slides = middle;
            } else {
                holds = middle;
            }
        }

        check("sliding angle at " + friction + ", heading " + heading, slides, Maths.atan2(friction, 1), 1.5);
    }

    @Test
    void aBoxSlidesDownASteeperSlopeAtTheRightRate() {
        check("slide", slideIn2Seconds(0.3f, 30, 37), G * (Maths.sin(30) - 0.3 * Maths.cos(30)) * 2, 1);
    }

    private static float slideIn2Seconds(float friction, float slope, float heading) {
        Lab lab = new Lab();
        Quat tilt = Quat.axisAngle(Vec3.Y, heading).times(Quat.axisAngle(Vec3.Z, slope));
        Thing ramp = lab.fixed(Shape.box(new Vec3(60, 1, 60)), 0, 0, 0);
        Vec3 start = tilt.rotate(new Vec3(0, 0.7f, 0));
        Thing box = lab.loose(Shape.box(new Vec3(1, 0.4f, 0.7f)), start.x(), start.y(), start.z());
        for (Thing thing : List.of(ramp, box)) {
            thing.transform().setRotation(tilt);
            thing.collider.setFriction(friction);
        }
        lab.step(120);
        return box.at().distanceTo(start);
    }

    @Test
    void aBallRollsDownAtFiveSeventhsOfASlide() {
        lab.floor();
        lab.physics.setGravity(new Vec3(G * Maths.sin(20), -G * Maths.cos(20), 0));
        Thing ball = lab.loose(BALL, 0, 0.5f, 0);
        ball.body().setDamping(0, 0);

        lab.step(120);

        check("rolling speed", ball.body().velocity().x(), 2 * G * Maths.sin(20) * 5 / 7, 1);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.5f, 1})
    void aHeadOnCollision(float restitution) {
        lab.physics.setGravity(Vec3.ZERO);
        Thing heavy = lab.loose(BALL, -3, 0, 0);
        Thing light = lab.loose(BALL, 3, 0, 0);
        heavy.body().setMass(3).setVelocity(new Vec3(5, 0, 0));
        light.body().setVelocity(new Vec3(-2, 0, 0));
        heavy.collider.setRestitution(restitution);

        lab.step(90);

        float lightSpeed = light.body().velocity().x();
        check("momentum at " + restitution, 3 * heavy.body().velocity().x() + lightSpeed, 13, 0.001);
        check("parting speed at " + restitution, lightSpeed, (13 + 3 * restitution * 7) / 4, 0.1);
    }

    @Test
    void aGlancingCollisionOfBoxesKeepsMomentum() {
        lab.physics.setGravity(Vec3.ZERO);
        Thing heavy = lab.loose(CUBE, -3, 0.4f, 0.2f);
        Thing light = lab.loose(CUBE, 0, 0, 0);
        heavy.transform().setRotation(Quat.axisAngle(Vec3.ONE, 30));
        heavy.body().setMass(4).setVelocity(new Vec3(6, 0, 0));

        lab.step(60);

        Vec3 momentum = heavy.body().velocity().times(4).plus(light.body().velocity());
        assertThat(light.body().velocity().length()).isGreaterThan(2);
        assertThat(momentum.distanceTo(new Vec3(24, 0, 0))).isLessThan(1e-4f);
    }

    @Test
    void aPendulumOnARod() {
        Vec3 start = Vec2.fromAngle(-80).times(2).withZ(0);
        Thing bob = lab.loose(Shape.sphere(0.05f), start.x(), start.y(), 0);
        bob.add(new DistanceJoint()).connect(null, start, Vec3.ZERO);

        check("period on a rod", periodOf(bob), periodAt10Degrees(2), 0.1);
        assertThat(bob.at().length()).isCloseTo(2, within(1e-3f));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPlankOnAHinge(boolean planar) {
        Vec3 start = Vec2.fromAngle(-80).withZ(0);
        Thing plank = lab.loose(Shape.box(new Vec3(2, 0.1f, 0.1f)), start.x(), start.y(), 0);
        plank.transform().setAngle(-80);
        plank.body().setPlanar(planar).setDamping(0, 0);
        plank.add(new HingeJoint()).connect(null, Vec2.ZERO);

        check("period on a hinge", periodOf(plank), periodAt10Degrees(1 + (2 * 2 + 0.1 * 0.1) / 12), 0.1);
    }

    private static double periodAt10Degrees(double length) {
        double swing = Math.toRadians(10);
        return 2 * Math.PI * Math.sqrt(length / G) * (1 + swing * swing / 16);
    }

    private double periodOf(Thing bob) {
        List<Double> crossings = new ArrayList<>();
        for (int tick = 0; tick < 1200; tick++) {
            float before = bob.at().x();
            lab.step(1);
            if (before > 0 && bob.at().x() <= 0) {
                crossings.add((tick + before / (before - bob.at().x())) / 60.0);
            }
        }
        return (crossings.get(crossings.size() - 1) - crossings.get(0)) / (crossings.size() - 1);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, true", "1, 0, false", "1, 0.05, true", "1, 0.05, false", "0.25, 0.05, true", "0.25, 0.05, false"
    })
    void aColumnOfTenBoxesStandsForAMinute(float size, float untidiness, boolean maySleep) {
        lab.floor();
        List<Thing> boxes = new ArrayList<>();
        for (int level = 0; level < 10; level++) {
            float aside = size * untidiness * Maths.sin(140f * level);
            Thing box = lab.loose(Shape.box(Vec3.ONE.times(size)), aside, size * (level + 0.5f), -aside / 2);
            box.transform().setRotation(Quat.axisAngle(Vec3.Y, 100 * untidiness * level));
            box.body().setSleepAllowed(maySleep);
            boxes.add(box);
        }
        Vec3 top = boxes.get(9).at();

        lab.step(3600);

        check(
                "height of the top of " + size + " m, " + untidiness + ", " + maySleep,
                boxes.get(9).at().y(),
                top.y(),
                0.5);
        assertThat(boxes.get(9).at().distanceTo(top)).isLessThan(0.02f);
        assertThat(boxes).allMatch(box -> box.body().isSleeping() == maySleep);
    }
}
