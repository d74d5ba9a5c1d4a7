package dev.madang.net.internal.server;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.Presenter;
import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.rope.RopeStore;
import dev.madang.math.Vec3;
import dev.madang.state.Interest;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The actors that clients may know of. Its work for a snapshot grows with what changed, not with the world. */
final class NetActors implements RopeStore.Holder {
    private static final Comparator<VersionHistory> BY_NUMBER = Comparator.comparingLong(each -> each.actor.number);

    /**
     * Those that have come or gone, or have another parent or owner, so that any client may gain or lose them. No hidden field
     * counts. One that has only <em>shifted</em> to another place concerns just the clients that have it or are near it.
     */
    final List<NetActor> moved = new ArrayList<>();
    /** Those with a rule of their own, which must be asked for every snapshot. */
    final Set<NetActor> withVisibilityRule = new LinkedHashSet<>();

    final List<InterestGrid> grids = new ArrayList<>();
    final HistoryTable histories = new HistoryTable();

    final SharedActors shared;
    private final Engine engine;
    private final Long2ObjectLinkedOpenHashMap<NetActor> byId = new Long2ObjectLinkedOpenHashMap<>();
    private final Long2ObjectOpenHashMap<Set<NetActor>> byParent = new Long2ObjectOpenHashMap<>();
    private final LongLinkedOpenHashSet changedIds = new LongLinkedOpenHashSet();
    private final ShortLivedActors shortLived;
    /** Dormant ones with changes held back. They may wake without changing again. */
    private final Set<NetActor> withheld = new LinkedHashSet<>();
    /** Parents and children whose pose has changed since the last snapshot. */
    private final List<NetActor> movedInHierarchy = new ArrayList<>();

    private final List<NetActor> pending = new ArrayList<>();
    private final List<VersionHistory> renewed = new ArrayList<>();
    /** Owned ones that have changed, and so perhaps in whether their owner predicts them. */
    private final Long2ObjectOpenHashMap<List<NetActor>> changedByOwner = new Long2ObjectOpenHashMap<>();

    private final Int2ObjectOpenHashMap<ClassSettings> settingsByClass = new Int2ObjectOpenHashMap<>();
    private long lastNumber;

    NetActors(Engine engine) {
        this.engine = engine;
        shortLived = new ShortLivedActors(engine);
        shared = new SharedActors(engine, this);
        engine.catalog().ropes().setHolder(this);
        engine.state().copy().records().forEach(record -> changedIds.add(Records.id(record)));
    }

    @Override
    public void showWords(Consumer<int[]> marker) {
        byId.values().forEach(actor -> actor.showWords(marker));
    }

    void noteStep() {
        ChangeLog changes = engine.state().lastChanges();
        for (int entry = 0; entry < changes.size(); entry++) {
            changedIds.add(changes.id(entry));
        }
    }

    /** Remembers an actor that a message names, and its ancestors, since they too decide who gets the message. */
    void noteNamed(long actorId) {
        long id = actorId;
        for (int depth = 0; id != 0 && depth < Records.MAX_ANCESTORS; depth++) {
            int[] record = Records.copy(engine.state().record(id));
            if (!Records.exists(record)) {
                return;
            }
            shortLived.note(record);
            changedIds.add(id);
            id = Records.parent(record);
        }
    }

    /** Settles who hears of actors that came and went since the last snapshot. Call it before {@link #publish}. */
    void resolveShortLivedRecipients(Supplier<LongStream> players) {
        shortLived.resolveRecipients(byId::containsKey, players);
    }

    /** Takes a snapshot. Call it inside {@link Presenter#readOnly}. */
    void publish(long frame) {
        for (NetActor actor : withheld) {
            if (!engine.server().isDormant(actor.id)) {
                changedIds.add(actor.id);
            }
        }
        // Taking them one by one also shrinks the set after a busy step.
        while (!changedIds.isEmpty()) {
            refresh(changedIds.removeFirstLong());
        }
        shortLived.clear();
        placeHierarchies();
        shared.review();
        int kept = 0;
        for (int i = 0; i < pending.size(); i++) {
            NetActor actor = pending.get(i);
            if (!actor.gone) {
                actor.publish(engine.catalog(), frame, renewed);
            }
            if (actor.pending && !actor.gone) {
                pending.set(kept++, actor);
            }
        }
        pending.subList(kept, pending.size()).clear();
        // Sorting them here saves each client's queue from doing so.
        renewed.sort(BY_NUMBER);
        renewed.forEach(history -> history.watchers.enqueue(history.actor.number));
        renewed.clear();
    }

    /** Forgets the actors that ended with a level, once its last messages are out. Short-lived ones may be of the next. */
    void forgetLevel() {
        Predicate<NetActor> over = actor -> actor.gone && actor.shortLivedRecipients == null;
        moved.stream().filter(over).forEach(actor -> byId.remove(actor.id, actor));
        moved.removeIf(over);
    }

    /** Forgets the actors that have ended, once the snapshot's messages are out. */
    void finishSnapshot() {
        for (NetActor actor : moved) {
            if (actor.gone) {
                byId.remove(actor.id, actor);
            }
        }
        moved.clear();
        changedByOwner.clear();
        grids.forEach(InterestGrid::finishSnapshot);
    }

    @Nullable
    NetActor find(long id) {
        return byId.get(id);
    }

    Collection<NetActor> all() {
        return byId.values();
    }

