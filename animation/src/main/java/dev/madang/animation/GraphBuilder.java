package dev.madang.animation;

import dev.madang.animation.internal.graph.GraphParameters;
import dev.madang.animation.internal.graph.ParameterType;
import dev.madang.state.Name;
import java.util.ArrayList;
import java.util.List;

/**
 * Declares an {@link AnimationGraph}: first its parameters, which start at 0 or false, and then the base layer and any
 * others. It is itself the builder of the base layer. A name that is declared twice throws an {@link
 * IllegalArgumentException}.
 */
public final class GraphBuilder extends LayerBuilder {
    private final List<LayerBuilder> upper = new ArrayList<>();

    GraphBuilder(String graph) {
        super(graph, new GraphParameters(graph), "base");
    }

    /**
     * Declares parameters that are true or false, for {@link TransitionBuilder#when} and {@link
     * TransitionBuilder#unless}.
     */
    public GraphBuilder bools(Name... names) {
        parameters.declare(ParameterType.BOOL, names);
        return this;
    }

    /** Declares parameters that are whole numbers, such as the index of a weapon. */
    public GraphBuilder ints(Name... names) {
        parameters.declare(ParameterType.INT, names);
        return this;
    }

    /** Declares parameters that are floats, for blend trees, speeds, weights and thresholds. */
    public GraphBuilder floats(Name... names) {
        parameters.declare(ParameterType.FLOAT, names);
        return this;
    }

    /** Declares flags that stay set until a transition uses them. */
    public GraphBuilder triggers(Name... names) {
        parameters.declare(ParameterType.TRIGGER, names);
        return this;
    }

    /** Adds a state machine whose pose is laid over those of the layers before it. The first is named "base". */
    public LayerBuilder layer(String name) {
        if (name.equals(this.name) || upper.stream().anyMatch(layer -> layer.name.equals(name))) {
            throw new IllegalArgumentException(
                    "The graph \"" + graph + "\" has two layers named \"" + name + "\"; rename one");
        }
        LayerBuilder layer = new LayerBuilder(graph, parameters, name);
        upper.add(layer);
        return layer;
    }

    List<GraphLayer> buildLayers() {
        List<GraphLayer> layers = new ArrayList<>(List.of(build(0)));
        upper.forEach(layer -> layers.add(layer.build(layers.size())));
        return List.copyOf(layers);
    }
}
