package dev.madang.animation;

import static dev.madang.animation.internal.graph.ParameterType.BOOL;
import static dev.madang.animation.internal.graph.ParameterType.FLOAT;
import static dev.madang.animation.internal.graph.ParameterType.INT;
import static dev.madang.animation.internal.graph.ParameterType.TRIGGER;

import dev.madang.animation.internal.graph.Condition;
import dev.madang.animation.internal.graph.ParameterType;
import dev.madang.animation.internal.graph.ParameterValues;
import dev.madang.animation.internal.posing.BoneMask;
import dev.madang.state.Name;
import dev.madang.state.Replicated;
import dev.madang.state.Smooth;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A component that runs an {@link AnimationGraph}. The game sets parameters as it moves the actor, and after all actors
 * have ticked each layer takes at most one transition.
 *
 * <pre>{@code
 * final Animator animator = add(new Animator(RunnerClips.GRAPH));
 * // ...
 * animator.setBool(RunnerClips.RUNNING, Math.abs(speed) > 0.5f);
 * animator.setBool(RunnerClips.GROUNDED, character.isGrounded());
 * }</pre>
 *
 * <p>Parameters are state, and every client that has the actor sees them. An unknown parameter, state or layer, or a
 * parameter of another type, throws an {@link IllegalArgumentException} that says what the graph has.
 */
public final class Animator extends Animated {
    @Replicated
    private @Nullable AnimationGraph graph;

    /** The hash of each parameter that has been set. Going by name, not index, lets a save outlast edits to the graph. */
    @Replicated
    private int[] names = {};

    /** Beside each name, the value of a bool, int or trigger. */
    @Replicated
    private int[] wholes = {};

    /** Beside each name, the value of a float. */
    @Replicated(precision = 1f / 256)
    @Smooth
    private float[] floats = {};

    private transient @Nullable ParameterValues values;

    Animator() {}

    /** Creates an animator that starts in the first state of each layer. */
    public Animator(AnimationGraph graph) {
        this.graph = graph;
        graph.layers.forEach(layer -> startWith(layer.states().get(0)));
    }

    /** Returns the graph that it was made with. */
    public AnimationGraph graph() {
        return Objects.requireNonNull(graph);
    }

    /** Returns a bool parameter, which is false until it is set. */
    public boolean getBool(Name parameter) {
        return valueOf(checked(parameter, BOOL)) != 0;
    }

    /** Sets a bool parameter. Transitions see it once all actors have ticked. */
    public void setBool(Name parameter, boolean value) {
        store(checked(parameter, BOOL), value ? 1 : 0, 0);
    }

    /** Returns an int parameter, which is 0 until it is set. */
    public int getInt(Name parameter) {
        return (int) valueOf(checked(parameter, INT));
    }

    /** Sets an int parameter. Transitions see it once all actors have ticked. */
    public void setInt(Name parameter, int value) {
        store(checked(parameter, INT), value, 0);
    }

    /** Returns a float parameter, which is 0 until it is set. In a view it is interpolated. */
    public float getFloat(Name parameter) {
        return (float) valueOf(checked(parameter, FLOAT));
    }

