package dev.madang.animation;

import java.util.Arrays;

/**
 * Which clip of a blend fires its events, and what the clips that led before it have fired. It changes only when the
 * lead does, so a steady blend sends nothing.
 *
 * @param clip an index into the tree
 * @param heard for each of the tree's {@linkplain Beats#names names}, the latest {@linkplain Beats beat} that an earlier
 *     leader reached. It is never changed once the record is made.
 */
@SuppressWarnings("ArrayRecordComponent") // State has no immutable list, and it is compared as words.
record Lead(int clip, double[] heard) {
    /** Earlier than any beat. */
    private static final double NONE = -Double.MAX_VALUE;

    /** That of a single clip, which is not kept in state. */
    static final Lead SOLE = first(0);

    static Lead first(int clip) {
        return new Lead(clip, new double[0]);
    }

    /** A save may be older than the tree, and so know fewer names. */
    double lastHeard(int name) {
        return name < heard.length ? heard[name] : NONE;
    }

    @Override
    public String toString() {
        return "Lead[clip=" + clip + ", heard=" + Arrays.toString(heard) + "]";
    }
}
