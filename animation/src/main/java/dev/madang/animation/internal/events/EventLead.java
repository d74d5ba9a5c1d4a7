package dev.madang.animation.internal.events;

import java.util.Arrays;

/**
 * Which clip of a blend fires its events, and what the clips that led before it have fired. It changes only when the
 * lead does, so a steady blend sends nothing.
 *
 * @param clip an index into the tree
 * @param heard for each of the tree's {@linkplain BlendEvents#names names}, the latest {@linkplain BlendEvents occurrence} that an earlier
 *     leader reached. It is never changed once the record is made.
 */
@SuppressWarnings("ArrayRecordComponent")
public // State has no immutable list, and it is compared as words.
record EventLead(int clip, double[] heard) {
    /** Earlier than any occurrence. */
    private static final double NONE = -Double.MAX_VALUE;

    /** That of a single clip, which is not kept in state. */
    public static final EventLead SINGLE_CLIP = first(0);

    public static EventLead first(int clip) {
        return new EventLead(clip, new double[0]);
    }

    /** A save may be older than the tree, and so know fewer names. */
    double lastHeard(int name) {
        return name < heard.length ? heard[name] : NONE;
    }

    @Override
    public String toString() {
        return "EventLead[clip=" + clip + ", heard=" + Arrays.toString(heard) + "]";
    }
}
