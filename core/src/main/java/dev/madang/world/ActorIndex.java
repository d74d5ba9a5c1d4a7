package dev.madang.world;

import dev.madang.internal.record.Records;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The indexes that find a world's actors. All of them are derived from state, and none is state. */
final class ActorIndex {
    private final List<@Nullable Actor> slots = new ArrayList<>();
    private final IntArrayList freeSlots = new IntArrayList();
    private final Long2ObjectOpenHashMap<Actor> byId = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectOpenHashMap<ActorList> byParent = new Long2ObjectOpenHashMap<>();
    /** A list for each class or interface that has been asked for. */
    private final Map<Class<?>, ActorList> byType = new LinkedHashMap<>();
    /** Those of {@link #byType} that an actor's own class belongs in. */
    private final Map<Class<?>, ActorList[]> listsOfClass = new LinkedHashMap<>();

    private final ActorList ticking = new ActorList(actor -> actor.inTickList);
    private final ActorList tickingLocally = new ActorList(actor -> actor.inTickList);
    private final Roster predicted = new Roster(0);
    private final Roster sequenced = new Roster(1);
    private final Roster listening = new Roster(2);
    private final ActorList none = new ActorList(actor -> false);
    private int clientLocal;

    boolean hasClientLocal() {
        return clientLocal > 0;
    }

    int[] recordOf(long id) {
        Actor actor = byId.get(id);
        return actor == null ? Records.NONE : actor.record;
    }

    /** Returns the actors that have a sequence running. */
    ActorList sequenced() {
        return sequenced.settled();
    }

    /** Returns the actors that an event may be for. */
    ActorList listening() {
        return listening.settled();
    }

    /** Lets go of departed actors in the lists that may never be read. Call it while none is being walked. */
    void tidy() {
        listening.tidy();
        sequenced.tidy();
        predicted.tidy();
    }

    void setAttention(Actor actor, boolean runsSequences, boolean listens) {
        sequenced.set(actor, runsSequences);
        listening.set(actor, listens);
    }

    @Nullable
    Actor find(long id) {
        return byId.get(id);
    }

    @Nullable
    Actor find(int likelySlot, long id) {
        Actor likely = inSlot(likelySlot);
        return likely != null && likely.id == id ? likely : byId.get(id);
    }

    @Nullable
    Actor inSlot(int slot) {
        return slot >= 0 && slot < slots.size() ? slots.get(slot) : null;
    }

    ActorList ofType(Class<?> type) {
        ActorList list = byType.get(type);
        if (list == null) {
            list = new ActorList(actor -> actor.slot >= 0);
            for (Actor actor : slots) {
                if (actor != null && type.isInstance(actor)) {
                    list.add(actor);
                }
            }
            byType.put(type, list);
            listsOfClass.clear();
        }
        return list.settled();
    }

    ActorList childrenOf(Actor parent) {
        return byParent.getOrDefault(parent.id, none).settled();
    }

    /** Returns the simulated actors that tick, perhaps with some that have stopped. */
    ActorList ticking() {
        return ticking;
    }

    ActorList tickingLocally() {
        return tickingLocally;
    }

    /** Returns the actors that this client predicts. */
    ActorList predicted() {
        return predicted.settled();
    }

    void setPredicted(Actor actor, boolean predicts) {
        actor.predictedHere = predicts;
        predicted.set(actor, predicts);
    }

    void add(Actor actor) {
        if (freeSlots.isEmpty()) {
            actor.slot = slots.size();
            slots.add(actor);
        } else {
            actor.slot = freeSlots.popInt();
            slots.set(actor.slot, actor);
        }
        byId.put(actor.id, actor);
        clientLocal += actor.clientLocal ? 1 : 0;
        for (ActorList list : listsOf(actor)) {
            list.add(actor);
        }
        reparent(actor, 0, actor.transform.parentId);
        // A child may have come before its parent did, as in a restore.
        actor.movesMatter |= byParent.containsKey(actor.id);
    }

    void remove(Actor actor) {
        slots.set(actor.slot, null);
        freeSlots.add(actor.slot);
        actor.slot = -1;
        byId.remove(actor.id);
        for (ActorList list : listsOf(actor)) {
            if (list.departed()) {
                list.settled();
            }
        }
        setTicking(actor, false);
        setPredicted(actor, false);
        setAttention(actor, false, false);
        clientLocal -= actor.clientLocal ? 1 : 0;
        reparent(actor, actor.transform.parentId, 0);
    }

    void setTicking(Actor actor, boolean ticks) {
        if (ticks != actor.inTickList) {
            actor.inTickList = ticks;
            ActorList list = actor.clientLocal ? tickingLocally : ticking;
            if (ticks) {
                list.add(actor);
            } else {
                list.departed();
            }
        }
    }

    /** Follows a change that has been made to the child already. */
    void reparent(Actor child, long from, long to) {
        ActorList siblings = byParent.get(from);
        if (siblings != null && siblings.departed() && siblings.settled().size() == 0) {
            byParent.remove(from);
        }
        if (to != 0) {
            Actor parent = byId.get(to);
            if (parent != null) {
                parent.movesMatter = true;
            }
            byParent.computeIfAbsent(
                            to, id -> new ActorList(actor -> actor.slot >= 0 && actor.transform.parentId == to))
                    .add(child);
        }
    }

    private ActorList[] listsOf(Actor actor) {
        ActorList[] lists = listsOfClass.get(actor.getClass());
        if (lists == null) {
            lists = byType.entrySet().stream()
                    .filter(entry -> entry.getKey().isInstance(actor))
                    .map(Map.Entry::getValue)
                    .toArray(ActorList[]::new);
            listsOfClass.put(actor.getClass(), lists);
        }
        return lists;
    }
}
