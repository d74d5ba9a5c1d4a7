package dev.madang.physics;

import static dev.madang.physics.Lab.BALL;
import static dev.madang.physics.Lab.CUBE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec3;
import dev.madang.physics.Lab.Thing;
import dev.madang.world.Commands;
import org.junit.jupiter.api.Test;

/** Bodies together with parents and undo. */
class CombinationsTest {
    private final Lab lab = new Lab();

    @Test
    void aBodyThatTurnsDynamicIsNotPushedByItsDescendantsColliders() {
        Thing parent = lab.loose(CUBE, 0, 0, 0);
        parent.body().setGravityScale(0).setType(Body.Type.STATIC);
        Thing child = lab.fixed(CUBE, 0.5f, 0, 0);
        child.transform().setParent(parent);
        lab.fixed(CUBE, 0, 0.5f, 0).transform().setParent(child);
        lab.step(2);

        parent.body().setType(Body.Type.DYNAMIC);
        lab.step(5);

        assertThat(parent.at().length()).isZero();
    }

    @Test
    void undoWakesABodyThatFellAsleepUnderTheSettingItTakesBack() {
        Thing ball = lab.loose(BALL, 0, 0, 0);
        Commands commands = lab.world.service(Commands.class);
        commands.execute("float", () -> ball.body().setGravityScale(0));
        lab.step(60);
        assertThat(ball.body().isSleeping()).isTrue();

        commands.undo();
        lab.step(60);

        assertThat(ball.at().y()).isCloseTo(-Lab.G / 2, within(0.05f));
    }

    @Test
    void undoOfAJointsLengthWakesItsOtherEnd() {
        Thing hook = lab.fixed(BALL, 0, 0, 0);
        Thing weight = lab.loose(BALL, 0, -2, 0);
        DistanceJoint rope = hook.add(new DistanceJoint());
        rope.connect(weight, hook.at(), weight.at());
        rope.setLength(0, 4);
        Commands commands = lab.world.service(Commands.class);
        commands.execute("shorten", () -> rope.setLength(0, 2));
        lab.step(120);
        assertThat(weight.body().isSleeping()).isTrue();

        commands.undo();
        lab.step(120);

        assertThat(weight.at().distanceTo(new Vec3(0, -4, 0))).isLessThan(0.02f);
    }
}