    /** Returns the actors of a player that have changed since the last snapshot. */
    List<NetActor> changedOf(long playerId) {
        return changedByOwner.getOrDefault(playerId, List.of());
    }

    Set<NetActor> childrenOf(NetActor parent) {
        return byParent.getOrDefault(parent.id, Collections.emptySet());
    }

    private void refresh(long id) {
        int[] record = engine.state().lastRecord(id);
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
        } else if (Records.exists(shortLived.recordOf(id))) {
            NetActor ended = create(shortLived.recordOf(id));
            if (ended != null) {
                ended.shortLivedRecipients = shortLived.recipientsOf(id);
                end(ended);
            }
        }
    }

    private @Nullable NetActor create(int[] record) {
        StateClass type = engine.catalog().byHash(Records.classHash(record));
        if (type.isServerOnly()) {
            return null;
        }
        ClassSettings settings = settingsByClass.computeIfAbsent(type.hash(), hash -> ClassSettings.of(type));
        float radius = settings.interest() == Interest.NEARBY
                ? engine.server().interestRadius(Records.id(record), settings.radius())
                : settings.radius();
        NetActor actor = new NetActor(++lastNumber, settings, radius, record);
        actor.dormant = type.mayBeDormant() && engine.server().isDormant(actor.id);
        byId.put(actor.id, actor);
        if (type.choosesRecipients()) {
            withVisibilityRule.add(actor);
        }
        shared.created(actor);
        setParent(actor, 0);
        placeRoot(actor);
        noteMoveInHierarchy(actor);
        moved.add(actor);
        return actor;
    }

    private void update(NetActor actor, int[] record) {
        boolean wasDormant = actor.dormant;
        actor.dormant = actor.type.mayBeDormant() && engine.server().isDormant(actor.id);
        long oldOwner = actor.owner;
        long oldParent = actor.parentId;
        if (wasDormant && actor.dormant && Records.owner(record) == oldOwner && Records.parent(record) == oldParent) {
            withheld.add(actor);
            return;
        }
        if (wasDormant) {
            withheld.remove(actor);
        }
        boolean transformChanged = !Arrays.equals(
                record, Records.POSITION, Records.SCALE_END, actor.record(), Records.POSITION, Records.SCALE_END);
        actor.setRecord(record);
        setParent(actor, oldParent);
        if (transformChanged || actor.parentId != oldParent) {
            placeRoot(actor);
            noteMoveInHierarchy(actor);
        }
        if (actor.owner != oldOwner || actor.parentId != oldParent) {
            moved.add(actor);
        } else if (actor.owner != 0) {
            changedByOwner
                    .computeIfAbsent(actor.owner, none -> new ArrayList<>())
                    .add(actor);
        }
        if (!actor.pending) {
            actor.pending = true;
            pending.add(actor);
        }
    }

    private void end(NetActor actor) {
        actor.gone = true;
        withVisibilityRule.remove(actor);
        withheld.remove(actor);
        leaveParent(actor, actor.parentId);
        if (actor.cell != null) {
            gridFor(actor).remove(actor);
        }
        moved.add(actor);
    }

    private void setParent(NetActor actor, long oldParent) {
        if (actor.parentId != oldParent) {
            leaveParent(actor, oldParent);
            if (actor.parentId != 0) {
                byParent.computeIfAbsent(actor.parentId, none -> new LinkedHashSet<>())
                        .add(actor);
            }
        }
    }

    private void placeRoot(NetActor actor) {
        if (actor.interest == Interest.NEARBY && actor.parentId == 0) {
            shift(actor);
        }
    }

    private void shift(NetActor actor) {
        gridFor(actor).place(actor);
        actor.noteShifted();
    }

    private void noteMoveInHierarchy(NetActor actor) {
        if (actor.parentId != 0 || byParent.containsKey(actor.id)) {
            movedInHierarchy.add(actor);
        }
    }

    /** Places each that has shifted, and its descendants, once. */
    private void placeHierarchies() {
        LongSet placed = new LongOpenHashSet();
        for (int i = 0; i < movedInHierarchy.size(); i++) {
            NetActor actor = movedInHierarchy.get(i);
            if (placed.add(actor.number)) {
                placeChild(actor);
                movedInHierarchy.addAll(childrenOf(actor));
            }
        }
        movedInHierarchy.clear();
    }

    /** A child's record has only its place in its parent. One that has ended counts as being where its parent is. */
    private void placeChild(NetActor actor) {
        if (actor.parentId == 0 || actor.interest != Interest.NEARBY) {
            return;
        }
        Vec3 place = engine.server().worldPositionOf(actor.gone ? actor.parentId : actor.id);
        NetActor parent = byId.get(actor.parentId);
        if (place != null) {
            actor.placeAt(place.x(), place.y(), place.z());
        } else if (parent != null) {
            actor.placeAt(parent.x, parent.y, parent.z);
        }
        if (!actor.gone) {
            shift(actor);
        }
    }

    private void leaveParent(NetActor child, long parentId) {
        Set<NetActor> siblings = byParent.get(parentId);
        if (siblings != null && siblings.remove(child) && siblings.isEmpty()) {
            byParent.remove(parentId);
        }
    }

    private InterestGrid gridFor(NetActor actor) {
        for (int i = 0; i < grids.size(); i++) {
            if (grids.get(i).radius == actor.radius) {
                return grids.get(i);
            }
        }
        grids.add(new InterestGrid(actor.radius));
        return grids.get(grids.size() - 1);
    }
}
