package dev.madang.animation;

import dev.madang.animation.internal.graph.AnimationErrors;
import dev.madang.animation.internal.graph.GraphParameters;
import dev.madang.state.Definition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A state machine that chooses clips: its parameters, states, transitions and layers. An {@link Animator} runs it. Keep
 * it in a {@code static final} field; any number of animators can share it. Immutable.
 *
 * <pre>{@code
 * static final AnimationGraph GRAPH = AnimationGraph.of("runner", graph -> {
 *     graph.bools(RUNNING, GROUNDED, RISING, HURT);
 *     graph.state("idle", IDLE);
 *     graph.state("run", RUN);
 * // ...
 * graph.transitionFromAny("idle").unless(HURT).when(GROUNDED).unless(RUNNING);
 * graph.transitionFromAny("run").unless(HURT).when(GROUNDED).when(RUNNING);
 * // ...
 * });
 * }</pre>
 */
public final class AnimationGraph extends Definition {
    final GraphParameters parameters;
    final List<GraphLayer> layers;

    private final Map<String, GraphState> states = new LinkedHashMap<>();

    private AnimationGraph(String name, GraphBuilder builder) {
        super(name);
        parameters = builder.parameters.copy();
        layers = builder.buildLayers();
        for (GraphLayer layer : layers) {
            for (GraphState state : layer.states()) {
                if (states.put(state.label, state) != null) {
                    throw new IllegalArgumentException(
                            "The graph \"" + name + "\" has two states named \"" + state.label + "\"; rename one");
                }
            }
        }
    }

    /**
     * Declares a graph, by calling the declaration once, now. The name must be unique in the game.
     *
     * @throws IllegalArgumentException if a layer has no states, a name is unknown or used twice, or a transition has
     *     neither a condition nor an exit time
     */
    public static AnimationGraph of(String name, Consumer<GraphBuilder> declaration) {
        GraphBuilder builder = new GraphBuilder(name);
        declaration.accept(builder);
        return new AnimationGraph(name, builder);
    }

    @Override
    public List<? extends Definition> members() {
        return List.copyOf(states.values());
    }

    @Override
    public int fingerprint() {
        return Objects.hash(
                parameters.fingerprint(),
                layers.stream().map(GraphLayer::fingerprint).toList());
    }

    GraphState state(String label) {
        GraphState state = states.get(label);
        if (state == null) {
            throw AnimationErrors.unknownName(toString(), "state", label, states.keySet());
        }
        return state;
    }

    int layerIndex(String name) {
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).name().equals(name)) {
                return i;
            }
        }
        throw AnimationErrors.unknownName(
                toString(), "layer", name, layers.stream().map(GraphLayer::name).toList());
    }
}
