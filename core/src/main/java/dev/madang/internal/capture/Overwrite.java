package dev.madang.internal.capture;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.kernel.Subsystems;
import dev.madang.internal.record.Records;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.Objects;

/** Sets the state of some actors and not of the others, as a rewind of actors, an undo or an edit does. */
public final class Overwrite {
    private final ActorIndex actors;
    private final Restorer restorer;
    private final Subsystems subsystems;
    private final Long2ObjectLinkedOpenHashMap<int[]> replaced = new Long2ObjectLinkedOpenHashMap<>();

    public Overwrite(ActorIndex actors, Restorer restorer, Subsystems subsystems) {
        this.actors = actors;
        this.restorer = restorer;
        this.subsystems = subsystems;
    }

    /** The actor's record must be up to date. */
    public void set(long id, int[] record) {
        ActorEntry actor = actors.find(id);
        if (actor != null) {
            replaced.put(id, Records.copy(actor.record));
        }
        restorer.set(id, record);
    }

    /** An old parent may by now be below its old child, or too deep. The child then keeps the transform that it had. */
    public void finish() {
        for (long id = findMisplaced(); id != 0; id = findMisplaced()) {
            int[] record = Records.copy(Objects.requireNonNull(actors.find(id)).record);
            Records.copyTransform(replaced.get(id), record);
            restorer.set(id, record);
        }
        replaced.keySet().forEach(subsystems::overwritten);
    }

    private long findMisplaced() {
        for (long id : replaced.keySet()) {
            ActorEntry actor = actors.find(id);
            if (actor != null
                    && actor.parentId != Records.parent(replaced.get(id))
                    && !actors.isWithinDepthLimit(actor)) {
                return id;
            }
        }
        return 0;
    }
}
