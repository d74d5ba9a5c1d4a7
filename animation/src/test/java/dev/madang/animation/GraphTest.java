package dev.madang.animation;

import static dev.madang.animation.TransitionsTest.COUNT;
import static dev.madang.animation.TransitionsTest.FLAG;
import static dev.madang.animation.TransitionsTest.GO;
import static dev.madang.animation.TransitionsTest.LEVEL;
import static dev.madang.animation.TransitionsTest.ROUND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.state.Name;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GraphTest extends OnStage {
    @Test
    void anUnknownNameIsAnErrorThatListsTheKnownOnes() {
        Animator animator = run(Hero.GRAPH);

        assertThatThrownBy(() -> animator.setFloat(Name.of("Speed"), 1))
                .hasMessage("The graph \"hero\" has no parameter \"Speed\"; it has [speed, ducking, attack]");
        assertThatThrownBy(() -> animator.play("jump"))
                .hasMessage("The graph \"hero\" has no state \"jump\"; it has [move, duck, free, swing]");
        assertThatThrownBy(() -> animator.isIn("jump")).hasMessageContaining("[move, duck, free, swing]");
        assertThatThrownBy(() -> animator.state("legs"))
                .hasMessage("The graph \"hero\" has no layer \"legs\"; it has [base, arms]");
    }

    @Test
    void aValueOfTheWrongKindIsAnError() {
        Animator animator = run(Hero.GRAPH);

        assertThatThrownBy(() -> animator.setBool(Hero.ATTACK, true))
                .hasMessage("In the graph \"hero\", \"attack\" has the type trigger, not bool");
        assertThatThrownBy(() -> animator.setFloat(Hero.SPEED, Float.NaN)).hasMessageContaining("must be finite");
    }

    @Test
    void aMistakeInAGraphIsFoundWhenItIsDeclared() {
        refused(graph -> graph.transition("a", "e").when(GO), "has no state \"e\"; it has [a, b, c, d]");
        refused(graph -> graph.transition("a", "b").when(Hero.HIT), "it has [flag, count, level, go, other]");
        refused(graph -> graph.transition("a", "b").when(LEVEL), "has the type float, not bool or trigger");
        refused(graph -> graph.transition("a", "b").fade(1), "neither a condition nor an exit time");
        refused(graph -> graph.layer("upper").state("a"), "two states named \"a\"");
        refused(graph -> graph.layer("upper"), "\"upper\" of the graph \"bad\" has no states");
        refused(graph -> graph.layer("base"), "two layers named \"base\"");
        refused(graph -> graph.ints(FLAG), "declares \"flag\" twice");
        refused(graph -> graph.state("e", BlendTree.of(LEVEL)), "has no clips");
        refused(graph -> graph.state("e", BlendTree.of(COUNT).at(0, ROUND)), "has the type int, not float");
        refused(graph -> graph.state("e", BlendTree.of(LEVEL).at(0, 0, ROUND)), "needs one coordinate");
        refused(graph -> graph.state("e", BlendTree.of(LEVEL).at(1, ROUND).at(1, ROUND)), "same point as another");
    }

    @Test
    void aClientWhoseRulesDifferHasAnotherFingerprint() {
        Stream<Consumer<GraphBuilder>> variants = Stream.of(
                graph -> {},
                graph -> graph.ints(Hero.HIT),
                graph -> graph.transition("a", "b").when(GO),
                graph -> graph.transition("a", "c").when(GO),
                graph -> graph.transition("a", "b").when(FLAG),
                graph -> graph.transition("a", "b").when(GO).fade(1),
                graph -> graph.transition("a", "b").when(GO).exitTime(1));

        assertThat(variants.map(
                        variant -> TransitionsTest.graph("same", variant).fingerprint()))
                .doesNotHaveDuplicates();
        assertThat(Stream.of(ROUND, Clip.once("round", 1), Clip.looping("round", 2), ROUND.withEvent(0, GO))
                        .map(Clip::fingerprint))
                .doesNotHaveDuplicates();
    }

    private static void refused(Consumer<GraphBuilder> mistake, String message) {
        assertThatThrownBy(() -> TransitionsTest.graph("bad", mistake))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }
}
