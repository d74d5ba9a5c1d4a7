package dev.madang.internal.engine;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.GlobalState;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.WorldState;

/** A world's actors as records, and its state that belongs to no actor. */
public final class StateAccess {
    private final Kernel kernel;

    StateAccess(Kernel kernel) {
        this.kernel = kernel;
    }

    public TimeState time() {
        // A client cannot predict time that runs backwards, so it stands still and is told each tick.
        return new TimeState(
                kernel.world.tick(),
                kernel.world.isPaused() || kernel.rewinder.rewoundWorld(),
                kernel.world.timeScale());
    }

    /** Returns how many actors of a class there are, without touching them. */
    public int count(Class<?> type) {
        return kernel.actors.ofType(type).size();
    }

    /** Returns a flat copy of all state. */
    public WorldState copy() {
        return kernel.restorer.state();
    }

    /** Makes the world exactly this, with no regard to who is playing. No hook runs. */
    public void restore(WorldState state) {
        kernel.restorer.restore(state);
    }

    public GlobalState globals() {
        return kernel.globals.state();
    }

    public void setGlobals(GlobalState globals) {
        kernel.globals.set(globals);
    }

    /** Returns the id of the person who plays in this process, or 0. */
    public long localPlayerId() {
        return kernel.players.localId();
    }

    /** Captures an actor and returns its live record, to be read at once; {@link Records#NONE} if it is gone. */
    public int[] record(long id) {
        ActorEntry actor = kernel.actors.find(id);
        if (actor != null && !actor.clientLocal) {
            kernel.recorder.settle(actor);
        }
        return lastRecord(id);
    }

    /** Returns an actor's live record as it was last captured, which costs nothing. */
    public int[] lastRecord(long id) {
        return kernel.actors.recordOf(id);
    }

    /** Returns a flat copy of {@link #lastRecord}, which can be kept. */
    public int[] flatRecord(long id) {
        return Records.flatten(kernel.catalog, lastRecord(id), Recipient.SERVER);
    }

    /** Returns what the last step changed, along with all that was changed since the step before it. */
    public ChangeLog lastChanges() {
        return kernel.logs.last().changes;
    }

    /** Tells whether an actor has been written to unseen so lately that a recording may not have the write yet. */
    public boolean wasLatelyWrittenUnseen(long id) {
        ActorEntry actor = kernel.actors.find(id);
        return actor != null && kernel.recorder.wasLatelyWrittenUnseen(actor);
    }
}
