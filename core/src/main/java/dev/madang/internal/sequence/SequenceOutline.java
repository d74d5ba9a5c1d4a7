package dev.madang.internal.sequence;

import java.util.List;

/**
 * One step of a sequence without its code, which is what a file knows of it.
 *
 * @param detail what tells it from others of its kind, such as the length of a wait; or empty
 * @param parts the steps of a series, the body of a loop, the two ways of a branch, or the lanes of a race
 */
public record SequenceOutline(Kind kind, String detail, List<SequenceOutline> parts) {
    /** Files hold these names. */
    public enum Kind {
        SERIES,
        RUN,
        WAIT,
        UNTIL,
        EVENT,
        TWEEN,
        REPEAT,
        WHILE,
        BRANCH,
        PARALLEL,
        RACE
    }

    /** Tells whether it has the parts that its kind needs. */
    public boolean isWellFormed() {
        boolean allSeries = parts.stream().allMatch(part -> part.kind == Kind.SERIES);
        return switch (kind) {
            case SERIES -> parts.stream().noneMatch(part -> part.kind == Kind.SERIES);
            case REPEAT, WHILE -> allSeries && parts.size() == 1;
            case BRANCH -> allSeries && parts.size() == 2;
            case PARALLEL, RACE -> allSeries;
            default -> parts.isEmpty();
        };
    }
}
