package dev.madang.net.internal.server;

import java.util.Arrays;

/**
 * Follows the discrete parts of one pawn's inputs, to tell which input may stand in for those that are not known yet. One with a
 * fresh press may not, or the press would repeat. One with a fresh release must, or the button would be pressed again.
 */
final class Buttons {
    /** Bounds how long a button must be in another state for that to count as its rest. */
    private static final int MOST_VOTES = 120;

    private long[] last = {};

    /** Each part's commonest value of late, by majority vote. */
    private long[] rest = {};

    private int[] votes = {};

    Buttons copy() {
        Buttons copy = new Buttons();
        copy.last = last;
        copy.rest = rest;
        copy.votes = votes;
        return copy;
    }

    /**
     * Takes the next input's parts, and tells whether each is as it was or at rest.
     *
     * @param follows whether the frame before had an input too
     */
    boolean areSteady(long[] parts, boolean follows) {
        boolean steady = follows && parts.length == last.length;
        rest = Arrays.copyOf(rest, parts.length);
        votes = Arrays.copyOf(votes, parts.length);
        for (int i = 0; i < parts.length; i++) {
            steady = steady && (parts[i] == last[i] || (parts[i] == rest[i] && votes[i] > 1));
            rest[i] = votes[i] == 0 ? parts[i] : rest[i];
            votes[i] = Math.min(MOST_VOTES, votes[i] + (parts[i] == rest[i] ? 1 : -1));
        }
        last = parts;
        return steady;
    }
}
