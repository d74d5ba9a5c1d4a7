package dev.madang.net.server;

import dev.madang.engine.ChangeLog;
import dev.madang.engine.Engine;
import dev.madang.engine.Records;
import dev.madang.engine.StateClass;
import dev.madang.state.Interest;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The actors that clients may know of. Its work for a snapshot grows with what changed, not with the world. */
final class Directory {
    /** Those whose state has changed in a way that may change who has them, or what they are to a client. */
    final List<NetActor> moved = new ArrayList<>();
    /** Those that have a new version, or have come or gone. */
    final List<NetActor> renewed = new ArrayList<>();
    /** Those with a rule of their own, which must be asked for every snapshot. */
    final Set<NetActor> choosy = new LinkedHashSet<>();

    final List<Grid> grids = new ArrayList<>();

    private final Engine engine;
    private final Long2ObjectLinkedOpenHashMap<NetActor> byId = new Long2ObjectLinkedOpenHashMap<>();
    private final Long2ObjectOpenHashMap<Set<NetActor>> byParent = new Long2ObjectOpenHashMap<>();
    private final LongLinkedOpenHashSet changedIds = new LongLinkedOpenHashSet();
    /** Actors that a message names, in case they are gone before the next snapshot. */
    private final Long2ObjectLinkedOpenHashMap<int[]> named = new Long2ObjectLinkedOpenHashMap<>();

    private final List<NetActor> pending = new ArrayList<>();
    private long lastNumber;

    Directory(Engine engine) {
        this.engine = engine;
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

    /** Takes a snapshot. Call it inside {@link Engine#readOnly}. */
    void publish(long frame) {
        // Taking them one by one also shrinks the set after a busy step.
        while (!changedIds.isEmpty()) {
            refresh(changedIds.removeFirstLong());
        }
        named.clear();
        int kept = 0;
        for (int i = 0; i < pending.size(); i++) {
            NetActor actor = pending.get(i);
            if (!actor.gone && actor.publish(frame)) {
                renewed.add(actor);
            }
            if (actor.pending && !actor.gone) {
                pending.set(kept++, actor);
            }
        }
        pending.subList(kept, pending.size()).clear();
    }

    /** Forgets the actors that have ended, once the snapshot's messages are out. */
    void finishSnapshot() {
        for (NetActor actor : moved) {
            if (actor.gone) {
                byId.remove(actor.id, actor);
            }
        }
        moved.clear();
        renewed.clear();
    }

    @Nullable
    NetActor find(long id) {
        return byId.get(id);
    }

    Collection<NetActor> all() {
        return byId.values();
    }

    Set<NetActor> childrenOf(NetActor parent) {
        return byParent.getOrDefault(parent.id, Collections.emptySet());
    }

    private void refresh(long id) {
        int[] record = engine.lastRecord(id);
        NetActor actor = byId.get(id);
        if (actor != null && !Records.isSameActor(actor.record(), record)) {
            end(actor);
            if (Records.exists(record)) {
                byId.remove(id);
                create(record);
            }
        } else if (actor != null) {
            update(actor, record);
        } else if (Records.exists(record)) {
            create(record);
        } else if (named.containsKey(id)) {
            NetActor brief = create(named.get(id));
            if (brief != null) {
                end(brief);
            }
        }
    }

    private @Nullable NetActor create(int[] record) {
        StateClass type = engine.catalog().byHash(Records.classHash(record));
        if (type.isServerOnly()) {
            return null;
        }
        NetActor actor = new NetActor(++lastNumber, type, record);
        actor.dormant = type.mayBeDormant() && engine.isDormant(actor.id);
        byId.put(actor.id, actor);
        if (type.choosesViewers()) {
            choosy.add(actor);
        }
        index(actor, 0);
        moved.add(actor);
        return actor;
    }

    private void update(NetActor actor, int[] record) {
        boolean wasDormant = actor.dormant;
        actor.dormant = actor.type.mayBeDormant() && engine.isDormant(actor.id);
        long oldOwner = actor.owner;
        long oldParent = actor.parentId;
        if (wasDormant && actor.dormant && Records.owner(record) == oldOwner) {
            return;
        }
        actor.setRecord(record);
        index(actor, oldParent);
        if (actor.interest == Interest.NEARBY || actor.owner != 0 || oldOwner != 0 || actor.parentId != oldParent) {
            moved.add(actor);
        }
        if (!actor.pending) {
            actor.pending = true;
            pending.add(actor);
        }
    }

    private void end(NetActor actor) {
        actor.gone = true;
        choosy.remove(actor);
        leaveParent(actor, actor.parentId);
        if (actor.cell != Grid.NOWHERE) {
            gridFor(actor).remove(actor);
        }
        moved.add(actor);
    }

    private void index(NetActor actor, long oldParent) {
        if (actor.parentId != oldParent) {
            leaveParent(actor, oldParent);
            if (actor.parentId != 0) {
                byParent.computeIfAbsent(actor.parentId, none -> new LinkedHashSet<>())
                        .add(actor);
            }
        }
        if (actor.interest == Interest.NEARBY && actor.parentId == 0) {
            gridFor(actor).place(actor);
        } else if (actor.cell != Grid.NOWHERE) {
            gridFor(actor).remove(actor);
        }
    }

    private void leaveParent(NetActor child, long parentId) {
        Set<NetActor> siblings = byParent.get(parentId);
        if (siblings != null && siblings.remove(child) && siblings.isEmpty()) {
            byParent.remove(parentId);
        }
    }

    private Grid gridFor(NetActor actor) {
        for (int i = 0; i < grids.size(); i++) {
            if (grids.get(i).radius == actor.radius) {
                return grids.get(i);
            }
        }
        grids.add(new Grid(actor.radius));
        return grids.get(grids.size() - 1);
    }
}
