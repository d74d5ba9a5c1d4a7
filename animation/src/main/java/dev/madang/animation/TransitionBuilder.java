package dev.madang.animation;

import static dev.madang.animation.internal.graph.ParameterType.BOOL;
import static dev.madang.animation.internal.graph.ParameterType.FLOAT;
import static dev.madang.animation.internal.graph.ParameterType.INT;
import static dev.madang.animation.internal.graph.ParameterType.TRIGGER;

import dev.madang.animation.internal.graph.AnimationErrors;
import dev.madang.animation.internal.graph.Condition;
import dev.madang.animation.internal.graph.Condition.Test;
import dev.madang.animation.internal.graph.GraphParameters;
import dev.madang.state.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The settings of one transition, from {@link LayerBuilder#transition}. It needs all of its conditions, and is a cut
 * unless it is given a fade. A parameter that is unknown or of the wrong type, or a negative time, throws an {@link
 * IllegalArgumentException}.
 */
public final class TransitionBuilder {
    private final GraphParameters parameters;
    private final @Nullable String from;
    private final String to;
    private final List<Condition> conditions = new ArrayList<>();
    private float exitTime = Transition.NO_EXIT_TIME;
    private float fade;
    private boolean fadeInCycles;
    private float offset;
    private boolean toSelf;
    private Interruption interruption = Interruption.NONE;
    private boolean ordered = true;

    TransitionBuilder(GraphParameters parameters, @Nullable String from, String to) {
        this.parameters = parameters;
        this.from = from;
        this.to = to;
    }

    /** Needs a bool to be true, or a trigger to be set. Taking the transition clears the trigger. */
    public TransitionBuilder when(Name parameter) {
        parameters.requireAny(parameter, BOOL, TRIGGER);
        return need(parameter, parameters.typeOf(parameter) == TRIGGER ? Test.TRIGGERED : Test.EQUAL, 1);
    }

    /** Needs a bool to be false. */
    public TransitionBuilder unless(Name parameter) {
        return need(parameters.require(parameter, BOOL), Test.EQUAL, 0);
    }

    /** Needs a float or an int to be greater than a value. */
    public TransitionBuilder whenAbove(Name parameter, float value) {
        return need(parameters.requireAny(parameter, FLOAT, INT), Test.ABOVE, value);
    }

    /** Needs a float or an int to be less than a value. */
    public TransitionBuilder whenBelow(Name parameter, float value) {
        return need(parameters.requireAny(parameter, FLOAT, INT), Test.BELOW, value);
    }

    /** Needs an int to have a value. */
    public TransitionBuilder whenEqual(Name parameter, int value) {
        return need(parameters.require(parameter, INT), Test.EQUAL, value);
    }

    /** Needs an int to have any other value than this. */
    public TransitionBuilder whenNotEqual(Name parameter, int value) {
        return need(parameters.require(parameter, INT), Test.NOT_EQUAL, value);
    }

    /**
     * Needs the tick to be the first that reaches a time in the state, where 1 is its whole length. Up to 1, that time
     * comes again in every cycle; above 1, it comes once.
     */
    public TransitionBuilder exitTime(float cycles) {
        exitTime = AnimationErrors.requireNonNegative("An exit time", cycles);
        return this;
    }

    /** Cross-fades for some seconds; 0.1 to 0.25 is usual. The default of 0 cuts. */
    public TransitionBuilder fade(float seconds) {
        fade = AnimationErrors.requireNonNegative("A fade", seconds);
        fadeInCycles = false;
        return this;
    }

    /** Cross-fades for a part of the time that a cycle of the state being left takes, where 1 is all of it. */
    public TransitionBuilder fadeCycles(float cycles) {
        fade(cycles);
        fadeInCycles = true;
        return this;
    }

    /** Starts the destination part of the way through, where 1 is its whole length. */
    public TransitionBuilder offset(float cycles) {
        offset = AnimationErrors.requireNonNegative("An offset", cycles);
        return this;
    }

    /** Lets a transition from any state restart its destination too. */
    public TransitionBuilder toSelf() {
        toSelf = true;
        return this;
    }

    /** Lets other transitions cut this one's fade short. Of those from its own source, only earlier ones may. */
    public TransitionBuilder interruptedBy(Interruption interruption) {
        this.interruption = interruption;
        return this;
    }

    /** Lets later transitions from the same source interrupt this one too. */
    public TransitionBuilder unordered() {
        ordered = false;
        return this;
    }

    Transition build(int index, Function<String, GraphState> states) {
        GraphState source = from == null ? null : states.apply(from);
        GraphState destination = states.apply(to);
        if (conditions.isEmpty() && exitTime == Transition.NO_EXIT_TIME) {
            throw invalid("has neither a condition nor an exit time; for the end of a clip, add exitTime(1)");
        }
        return new Transition(
                index,
                source,
                destination,
                List.copyOf(conditions),
                exitTime,
                fade,
                fadeInCycles,
                offset,
                toSelf,
                interruption,
                ordered);
    }

    private TransitionBuilder need(Name parameter, Test test, double value) {
        if (Double.isNaN(value)) {
            throw invalid("compares \"" + parameter + "\" with NaN");
        }
        conditions.add(new Condition(parameter, test, value));
        return this;
    }

    private IllegalArgumentException invalid(String cause) {
        String source = from == null ? "any state" : "\"" + from + "\"";
        return new IllegalArgumentException("The transition from " + source + " to \"" + to + "\" " + cause);
    }
}
