package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Very uneven masses, and places far from the origin. */
class ExtremesTest {
    private final Lab lab = new Lab();

    @ParameterizedTest
    @ValueSource(floats = {30, 100, 300, 700})
    void aBoxThatBearsManyTimesItsMassSettles(float load) {
        SyncTest.watch(lab.simulation);
        lab.floor();
        lab.loose(Lab.CUBE, 0, 0.5f, 0);
        Lab.Thing heavy = lab.loose(Lab.CUBE, 0.1f, 1.6f, 0);
        heavy.body().setMass(load);

        lab.step(600);

        assertThat(lab.again(heavy).body().isSleeping()).isTrue();
        assertThat(lab.again(heavy).at().y()).isCloseTo(1.5f, within(0.01f));
    }

    @ParameterizedTest
    @ValueSource(floats = {10, 30, 50, 100, 200})
    void aChainOfLightLinksHoldsAWeight(float weight) {
        Lab.Thing last = null;
        for (int i = 1; i <= 10; i++) {
            Lab.Thing link = lab.loose(Shape.sphere(0.2f), i * 0.5f, 0, 0);
            link.body().setMass(i == 10 ? weight : 1);
            link.add(new HingeJoint()).connect(last, new Vec3(i * 0.5f - 0.5f, 0, 0), Vec3.Z);
            last = link;
        }

        for (int tick = 0; tick < 300; tick++) {
            lab.step(1);
            assertThat(last.at().length()).isLessThan(5.25f);
        }
    }

    @Test
    void aHeavyPileOnALiftDoesNotChangeHowAnotherBodyOnItMoves() {
        assertThat(riderAfterASecond(true)).isEqualTo(riderAfterASecond(false));
    }

    @ParameterizedTest
    @ValueSource(floats = {0.02f, 0.1f, 0.5f, 3})
    void bodiesAndCharactersKeepTheirSpeedTenKilometresOut(float speed) {
        SyncTest.watch(lab.simulation);
        lab.fixed(Shape.box(new Vec3(200, 1, 200)), 10_000, -0.5f, -10_000);
        Lab.Thing body = lab.loose(Lab.BALL, 10_000, 9, -10_000);
        body.body().setGravityScale(0).setVelocity(new Vec3(speed, 0, 0));
        Hiker hiker = Course.hiker(lab.world, new Vec3(10_000, 0, -10_000));

        for (int tick = 0; tick < 300; tick++) {
            hiker.character.walk(new Vec3(0, 0, speed));
            lab.step(1);
        }

        assertThat(body.at().x() - 10_000).isCloseTo(5 * speed, within(speed / 20));
        assertThat(hiker.feet().z() + 10_000).isCloseTo(5 * speed, within(speed / 20));
    }

    @Test
    void aStackSleepsTenKilometresOut() {
        lab.fixed(Shape.box(new Vec3(200, 1, 200)), 10_000, -0.5f, 10_000);
        lab.loose(Lab.CUBE, 10_000, 0.5f, 10_000);
        Lab.Thing top = lab.loose(Lab.CUBE, 10_000.2f, 1.7f, 10_000);

        lab.step(180);

        assertThat(top.body().isSleeping()).isTrue();
        assertThat(top.at().y()).isCloseTo(1.5f, within(0.005f));
    }

    private static Vec3 riderAfterASecond(boolean withPile) {
        Lab lab = new Lab();
        Lab.Thing lift = lab.loose(Shape.box(new Vec3(20, 1, 20)), 0, -0.5f, 0);
        lift.body().setType(Body.Type.KINEMATIC).setVelocity(new Vec3(1, 1, 0));
        Lab.Thing rider = lab.loose(Lab.CUBE, -5, 0.6f, 0);
        if (withPile) {
            lab.loose(Lab.CUBE, 5, 0.5f, 0);
            lab.loose(Lab.CUBE, 5, 1.5f, 0).body().setMass(300);
        }
        lab.step(60);
        return rider.at();
    }
}
