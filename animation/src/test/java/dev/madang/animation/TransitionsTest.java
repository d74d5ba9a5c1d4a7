package dev.madang.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.state.Name;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Each graph has the states a, b, c and d, which last a second. Only d does not loop. */
class TransitionsTest extends OnStage {
    static final Name FLAG = Name.of("flag");
    static final Name COUNT = Name.of("count");
    static final Name LEVEL = Name.of("level");
    static final Name GO = Name.of("go");
    static final Name OTHER = Name.of("other");
    static final Clip ROUND = Clip.looping("round", 1);
    static final Clip SINGLE = Clip.once("single", 1);

    static final AnimationGraph CONDITIONS = graph("conditions", graph -> {
        graph.transition("a", "b").when(FLAG).whenAbove(LEVEL, 0.5f).whenEqual(COUNT, 16_777_217);
        graph.transition("b", "c").unless(FLAG).whenBelow(LEVEL, 0).whenNotEqual(COUNT, 3);
    });
    static final AnimationGraph EXITS = graph("exits", graph -> {
        graph.transition("a", "d").when(FLAG).exitTime(0.75f);
        graph.transition("b", "d").when(FLAG).exitTime(3.5f);
        graph.transition("c", "d").when(FLAG).exitTime(1);
        graph.transition("d", "a").when(GO).exitTime(1);
    });
    static final AnimationGraph AT_ONCE = graph("at once", graph -> {
        graph.transition("a", "b").when(GO);
        graph.transition("b", "c").exitTime(0);
    });
    static final AnimationGraph FADES = graph("fades", graph -> {
        graph.state("slow", ROUND).speed(0.25f);
        graph.transition("slow", "b").when(GO).fade(0.5f).offset(0.25f);
        graph.transition("slow", "b").when(OTHER).fadeCycles(0.5f);
        graph.transition("b", "c").when(FLAG);
    });
    static final AnimationGraph ORDER = graph("order", graph -> {
        graph.transition("a", "c").when(GO);
        graph.transition("a", "b").when(GO).when(OTHER);
        graph.transition("c", "a").when(OTHER);
        graph.transitionFromAny("d").when(FLAG);
    });
    static final AnimationGraph SELF = graph("self", graph -> {
        graph.transitionFromAny("a").when(GO);
        graph.transitionFromAny("a").when(OTHER).toSelf();
    });
    static final AnimationGraph SHARED = graph("shared", graph -> {
        graph.transition("a", "b").when(GO);
        LayerBuilder upper = graph.layer("upper");
        upper.state("x");
        upper.state("y");
        upper.transition("x", "y").when(GO);
    });
    static final AnimationGraph PACED = graph("paced", graph -> {
        graph.state("paced", SINGLE).speed(2).speed(LEVEL);
        graph.transition("paced", "a").exitTime(1);
    });

    static AnimationGraph graph(String name, Consumer<GraphBuilder> rest) {
        return AnimationGraph.of(name, graph -> {
            graph.bools(FLAG).ints(COUNT).floats(LEVEL).triggers(GO, OTHER);
            graph.state("a", ROUND);
            graph.state("b", ROUND);
            graph.state("c", ROUND);
            graph.state("d", SINGLE);
            rest.accept(graph);
        });
    }

    @Test
    void aTransitionNeedsAllOfItsConditions() {
        Animator animator = run(CONDITIONS);

        assertThat(after(animator, false, 1, 16_777_217)).isEqualTo("a");
        assertThat(after(animator, true, 0.5f, 16_777_217)).isEqualTo("a");
        assertThat(after(animator, true, 1, 16_777_216)).isEqualTo("a");
        assertThat(after(animator, true, 1, 16_777_217)).isEqualTo("b");

        assertThat(after(animator, true, -1, 2)).isEqualTo("b");
        assertThat(after(animator, false, 0, 2)).isEqualTo("b");
        assertThat(after(animator, false, -1, 3)).isEqualTo("b");
        assertThat(after(animator, false, -1, 2)).isEqualTo("c");
        assertThat(animator.getInt(COUNT)).isEqualTo(2);
        assertThat(animator.getFloat(LEVEL)).isEqualTo(-1);
        assertThat(animator.getBool(FLAG)).isFalse();
    }

    @Test
    void anExitTimeIsOneMoreCondition() {
        Animator animator = run(EXITS);
        animator.setBool(FLAG, true);

        assertThat(tickThatEnters(animator, "d")).isEqualTo(45);
    }

    @Test
    void anExitTimeBelowOneHoldsForOneTickInEachLoop() {
        Animator animator = run(EXITS);
        stepTo(45);

        animator.setBool(FLAG, true);

        assertThat(tickThatEnters(animator, "d")).isEqualTo(105);
    }

    @Test
    void anExitTimeAboveOneWaitsForThatManyLoops() {
        Animator animator = run(EXITS);
        animator.play("b");
        animator.setBool(FLAG, true);

        assertThat(tickThatEnters(animator, "d")).isEqualTo(210);
    }

    @Test
    void anExitTimeAboveOneNeverComesAgain() {
        Animator animator = run(EXITS);
        animator.play("b");
        stepTo(210);

        animator.setBool(FLAG, true);
        stepTo(800);

        assertThat(animator.state()).isEqualTo("b");
    }

