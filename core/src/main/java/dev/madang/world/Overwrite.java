package dev.madang.world;

import dev.madang.internal.record.Records;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.Objects;

/** Sets the state of some actors and not of the others, as a rewind of actors, an undo or an edit does. */
final class Overwrite {
    private final World world;
    private final Long2ObjectLinkedOpenHashMap<int[]> replaced = new Long2ObjectLinkedOpenHashMap<>();

    Overwrite(World world) {
        this.world = world;
    }

    /** The actor's record must be up to date. */
    void set(long id, int[] record) {
        Actor actor = world.actors.find(id);
        if (actor != null) {
            replaced.put(id, Records.copy(actor.record));
        }
        world.restorer.set(id, record);
    }

    /** An old parent may by now be below its old child, or too deep. The child then keeps the transform that it had. */
    void finish() {
        for (long id = findMisplaced(); id != 0; id = findMisplaced()) {
            int[] record = Records.copy(Objects.requireNonNull(world.actors.find(id)).record);
            Records.copyTransform(replaced.get(id), record);
            world.restorer.set(id, record);
        }
        replaced.keySet().forEach(world.subsystems::overwritten);
    }

    private long findMisplaced() {
        for (long id : replaced.keySet()) {
            Actor actor = world.actors.find(id);
            if (actor != null
                    && actor.transform.parentId != Records.parent(replaced.get(id))
                    && !actor.transform.isWithinDepthLimit()) {
                return id;
            }
        }
        return 0;
    }
}