    /**
     * Sets a float parameter, such as the speed that a blend tree follows. Other clients get it to the nearest 1/256.
     *
     * @throws IllegalArgumentException if the value is not finite
     */
    public void setFloat(Name parameter, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("The parameter \"" + parameter + "\" must be finite, not " + value);
        }
        store(checked(parameter, FLOAT), 0, value);
    }

    /** Tells whether a trigger has been set, and no transition has used it yet. */
    public boolean isTriggerSet(Name parameter) {
        return valueOf(checked(parameter, TRIGGER)) != 0;
    }

    /** Sets a trigger, which stays set until a transition uses it or it is reset. */
    public void setTrigger(Name parameter) {
        store(checked(parameter, TRIGGER), 1, 0);
    }

    /** Clears a trigger, so that one which no transition could use does not fire later. */
    public void resetTrigger(Name parameter) {
        store(checked(parameter, TRIGGER), 0, 0);
    }

    /** Returns the state that the base layer entered last, even while that fades in. */
    public String state() {
        return stateOf(0).label;
    }

    /** Returns the state that a layer entered last, even while that fades in. */
    public String state(String layer) {
        return stateOf(graph().layerIndex(layer)).label;
    }

    /** Tells whether a state is the one that its layer entered last. */
    public boolean isIn(String state) {
        GraphState wanted = graph().state(state);
        return wanted.equals(stateOf(wanted.layer()));
    }

    /** Cuts to the start of a state, whatever the transitions say. */
    public void play(String state) {
        play(state, 0);
    }

    /** Cross-fades to the start of a state, whatever the transitions say. Its own transitions may interrupt that. */
    public void play(String state, float fadeSeconds) {
        enter(graph().state(state), fadeSeconds, Playhead.DIRECT, 0);
    }

    @Override
    int layers() {
        return graph().layers.size();
    }

    @Override
    float weightOf(int layer) {
        return graph().layers.get(layer).weight(values());
    }

    @Override
    BoneMask maskOf(int layer) {
        return graph().layers.get(layer).mask();
    }

    @Override
    ParameterValues values() {
        if (values == null) {
            values = this::valueOf;
        }
        return values;
    }

    @Override
    void takeTransitions(long tick, Runnable touch) {
        takeTransitionsFrom(0, tick, touch);
    }

    /** Every layer chooses before any trigger is cleared, so that they can share one. */
    private void takeTransitionsFrom(int layer, long tick, Runnable touch) {
        if (layer == layers()) {
            return;
        }
        int newest = newest(layer);
        if (newest < 0) {
            // The graph has gained this layer since a save.
            touch.run();
            enter(stateOf(layer), 0, Playhead.DIRECT, 0);
            newest = newest(layer);
        }
        Playhead current = playheads.get(newest);
        int before = current.weightAt((double) tick) < 1 ? newestBefore(newest, layer) : -1;
        Playhead fading = before < 0 ? null : playheads.get(before);
        Transition chosen = graph().layers.get(layer).choose(current, fading, values(), tick);
        takeTransitionsFrom(layer + 1, tick, touch);
        if (chosen != null) {
            touch.run();
            take(chosen, Objects.requireNonNullElse(chosen.from(), current.source()));
        }
    }

    private void take(Transition transition, Playable left) {
        List<Condition> conditions = transition.conditions();
        for (int i = 0; i < conditions.size(); i++) {
            if (conditions.get(i).test() == Condition.Test.TRIGGERED) {
                store(conditions.get(i).parameter(), 0, 0);
            }
        }
        double seconds = transition.fade();
        if (transition.fadeInCycles()) {
            double speed = (double) speed() * left.speed(values());
            seconds *= left.tree().seconds(values()) / (speed > 0 ? speed : 1);
        }
        enter(transition.to(), (float) Math.min(seconds, Float.MAX_VALUE), transition.index(), transition.offset());
    }

    private GraphState stateOf(int layer) {
        int newest = newest(layer);
        return newest < 0
                ? graph().layers.get(layer).states().get(0)
                : (GraphState) playheads.get(newest).source();
    }

    private Name checked(Name parameter, ParameterType type) {
        return graph().parameters.require(parameter, type);
    }

    private double valueOf(Name parameter) {
        int slot = slotOf(parameter);
        return slot < 0 ? 0 : (double) wholes[slot] + floats[slot];
    }

    private void store(Name parameter, int whole, float fraction) {
        int slot = slotOf(parameter);
        if (slot < 0) {
            slot = names.length;
            names = Arrays.copyOf(names, slot + 1);
            wholes = Arrays.copyOf(wholes, slot + 1);
            floats = Arrays.copyOf(floats, slot + 1);
            names[slot] = parameter.hashCode();
        }
        wholes[slot] = whole;
        floats[slot] = fraction;
    }

    private int slotOf(Name parameter) {
        int slot = names.length - 1;
        while (slot >= 0 && names[slot] != parameter.hashCode()) {
            slot--;
        }
        return slot;
    }
}
