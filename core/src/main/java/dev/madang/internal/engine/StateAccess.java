package dev.madang.internal.engine;

import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.GlobalState;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.WorldState;

/** A world's actors as records, and its state that belongs to no actor. */
public interface StateAccess {

    TimeState time();

    /** Returns how many actors of a class there are, without touching them. */
    int count(Class<?> type);

    /** Returns a copy of all state. */
    WorldState copy();

    /** Makes the world exactly this, with no regard to who is playing. No hook runs. */
    void restore(WorldState state);

    GlobalState globals();

    void setGlobals(GlobalState globals);

    /** Returns the id of the person who plays in this process, or 0. */
    long localPlayerId();

    /** Captures an actor and returns its live record, to be read at once; {@link Records#NONE} if it is gone. */
    int[] record(long id);

    /** Returns an actor's live record as it was last captured, which costs nothing. */
    int[] lastRecord(long id);

    /** Returns what the last step changed, along with all that was changed since the step before it. */
    ChangeLog lastChanges();

    /** Scans every actor, and throws if one changed without having been marked. */
    void checkUnmarkedWrites();
}