    @Test
    void anExitTimeOfOneIsTheEndOfEachLoopAndNotTheStart() {
        Animator animator = run(EXITS);
        animator.play("c");
        animator.setBool(FLAG, true);
        assertThat(tickThatEnters(animator, "d")).isEqualTo(60);

        animator.play("c");
        animator.setBool(FLAG, false);
        stepTo(121);
        animator.setBool(FLAG, true);

        assertThat(tickThatEnters(animator, "d")).isEqualTo(180);
    }

    @Test
    void aClipThatHasEndedStillCountsCyclesSoItIsNeverStuck() {
        Animator animator = run(EXITS);
        animator.play("d");
        stepTo(70);

        animator.setTrigger(GO);

        assertThat(tickThatEnters(animator, "a")).isEqualTo(120);
    }

    @Test
    void aStateRunsForATickBeforeItsExitTimeCanFire() {
        Animator animator = run(AT_ONCE);
        animator.setTrigger(GO);

        assertThat(tickThatEnters(animator, "b")).isEqualTo(1);
        assertThat(tickThatEnters(animator, "c")).isEqualTo(2);
    }

    @Test
    void aFadeIsInSecondsAndAnOffsetIsWhereTheDestinationStarts() {
        Animator animator = run(FADES);
        animator.play("slow");
        animator.setTrigger(GO);
        animator.setBool(FLAG, true);

        stepTo(1);

        assertThat(animator.seconds()).isEqualTo(0.25f);
        assertThat(tickThatEnters(animator, "c")).isEqualTo(1 + 30);
    }

    @Test
    void aFadeInCyclesGoesByTheLengthOfTheSource() {
        Animator animator = run(FADES);
        animator.play("slow");
        animator.setTrigger(OTHER);
        animator.setBool(FLAG, true);

        assertThat(tickThatEnters(animator, "c")).isEqualTo(1 + 120);
    }

    @Test
    void theFirstOpenTransitionWinsAndUsesOnlyItsOwnTriggers() {
        Animator animator = run(ORDER);
        animator.setTrigger(GO);
        animator.setTrigger(OTHER);

        stepTo(1);

        assertThat(animator.state()).isEqualTo("c");
        assertThat(animator.isTriggerSet(GO)).isFalse();
        assertThat(animator.isTriggerSet(OTHER)).isTrue();
    }

    @Test
    void anUnusedTriggerFiresLaterInAnotherStateUnlessItIsReset() {
        Animator animator = run(ORDER);
        animator.setTrigger(OTHER);
        stepTo(100);
        animator.play("c");
        assertThat(tickThatEnters(animator, "a")).isEqualTo(101);

        animator.setTrigger(GO);
        animator.resetTrigger(GO);
        stepTo(110);

        assertThat(animator.state()).isEqualTo("a");
    }

    @Test
    void transitionsFromAnyStateComeFirstWhereverTheyAreDeclared() {
        Animator animator = run(ORDER);
        animator.setTrigger(GO);
        animator.setBool(FLAG, true);

        stepTo(1);

        assertThat(animator.state()).isEqualTo("d");
    }

    @Test
    void anyStateEntersTheCurrentStateAgainOnlyIfAsked() {
        Animator animator = run(SELF);
        animator.setTrigger(GO);
        stepTo(30);
        assertThat(animator.seconds()).isCloseTo(0.5f, within(1e-6f));

        animator.setTrigger(OTHER);
        stepTo(31);

        assertThat(animator.seconds()).isZero();
    }

    @Test
    void everyLayerSeesATriggerBeforeItIsCleared() {
        Animator animator = run(SHARED);
        animator.setTrigger(GO);

        stepTo(1);

        assertThat(animator.state("base")).isEqualTo("b");
        assertThat(animator.state("upper")).isEqualTo("y");
        assertThat(animator.isTriggerSet(GO)).isFalse();
    }

    @Test
    void theSpeedsOfTheStateItsParameterAndTheAnimatorMultiply() {
        Animator animator = run(PACED);
        animator.play("paced");
        animator.setFloat(LEVEL, -1);
        stepTo(10);

        animator.setFloat(LEVEL, 3);
        animator.setSpeed(0.5f);

        assertThat(tickThatEnters(animator, "a")).isEqualTo(10 + 20);
    }

    @Test
    void aDisabledAnimatorTakesNoTransition() {
        Animator animator = run(ORDER);
        animator.setEnabled(false);
        animator.setTrigger(GO);
        stepTo(5);

        animator.setEnabled(true);

        assertThat(tickThatEnters(animator, "c")).isEqualTo(6);
    }

    private String after(Animator animator, boolean flag, float level, int count) {
        animator.setBool(FLAG, flag);
        animator.setFloat(LEVEL, level);
        animator.setInt(COUNT, count);
        simulation.step();
        return animator.state();
    }

    private long tickThatEnters(Animator animator, String state) {
        while (!animator.isIn(state) && simulation.world().tick() < 1000) {
            simulation.step();
        }
        return simulation.world().tick();
    }
}
