package dev.madang.animation;

import dev.madang.animation.internal.graph.GraphParameters;
import dev.madang.animation.internal.graph.ParameterType;
import dev.madang.animation.internal.posing.BoneMask;
import dev.madang.state.Name;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Declares one layer of a graph. It starts in its first state. A state's name must be unique in the whole graph. */
public sealed class LayerBuilder permits GraphBuilder {
    final String graph;
    final GraphParameters parameters;
    final String name;

    private final List<StateBuilder> states = new ArrayList<>();
    private final List<TransitionBuilder> transitions = new ArrayList<>();
    private BoneMask mask = BoneMask.ALL;
    private float weight = 1;
    private @Nullable Name weightParameter;

    LayerBuilder(String graph, GraphParameters parameters, String name) {
        this.graph = graph;
        this.parameters = parameters;
        this.name = name;
    }

    /** Adds a state that plays nothing, so the layers below show through. Its cycle is a second long. */
    public final StateBuilder state(String name) {
        return add(name, BlendTree.EMPTY);
    }

    /** Adds a state that plays a clip. One that does not loop holds its last frame until a transition is taken. */
    public final StateBuilder state(String name, Clip clip) {
        return add(name, clip.tree());
    }

    /**
     * Adds a state that plays a blend of clips.
     *
     * @throws IllegalArgumentException if the tree has no clips, or its parameters are not floats of this graph
     */
    public final StateBuilder state(String name, BlendTree tree) {
        if (tree.size() == 0) {
            throw new IllegalArgumentException("The blend tree of the state \"" + name + "\" has no clips; add some");
        }
        tree.axes.forEach(axis -> parameters.require(axis, ParameterType.FLOAT));
        return add(name, tree);
    }

    /**
     * Adds a transition between two states of this layer. Of those from one state, the first whose conditions hold is
     * taken.
     */
    public final TransitionBuilder transition(String from, String to) {
        return add(new TransitionBuilder(parameters, from, to));
    }

    /**
     * Adds a transition from every other state of this layer. Such transitions are tried first, even during a
     * cross-fade.
     */
    public final TransitionBuilder transitionFromAny(String to) {
        return add(new TransitionBuilder(parameters, null, to));
    }

    /**
     * Limits this layer to some bones and all their descendants, such as the spine for the upper body. By default it
     * moves all.
     *
     * @throws IllegalArgumentException if no bone is named
     */
    public final LayerBuilder mask(String... bones) {
        if (bones.length == 0) {
            throw new IllegalArgumentException("The mask of the layer \"" + name + "\" names no bones");
        }
        mask = new BoneMask(List.of(bones));
        return this;
    }

    /**
     * Sets how much of this layer shows. The default is 1.
     *
     * @throws IllegalArgumentException unless it is from 0 to 1
     */
    public final LayerBuilder weight(float weight) {
        if (!(weight >= 0 && weight <= 1)) {
            throw new IllegalArgumentException("A layer's weight must be from 0 to 1, not " + weight);
        }
        this.weight = weight;
        return this;
    }

    /** Multiplies this layer's weight by a float parameter, which is clamped from 0 to 1. */
    public final LayerBuilder weight(Name parameter) {
        weightParameter = parameters.require(parameter, ParameterType.FLOAT);
        return this;
    }

    final GraphLayer build(int index) {
        if (states.isEmpty()) {
            throw new IllegalArgumentException(
                    "The layer \"" + name + "\" of the graph \"" + graph + "\" has no states");
        }
        List<GraphState> built =
                states.stream().map(state -> state.build(graph, index)).toList();
        List<Transition> builtTransitions = new ArrayList<>();
        transitions.forEach(transition ->
                builtTransitions.add(transition.build(builtTransitions.size(), label -> find(label, built))));
        return new GraphLayer(name, built, List.copyOf(builtTransitions), mask, weight, weightParameter);
    }

    private GraphState find(String label, List<GraphState> built) {
        return built.stream()
                .filter(state -> state.label.equals(label))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The layer \"" + name + "\" of the graph \"" + graph
                        + "\" has no state \"" + label + "\"; it has "
                        + built.stream().map(state -> state.label).toList()));
    }

    private StateBuilder add(String label, BlendTree tree) {
        StateBuilder state = new StateBuilder(parameters, label, tree);
        states.add(state);
        return state;
    }

    private TransitionBuilder add(TransitionBuilder transition) {
        transitions.add(transition);
        return transition;
    }
}
