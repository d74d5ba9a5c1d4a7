package dev.madang.animation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.Engine;
import dev.madang.state.Name;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each state but the first is reached by a trigger of its own name. */
class InterruptionTest extends OnStage {
    static final AnimationGraph DEFAULT = graph("DEFAULT", running -> {});
    static final AnimationGraph SOURCE = graph("SOURCE", running -> running.interruptedBy(Interruption.SOURCE));
    static final AnimationGraph UNORDERED = graph(
            "UNORDERED", running -> running.interruptedBy(Interruption.SOURCE).unordered());
    static final AnimationGraph DESTINATION =
            graph("DESTINATION", running -> running.interruptedBy(Interruption.DESTINATION));
    static final AnimationGraph SOURCE_FIRST =
            graph("SOURCE_FIRST", running -> running.interruptedBy(Interruption.SOURCE_THEN_DESTINATION));
    static final AnimationGraph DESTINATION_FIRST =
            graph("DESTINATION_FIRST", running -> running.interruptedBy(Interruption.DESTINATION_THEN_SOURCE));

    private static AnimationGraph graph(String name, Consumer<TransitionBuilder> running) {
        return AnimationGraph.of(name, graph -> {
            graph.state("source");
            for (String state : List.of("higher", "running", "lower", "next", "any1", "any2", "any3")) {
                graph.triggers(Name.of(state)).state(state);
            }
            graph.transition("source", "higher").when(Name.of("higher"));
            running.accept(graph.transition("source", "running")
                    .when(Name.of("running"))
                    .fade(1));
            graph.transition("source", "lower").when(Name.of("lower"));
            graph.transition("running", "next").when(Name.of("next"));
            for (String state : List.of("any1", "any2", "any3")) {
                graph.transitionFromAny(state).when(Name.of(state)).fade(1);
            }
        });
    }

    @ParameterizedTest
    @CsvSource({
        "DEFAULT, running, higher lower next, running",
        "DEFAULT, running, any3, any3",
        "DEFAULT, any2, any1, any1",
        "DEFAULT, any2, any3, any2",
        "SOURCE, running, higher, higher",
        "SOURCE, running, lower next, running",
        "SOURCE, running, higher any3, any3",
        "UNORDERED, running, lower, lower",
        "UNORDERED, running, running lower, lower",
        "DESTINATION, running, higher lower, running",
        "DESTINATION, running, higher next, next",
        "SOURCE_FIRST, running, higher next, higher",
        "SOURCE_FIRST, running, lower next, next",
        "DESTINATION_FIRST, running, higher next, next",
        "DESTINATION_FIRST, running, higher, higher"
    })
    void aFadeIsInterruptedOnlyAsItAllows(String graph, String first, String then, String expected) {
        Animator animator = run(Engine.of(simulation).catalog().definition(AnimationGraph.class, graph));
        animator.setTrigger(Name.of(first));
        stepTo(10);

        List.of(then.split(" ", -1)).forEach(trigger -> animator.setTrigger(Name.of(trigger)));
        stepTo(11);

        assertThat(animator.state()).isEqualTo(expected);
    }
}
