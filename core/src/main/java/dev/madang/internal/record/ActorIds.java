package dev.madang.internal.record;

import dev.madang.internal.math.Hashing;

/**
 * An actor's id is the same on every peer, so nothing is ever translated. Most count up from 1. That of a predicted
 * spawn is computed from what both sides know, so the client's actor and the server's are one from the start.
 */
public final class ActorIds {
    private static final long PREDICTED = 1L << 62;
    private static final long LOCAL = 1L << 61;
    private static final int ORDINAL_BITS = 12;

    private ActorIds() {}

    /** Returns the id of the {@code ordinal}th predicted actor that a spawner makes in one tick. */
    public static long predicted(long spawner, long tick, int ordinal) {
        long key = Hashing.mix(Hashing.mix(spawner) + tick) >>> (ORDINAL_BITS + 3);
        // Adding the ordinal keeps one tick's spawns in the order they were made.
        return PREDICTED + (key << ORDINAL_BITS) + ordinal;
    }

    /** Returns an id that means nothing to other peers. */
    public static long local(long serial) {
        return LOCAL + serial;
    }

    public static boolean isLocal(long id) {
        return id >= LOCAL && id < PREDICTED;
    }

    public static String describe(String simpleName, long id) {
        if (id >= PREDICTED) {
            return simpleName + "#p" + Long.toHexString(id & 0xFFFFFFFFL);
        }
        return simpleName + (id >= LOCAL ? "#local" + (id - LOCAL) : "#" + id);
    }
}
