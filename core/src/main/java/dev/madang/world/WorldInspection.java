package dev.madang.world;

import dev.madang.internal.engine.Inspection;
import dev.madang.internal.record.Records;
import java.util.ArrayList;
import java.util.List;

/** Opens a world to an inspector. */
final class WorldInspection implements Inspection {
    private final World world;

    WorldInspection(World world) {
        this.world = world;
    }

    @Override
    public List<Entry> actors() {
        ActorList all = world.actors.ofType(Actor.class);
        List<Entry> entries = new ArrayList<>(all.size());
        for (int i = 0; i < all.size(); i++) {
            Actor actor = all.get(i);
            long parentId = actor.transform.parentId;
            boolean hasParent = parentId != 0 && world.actors.find(parentId) != null;
            entries.add(new Entry(actor.id, actor.stateClass(), hasParent ? parentId : 0));
        }
        return entries;
    }

    @Override
    public int[] recordOf(long id) {
        Actor actor = world.actors.find(id);
        if (actor == null) {
            return Records.NONE;
        }
        return Records.copy(actor.clientLocal ? world.recorder.peek(actor) : actor.record);
    }

    @Override
    public void set(int[] record) {
        if (!world.hasAuthority() || world.phase != Phase.IDLE) {
            throw new IllegalStateException("State can only be set between steps, and with authority");
        }
        world.recorder.settleAll();
        Overwrite overwrite = new Overwrite(world);
        overwrite.set(Records.id(record), record);
        overwrite.finish();
    }

    @Override
    public long oldestTick() {
        return world.history.oldestTick(world.tick());
    }

    @Override
    public long newestTick() {
        return world.history.future.newestTick(world.tick());
    }

    @Override
    public void seek(long tick) {
        world.rewinder.requestSeek(tick);
    }

    @Override
    public void forgetFuture() {
        world.history.future.clear();
    }
}
