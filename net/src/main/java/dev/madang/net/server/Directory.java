package dev.madang.net.server;

import dev.madang.engine.ChangeLog;
import dev.madang.engine.Engine;
import dev.madang.engine.Records;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The actors that clients may know of. Its work for a snapshot grows with what changed, not with the world. */
final class Directory {
    private final Engine engine;
    private final Long2ObjectLinkedOpenHashMap<NetActor> byId = new Long2ObjectLinkedOpenHashMap<>();
    private final LongLinkedOpenHashSet changedIds = new LongLinkedOpenHashSet();
    /** Actors that a message names, in case they are gone before the next snapshot. */
    private final Long2ObjectLinkedOpenHashMap<int[]> named = new Long2ObjectLinkedOpenHashMap<>();

    private final List<NetActor> changed = new ArrayList<>();
    private long lastNumber;
    private long lastFrame;

    Directory(Engine engine, long frame) {
        this.engine = engine;
        lastFrame = frame;
        engine.state().records().forEach(record -> changedIds.add(Records.id(record)));
    }

    void noteStep() {
        ChangeLog changes = engine.lastChanges();
        for (int entry = 0; entry < changes.size(); entry++) {
            changedIds.add(changes.id(entry));
        }
    }

    void noteNamed(long id) {
        int[] record = engine.record(id);
        if (Records.exists(record)) {
            named.put(id, Records.copy(record));
            changedIds.add(id);
        }
    }

    /** Takes a snapshot, and returns the actors that differ from the last. The list is good until the next. */
    List<NetActor> publish(long frame) {
        changed.clear();
        for (long id : changedIds.toLongArray()) {
            int[] record = engine.lastRecord(id);
            NetActor actor = byId.get(id);
            if (actor != null && Records.exists(record) && !actor.isSameActorAs(record)) {
                actor.end();
                changed.add(byId.remove(id));
                actor = null;
            }
            if (actor != null && Records.exists(record)) {
                actor.update(Records.copy(record), frame, lastFrame);
            } else if (Records.exists(record)) {
                actor = create(Records.copy(record), frame);
            } else if (actor == null && named.containsKey(id)) {
                actor = create(named.get(id), frame - 1);
            }
            if (actor != null) {
                changed.add(actor);
                if (!Records.exists(record)) {
                    actor.end();
                }
            }
        }
        lastFrame = frame;
        return changed;
    }

    /** Forgets the actors that have ended, once the snapshot's messages are out. */
    void finishSnapshot() {
        for (long id : changedIds.toLongArray()) {
            NetActor actor = byId.get(id);
            if (actor != null && actor.isGone()) {
                byId.remove(id);
            }
        }
        changedIds.clear();
        named.clear();
    }

    @Nullable
    NetActor find(long id) {
        return byId.get(id);
    }

    Collection<NetActor> all() {
        return byId.values();
    }

    private @Nullable NetActor create(int[] record, long frame) {
        if (engine.catalog().byHash(Records.classHash(record)).isServerOnly()) {
            return null;
        }
        NetActor actor = new NetActor(engine.catalog(), ++lastNumber, record, frame);
        byId.put(Records.id(record), actor);
        return actor;
    }
}
