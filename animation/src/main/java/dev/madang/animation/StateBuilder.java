package dev.madang.animation;

import dev.madang.state.Name;
import org.jspecify.annotations.Nullable;

/** The settings of one state of a graph. */
public final class StateBuilder {
    private final Parameters parameters;
    private final String label;
    private final BlendTree tree;
    private float speed = 1;
    private @Nullable Name speedParameter;

    StateBuilder(Parameters parameters, String label, BlendTree tree) {
        this.parameters = parameters;
        this.label = label;
        this.tree = tree;
    }

    /** Sets how fast the state's clips run; at first, 1. */
    public StateBuilder speed(float speed) {
        this.speed = Checks.fromZero("A speed", speed);
        return this;
    }

    /** Multiplies the state's speed by a float parameter. Below 0 that counts as 0. */
    public StateBuilder speed(Name parameter) {
        speedParameter = parameters.require(parameter, ParameterType.FLOAT);
        return this;
    }

    State build(String graph, int layer) {
        return new State(graph, label, layer, tree, speed, speedParameter);
    }
}
