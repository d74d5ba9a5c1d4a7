package dev.madang.physics;

import static dev.madang.physics.Lab.BALL;
import static dev.madang.physics.Lab.CUBE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec3;
import dev.madang.physics.Lab.Thing;
import org.junit.jupiter.api.Test;

class JointTest {
    private final Lab lab = new Lab();

    private HingeJoint door() {
        Thing post = lab.fixed(Shape.box(new Vec3(0.2f, 2, 0.2f)), 0, 0, 0);
        Thing door = lab.loose(Shape.box(new Vec3(1, 2, 0.05f)), 0.5f, 0, 0);
        door.body().setMass(20).setDamping(0, 0);
        return door.add(new HingeJoint()).connect(post, Vec3.ZERO, Vec3.Y);
    }

    @Test
    void aDoorTurnsOnlyAboutItsHingeAndStopsAtItsLimits() {
        HingeJoint hinge = door().setLimits(-20, 100);
        Body body = hinge.actor().component(Body.class);

        body.addImpulse(new Vec3(0, 5, -30), new Vec3(1, 1, 0));
        lab.step(60);
        assertThat(hinge.angle()).isCloseTo(100, within(0.5f));
        assertThat(hinge.transform().toWorld(new Vec3(-0.5f, 1, 0)).distanceTo(Vec3.Y))
                .isLessThan(0.002f);

        body.setAngularVelocity(new Vec3(0, -900, 0));
        lab.step(90);
        assertThat(hinge.angle()).isCloseTo(-20, within(0.5f));
    }

    @Test
    void joinedActorsPassThroughEachOtherUntilTheJointLetsThemCollide() {
        Thing shelf = lab.fixed(CUBE, 0, 0, 0);
        Thing weight = lab.loose(BALL, 0, 2, 0);
        DistanceJoint rope = weight.add(new DistanceJoint())
                .connect(shelf, weight.at(), shelf.at())
                .setLength(0, 3);
        lab.step(120);
        assertThat(weight.at().y()).isCloseTo(-3, within(0.01f));

        rope.setColliding(true);
        weight.transform().teleport(new Vec3(0, 2, 0));
        lab.step(120);

        assertThat(rope.isColliding()).isTrue();
        assertThat(weight.at().y()).isCloseTo(1, within(0.01f));
    }

    @Test
    void aMotorIsLimitedByItsTorque() {
        HingeJoint hinge = door().setMotor(90, 1000);
        lab.step(60);
        assertThat(hinge.angle()).isCloseTo(90, within(1f));

        hinge.setMotor(-900, 5);
        lab.step(60);

        float moment = 20 / 3f;
        assertThat(hinge.actor().component(Body.class).angularVelocity().y())
                .isCloseTo(90 - (float) Math.toDegrees(5 / moment), within(1f));
    }

    @Test
    void aRopeIsSlackUntilItsLength() {
        Thing weight = lab.loose(BALL, 0, -1, 0);
        weight.add(new DistanceJoint()).connect(null, weight.at(), Vec3.ZERO).setLength(0, 4);

        lab.step(30);
        assertThat(weight.body().velocity().y()).isCloseTo(-Lab.G / 2, within(1e-3f));
        lab.step(90);
        assertThat(weight.at().y()).isCloseTo(-4, within(1e-3f));
    }

    @Test
    void aSwingingChainHoldsTogether() {
        Thing link = null;
        for (int i = 0; i < 10; i++) {
            Thing next = lab.loose(Shape.box(new Vec3(1, 0.2f, 0.2f)), i + 0.5f, 0, 0);
            next.add(new HingeJoint()).connect(link, new Vec3(i, 0, 0), Vec3.Z);
            link = next;
        }

        float lowest = 0;
        for (int tick = 0; tick < 600; tick++) {
            lab.step(1);
            assertThat(link.at().length()).isLessThan(9.6f);
            lowest = Math.min(lowest, link.at().y());
        }
        assertThat(lowest).isLessThan(-9);
    }

    @Test
    void aHangingBodyWakesWhenItsJointOrItsSupportGoes() {
        Thing hook = lab.fixed(CUBE, 0, 0, 0);
        Thing first = lab.loose(BALL, 0, -3, 0);
        Thing second = lab.loose(BALL, 0, -6, 0);
        hook.add(new DistanceJoint()).connect(first, hook.at(), first.at());
        DistanceJoint lower = first.add(new DistanceJoint()).connect(second, first.at(), second.at());
        lab.step(90);
        assertThat(second.body().isSleeping()).isTrue();

        lower.remove();
        lab.step(90);
        assertThat(second.at().y()).isLessThan(-15);
        assertThat(first.body().isSleeping()).isTrue();

        hook.despawn();
        lab.step(60);
        assertThat(first.at().y()).isLessThan(-7);
    }
}
