package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Easing;
import dev.madang.state.StateList;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SequenceTest {
    record Knock(int times) {}

    static final class Door extends Actor {
        final StateList<String> log = new StateList<>();
        float angle;
        boolean unlocked;
        int knocks;
    }

    static final class Lamp extends Component {
        static final Sequence<Lamp> BLINK =
                Sequence.of("lamp.blink", Lamp.class, steps -> steps.forever(each -> each.run(lamp -> lamp.blinks++)));

        int blinks;
    }

    static final Sequence<Door> WAITS = door(
            "waits",
            steps -> steps.run(note("a"))
                    .waitTicks(2)
                    .run(note("b"))
                    .waitSeconds(0.1f)
                    .run(note("c"))
                    .waitUntil(door -> door.unlocked)
                    .run(note("d")));
    static final Sequence<Door> SWING = door(
            "swing",
            steps -> steps.tween(4 / 60f, Easing.IN_QUAD, (door, t) -> door.angle = 16 * t)
                    .run(note("open")));
    static final Sequence<Door> LOOPS = door(
            "loops",
            steps -> steps.repeat(2, each -> each.run(note("n")).waitTicks(2))
                    .repeatWhile(
                            door -> door.knocks < 2,
                            each -> each.run(door -> door.knocks++).run(note("w")))
                    .branch(
                            door -> door.unlocked,
                            then -> then.run(note("yes")),
                            otherwise -> otherwise.waitTicks(1).run(note("no"))));
    static final Sequence<Door> LANES = door(
            "lanes",
            steps -> steps.parallel(
                            slow -> slow.waitTicks(3).run(note("slow")),
                            quick -> quick.waitTicks(1).run(note("quick")))
                    .race(
                            answer -> answer.waitFor(Knock.class, (door, knock) -> (door.knocks += knock.times()) >= 3)
                                    .run(note("answered")),
                            giveUp -> giveUp.waitTicks(5).run(note("gave up")))
                    .waitTicks(10));
    static final Sequence<Door> QUITS = door(
            "quits",
            steps -> steps.waitTicks(1)
                    .run(door -> door.cancel(SequenceTest.QUITS))
                    .run(note("too late")));
    static final Sequence<Door> DIES =
            door("dies", steps -> steps.waitTicks(1).run(Actor::despawn).run(note("too late")));

    private final Simulation simulation = Simulation.start(EmptyRules.class, 1);
    private final World world = simulation.world();
    private final Ref<Door> door = Ref.to(world.spawn(Door.class));

    private static Sequence<Door> door(String name, Consumer<Steps<Door>> steps) {
        return Sequence.of("door." + name, Door.class, steps);
    }

    private static Consumer<Door> note(String what) {
        return door -> door.log.add(what + "@" + door.world().tick());
    }

    private Door door() {
        return door.get(world);
    }

    @Test
    void eachKindOfWaitEndsOnItsTick() {
        door().start(WAITS);
        simulation.step(20);
        assertThat(door().isRunning(WAITS)).isTrue();
        door().unlocked = true;
        simulation.step();

        assertThat(door().log).containsExactly("a@0", "b@2", "c@8", "d@21");
        assertThat(door().isRunning(WAITS)).isFalse();
    }

    @Test
    void aSleepingSequenceIsNotCaptured() {
        door().start(WAITS);
        simulation.step(4);
        assertThat(Engine.of(simulation).state().lastChanges().size()).isZero();
    }

    @Test
    void aTweenIsEasedAndEndsExactly() {
        door().start(SWING);
        for (float expected : new float[] {1, 4, 9, 16, 16}) {
            simulation.step();
            assertThat(door().angle).isEqualTo(expected);
        }
        assertThat(door().log).containsExactly("open@4");
    }

    @Test
    void loopsAndBranches() {
        door().start(LOOPS);
        simulation.step(10);
        assertThat(door().log).containsExactly("n@0", "n@2", "w@4", "w@5", "no@7");
    }

    @Test
    void anEventWinsARaceAndTheLoserIsDropped() {
        door().start(LANES);
        world.publish(new Knock(9));
        simulation.step(4);
        world.publish(new Knock(2));
        simulation.step();
        world.publish(new Knock(1));
        simulation.step(20);

        assertThat(door().log).containsExactly("quick@1", "slow@3", "answered@6");
    }

    @Test
    void aLaneThatLostNoLongerHearsEvents() {
        door().start(LANES);
        simulation.step(9);
        world.publish(new Knock(5));

        assertThat(door().log).endsWith("gave up@8");
        assertThat(door().knocks).isZero();
    }

    @Test
    void startingAgainRestarts() {
        door().start(WAITS);
        simulation.step();
        door().start(WAITS);
        simulation.step(3);
        assertThat(door().log).containsExactly("a@0", "a@1", "b@3");
    }

    @Test
    void aSequenceStopsAtOnceWhenCancelledOrItsActorEnds() {
        Door doomed = world.spawn(Door.class);
        doomed.start(DIES);
        door().start(QUITS);
        simulation.step(3);

        assertThat(door().log).isEmpty();
        assertThat(doomed.log).isEmpty();
        assertThat(doomed.isAlive()).isFalse();
    }

    @Test
    void aSequenceEndsWithItsComponent() {
        Lamp lamp = door().add(new Lamp());
        lamp.start(Lamp.BLINK);
        simulation.step(3);
        door().component(Lamp.class).remove();
        Lamp next = door().add(new Lamp());
        simulation.step(3);

        assertThat(List.of(lamp.blinks, next.blinks)).containsExactly(4, 0);
    }

    @Property(seed = "1", tries = 30)
    void aRestoreIntoAnotherWorldResumesMidStep(@ForAll @IntRange(max = 12) int ticks) {
        Simulation first = Simulation.start(EmptyRules.class, 1);
        SyncTest.watch(first);
        Door original = first.world().spawn(Door.class);
        List.of(WAITS, SWING, LOOPS, LANES).forEach(original::start);
        first.step(ticks);

        Simulation second = Simulation.start(EmptyRules.class, 2);
        second.restore(first.capture());
        for (Simulation each : List.of(first, second)) {
            each.step(2);
            each.world().publish(new Knock(3));
            each.step(20);
        }

        assertThat(second.world().first(Door.class).log).isEqualTo(original.log).contains("c@8", "open@4");
        assertThat(second.stateHash()).isEqualTo(first.stateHash());
    }

    /** It has no definition in a field of its own. */
    static final class Listed {
        static final List<Sequence<Door>> ALL =
                List.of(door("listed", steps -> steps.waitTicks(2).run(door -> door.log.add("done"))));
    }

    @Test
    void aDefinitionInAConstantListIsKnownByItsName() {
        Simulation first = Simulation.start(EmptyRules.class, 1);
        first.world().spawn(Door.class).start(Listed.ALL.get(0));
        Simulation second = Simulation.start(EmptyRules.class, 1);

        second.restore(first.capture());
        second.step(3);

        assertThat(second.world().first(Door.class).log).containsExactly("done");
    }

    @Test
    void mistakesNameTheirFix() {
        assertThatThrownBy(() -> door().start(door("loose", steps -> {})))
                .hasMessageContaining("keep it in a static final field");
        assertThatThrownBy(() -> door().start(Lamp.BLINK))
                .hasMessageContaining("is for a Lamp, and cannot run on Door#2");
    }
}
