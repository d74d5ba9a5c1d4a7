package dev.madang.animation;

import dev.madang.animation.internal.graph.Condition;
import dev.madang.animation.internal.graph.ParameterValues;
import dev.madang.state.Name;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A way from one state to another.
 *
 * @param index its place in its layer, which is its priority
 * @param from null for any state
 * @param exitTime in cycles, or {@link #NO_EXIT_TIME}
 * @param fade in seconds, or else in cycles of the state that is left
 * @param offset the cycles at which {@code to} starts
 */
record Transition(
        int index,
        @Nullable GraphState from,
        GraphState to,
        List<Condition> conditions,
        float exitTime,
        float fade,
        boolean fadeInCycles,
        float offset,
        boolean toSelf,
        Interruption interruption,
        boolean ordered) {
    static final float NO_EXIT_TIME = -1;

    /** Tells whether it can be taken in a tick, out of the state that a playhead runs. */
    boolean isOpen(Playhead playhead, ParameterValues values, long tick) {
        if (from == null && !toSelf && to.equals(playhead.source())) {
            return false;
        }
        for (int i = 0; i < conditions.size(); i++) {
            if (!conditions.get(i).holds(values)) {
                return false;
            }
        }
        return exitTime == NO_EXIT_TIME || playhead.reaches(tick, exitTime, exitTime <= 1);
    }

    int fingerprint() {
        Name source = from == null ? null : from.name();
        int tests = conditions.stream().map(Condition::fingerprint).toList().hashCode();
        return Objects.hash(
                source, to.name(), tests, exitTime, fade, fadeInCycles, offset, toSelf, interruption.name(), ordered);
    }
}
