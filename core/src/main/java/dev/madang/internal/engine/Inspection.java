package dev.madang.internal.engine;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.capture.Overwrite;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.kernel.Phase;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import java.util.ArrayList;
import java.util.List;

/** What an inspector needs of a world beyond its public API. Looking touches no actor. The world's thread only. */
public final class Inspection {
    private final Kernel kernel;

    Inspection(Kernel kernel) {
        this.kernel = kernel;
    }

    /** An actor; {@code parentId} is 0 unless it has a parent in this world. */
    public record Entry(long id, StateClass type, long parentId) {}

    /** Returns every actor, oldest first, the client-local ones too. */
    public List<Entry> actors() {
        ActorList all = kernel.actors.all();
        List<Entry> entries = new ArrayList<>(all.size());
        for (int i = 0; i < all.size(); i++) {
            ActorEntry actor = all.get(i);
            long parentId = actor.parentId;
            boolean hasParent = parentId != 0 && kernel.actors.find(parentId) != null;
            entries.add(new Entry(actor.id, actor.stateClass(), hasParent ? parentId : 0));
        }
        return entries;
    }

    /** Returns a copy of an actor's record as of the last step, or {@link Records#NONE} if it is gone. */
    public int[] recordOf(long id) {
        ActorEntry actor = kernel.actors.find(id);
        if (actor == null) {
            return Records.NONE;
        }
        return Records.flatten(
                kernel.catalog, actor.clientLocal ? kernel.records.peek(actor) : actor.record, Recipient.SERVER);
    }

    /** Makes an actor's state that of a record, as a change that a recording holds. Between steps; server only. */
    public void set(int[] record) {
        if (!kernel.world.hasAuthority() || kernel.context.phase() != Phase.IDLE) {
            throw new IllegalStateException("State can only be set between steps, and with authority");
        }
        kernel.recorder.settleAll();
        Overwrite overwrite = kernel.newOverwrite();
        overwrite.set(Records.id(record), record);
        overwrite.finish();
    }

    /** Returns the earliest tick that {@link #seek} can reach. */
    public long oldestTick() {
        return kernel.history.oldestTick(kernel.world.tick());
    }

    /** Returns the latest tick that {@link #seek} can reach, which is past the present one after going back. */
    public long newestTick() {
        return kernel.history.future.newestTick(kernel.world.tick());
    }

    /**
     * Takes the whole world to a tick, or as near as it can, at the end of the next step. Unlike a rewind it keeps the way
     * forward, until a tick runs. What else has changed since it last went back is undone. Server only.
     */
    public void seek(long tick) {
        kernel.rewinder.requestSeek(tick);
    }

    /** Gives up the ticks after the present one, so that changes made now are kept. */
    public void forgetFuture() {
        kernel.history.future.clear();
    }
}
