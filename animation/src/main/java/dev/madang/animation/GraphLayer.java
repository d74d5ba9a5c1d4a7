package dev.madang.animation;

import dev.madang.animation.internal.graph.ParameterValues;
import dev.madang.animation.internal.posing.BoneMask;
import dev.madang.state.Name;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One state machine of a graph, which starts in its first state, and the rules by which it picks a transition. */
record GraphLayer(
        String name,
        List<GraphState> states,
        List<Transition> transitions,
        BoneMask mask,
        float weight,
        @Nullable Name weightParameter) {

    float weight(ParameterValues values) {
        return weightParameter == null ? weight : weight * (float) Math.max(0, Math.min(1, values.of(weightParameter)));
    }

    /**
     * Returns the transition to take in a tick, or null.
     *
     * @param fading the playhead that {@code current} is fading in over, or null
     */
    @Nullable
    Transition choose(Playhead current, @Nullable Playhead fading, ParameterValues values, long tick) {
        // A saved index may be from before the graph was edited.
        boolean known = current.transition() >= 0 && current.transition() < transitions.size();
        Transition running = fading != null && known ? transitions.get(current.transition()) : null;
        Transition any = first(null, current, running, values, tick);
        if (any != null) {
            return any;
        }
        if (fading == null || running == null) {
            return first(current.source(), current, null, values, tick);
        }
        Transition ofSource = first(fading.source(), fading, running, values, tick);
        Transition ofDestination = first(current.source(), current, running, values, tick);
        return switch (running.interruption()) {
            case NONE -> null;
            case SOURCE -> ofSource;
            case DESTINATION -> ofDestination;
            case SOURCE_THEN_DESTINATION -> ofSource != null ? ofSource : ofDestination;
            case DESTINATION_THEN_SOURCE -> ofDestination != null ? ofDestination : ofSource;
        };
    }

    int fingerprint() {
        int transitionsHash =
                transitions.stream().map(Transition::fingerprint).toList().hashCode();
        return Objects.hash(name, states.get(0).name(), transitionsHash, weight, weightParameter);
    }

    /** Returns the first open transition from a state, or from any state, that may interrupt the running one. */
    private @Nullable Transition first(
            @Nullable Playable from,
            Playhead playhead,
            @Nullable Transition running,
            ParameterValues values,
            long tick) {
        for (int i = 0; i < transitions.size(); i++) {
            Transition transition = transitions.get(i);
            if (!Objects.equals(transition.from(), from)) {
                continue;
            }
            if (running != null && running.index() == i) {
                if (running.ordered()) {
                    return null;
                }
            } else if (transition.isOpen(playhead, values, tick)) {
                return transition;
            }
        }
        return null;
    }
}
