package dev.madang.animation;

import dev.madang.animation.internal.graph.AnimationErrors;
import dev.madang.animation.internal.graph.GraphParameters;
import dev.madang.animation.internal.graph.ParameterType;
import dev.madang.state.Name;
import org.jspecify.annotations.Nullable;

/** The settings of one state of a graph, from {@link LayerBuilder#state(String, Clip)}. */
public final class StateBuilder {
    private final GraphParameters parameters;
    private final String label;
    private final BlendTree tree;
    private float speed = 1;
    private @Nullable Name speedParameter;

    StateBuilder(GraphParameters parameters, String label, BlendTree tree) {
        this.parameters = parameters;
        this.label = label;
        this.tree = tree;
    }

    /**
     * Sets how fast the state's clips run. The default of 1 is as they were made.
     *
     * @throws IllegalArgumentException if it is negative or not finite
     */
    public StateBuilder speed(float speed) {
        this.speed = AnimationErrors.requireNonNegative("A speed", speed);
        return this;
    }

    /** Multiplies the state's speed by a float parameter. Below 0 that counts as 0. */
    public StateBuilder speed(Name parameter) {
        speedParameter = parameters.require(parameter, ParameterType.FLOAT);
        return this;
    }

    GraphState build(String graph, int layer) {
        return new GraphState(graph, label, layer, tree, speed, speedParameter);
    }
}
