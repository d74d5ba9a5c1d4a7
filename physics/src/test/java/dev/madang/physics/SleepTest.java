package dev.madang.physics;

import static dev.madang.physics.Lab.BALL;
import static dev.madang.physics.Lab.CUBE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.Inspection;
import dev.madang.internal.engine.Subsystem;
import dev.madang.math.Vec3;
import dev.madang.physics.Lab.Thing;
import dev.madang.world.Actor;
import dev.madang.world.Snapshot;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SleepTest {
    private final Lab lab = new Lab();
    private final Thing floor = lab.floor();
    private final Thing lower = lab.loose(CUBE, 0, 0.5f, 0);
    private final Thing upper = lab.loose(CUBE, 0, 1.5f, 0);

    @BeforeEach
    void fallAsleep() {
        lab.step(90);
        assertThat(List.of(lower, upper)).allMatch(thing -> thing.body().isSleeping());
    }

    private static Named<Consumer<SleepTest>> when(String name, Consumer<SleepTest> change) {
        return Named.of(name, change);
    }

    static Stream<Named<Consumer<SleepTest>>> upsets() {
        return Stream.of(
                when("the floor is despawned", test -> test.floor.despawn()),
                when("the floor is lowered", test -> test.floor.transform().translate(0, -3, 0)),
                when("the floor is disabled", test -> test.floor.collider.setEnabled(false)),
                when("the floor is removed", test -> test.floor.collider.remove()),
                when("the floor becomes a trigger", test -> test.floor.collider.setTrigger(true)),
                when("the layers part", test -> test.lab.physics.layers().setCollide(0, 0, false)),
                when("gravity turns", test -> test.lab.physics.setGravity(Vec3.Y.times(5))),
                when("its support is despawned", test -> test.lower.despawn()),
                when("its support jumps away", test -> test.lower.transform().translate(9, 0, 0)),
                when("its support shrinks", test -> test.lower.transform().setScale(Vec3.ONE.times(0.2f))),
                when("its support is struck", test -> test.lower.body().addImpulse(new Vec3(20, 0, 0))),
                when(
                        "a ball arrives",
                        test -> test.lab
                                .loose(BALL, -3, 1.6f, 0)
                                .body()
                                .setMass(5)
                                .setVelocity(new Vec3(20, 0, 0))));
    }

    @ParameterizedTest
    @MethodSource("upsets")
    void aSleepingBodyWakesWhen(Consumer<SleepTest> upset) {
        Vec3 before = upper.at();

        upset.accept(this);
        lab.step(45);

        assertThat(upper.at().distanceTo(before)).isGreaterThan(0.5f);
    }

    @Test
    void anEditThatRunsNoSetterWakesIt() {
        Inspection inspection = Engine.of(lab.simulation).inspection();
        upper.body().willChange();
        upper.body().gravityScale = -1;
        int[] edited = Engine.of(lab.simulation).state().record(upper.id()).clone();
        upper.body().willChange();
        upper.body().gravityScale = 1;
        lab.step(1);
        assertThat(upper.body().isSleeping()).isTrue();

        inspection.set(edited);
        lab.step(45);

        assertThat(upper.at().y()).isGreaterThan(3);
    }

    @Test
    void aRestoreDoesNotWakeIt() {
        Snapshot snapshot = lab.simulation.capture();
        floor.transform().translate(0, -3, 0);
        lab.step(10);

        lab.simulation.restore(snapshot);
        lab.step(1);

        assertThat(lab.again(upper).body().isSleeping()).isTrue();
    }

    @Test
    void aStepLeavesSleepingAndStaticBodiesAlone() {
        Thing far = lab.loose(BALL, 30, 50, 0);
        lab.step(2);
        TouchWatch watch =
                Subsystem.of(lab.world, TouchWatch.class, host -> new TouchWatch(List.of(floor, upper, far)));

        lab.step(30);

        assertThat(far.at().y()).isLessThan(49);
        assertThat(watch.touched).containsExactly(far);
    }

    /** Notes which actors are marked for capture. Subsystems run in order of name, so this follows physics. */
    private static final class TouchWatch implements Subsystem {
        final Set<Actor> touched = new HashSet<>();
        private final List<Actor> watched;

        TouchWatch(List<Actor> watched) {
            this.watched = watched;
        }

        @Override
        public void changed(Actor actor) {}

        @Override
        public void removed(Actor actor) {}

        @Override
        public void afterActors() {
            watched.stream().filter(actor -> ActorEntry.of(actor).touched).forEach(touched::add);
        }
    }
}
