package dev.madang.internal.sequence;

import dev.madang.internal.kernel.WorldBridge;
import dev.madang.world.Sequence;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * A {@link Sequence} as it runs.
 *
 * @param events the steps that wait for an event
 * @param counters how many counters a run of it needs, as {@code timers} says of timers
 * @param shape the {@link #shapeOf} its outline
 */
public record SequenceProgram(
        Class<?> target,
        SequenceNode root,
        SequenceOutline outline,
        List<SequenceNode.Event> events,
        int counters,
        int timers,
        int shape) {
    public static SequenceProgram of(Sequence<?> sequence) {
        return WorldBridge.INSTANCE.programOf(sequence);
    }

    /** Hashes the kinds of step and their order. Files hold this hash, so it must never change. */
    public static int shapeOf(SequenceOutline outline) {
        return textOf(outline).hashCode();
    }

    private static String textOf(SequenceOutline outline) {
        String parts = outline.parts().stream().map(SequenceProgram::textOf).collect(Collectors.joining());
        return outline.kind() == SequenceOutline.Kind.SERIES
                ? "(" + parts + ")"
                : parts + outline.kind().name().toLowerCase(Locale.ROOT) + " ";
    }
}
