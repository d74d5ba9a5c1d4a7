package dev.madang.internal.engine;

import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import java.util.List;

/** What an inspector needs of a world beyond its public API. Looking touches no actor. The world's thread only. */
public interface Inspection {
    /** An actor; {@code parentId} is 0 unless it has a parent in this world. */
    record Entry(long id, StateClass type, long parentId) {}

    /** Returns every actor, oldest first, the client-local ones too. */
    List<Entry> actors();

    /** Returns a copy of an actor's record as of the last step, or {@link Records#NONE} if it is gone. */
    int[] recordOf(long id);

    /** Makes an actor's state that of a record, as a change that a recording holds. Between steps; server only. */
    void set(int[] record);

    /** Returns the earliest tick that {@link #seek} can reach. */
    long oldestTick();

    /** Returns the latest tick that {@link #seek} can reach, which is past the present one after going back. */
    long newestTick();

    /**
     * Takes the whole world to a tick, or as near as it can, at the end of the next step. Unlike a rewind it keeps the way
     * forward, until a tick runs. What else has changed since it last went back is undone. Server only.
     */
    void seek(long tick);

    /** Gives up the ticks after the present one, so that changes made now are kept. */
    void forgetFuture();
}
