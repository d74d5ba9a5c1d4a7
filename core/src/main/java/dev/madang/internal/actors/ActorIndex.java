package dev.madang.internal.actors;

import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The indexes that find a world's actors. All of them are derived from state, and none is state. */
public final class ActorIndex {
    private final List<@Nullable ActorEntry> slots = new ArrayList<>();
    private final IntArrayList freeSlots = new IntArrayList();
    private final Long2ObjectOpenHashMap<ActorEntry> byId = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectOpenHashMap<ActorList> byParent = new Long2ObjectOpenHashMap<>();
    /** A list for each class or interface that has been asked for. */
    private final Map<Class<?>, ActorList> byType = new LinkedHashMap<>();
    /** Those of {@link #byType} that an actor's own class belongs in. */
    private final Map<Class<?>, ActorList[]> listsOfClass = new LinkedHashMap<>();

    private final ActorList ticking = new ActorList(actor -> actor.inTickList);
    private final ActorList tickingLocally = new ActorList(actor -> actor.inTickList);

    private final Roster sequenced = new Roster(1);
    private final Roster listening = new Roster(2);
    /** An index for each class of event that has been published. */
    private final Map<Class<?>, Listeners> listenersByEvent = new LinkedHashMap<>();

    private final ActorList none = new ActorList(actor -> false);
    private int clientLocal;
    private int rulesPredictedByAll;

    /** Tells whether the world's rules have every client predict all of it. */
    public boolean isWholeWorldPredicted() {
        return rulesPredictedByAll > 0;
    }

    public boolean hasClientLocal() {
        return clientLocal > 0;
    }

    public int[] recordOf(long id) {
        ActorEntry actor = byId.get(id);
        return actor == null ? Records.NONE : actor.record;
    }

    /** Returns the actors that have a sequence running. */
    public ActorList sequenced() {
        return sequenced.settled();
    }

    /** Returns the actors that an event of a class may be for. */
    public ActorList listeningFor(Class<?> event) {
        Listeners listeners = listenersByEvent.get(event);
        if (listeners == null) {
            listeners = new Listeners(event);
            for (ActorEntry actor : listening.settled().toList()) {
                listeners.update(actor, true);
            }
            listenersByEvent.put(event, listeners);
        }
        return listeners.settled();
    }

    /** Lets go of departed actors in the lists that may never be read. Call it while none is being walked. */
    public void tidy() {
        listening.tidy();
        sequenced.tidy();
    }

    void setAttention(ActorEntry actor, boolean runsSequences, boolean listens) {
        sequenced.set(actor, runsSequences);
        if (listens || listening.contains(actor)) {
            listenersByEvent.values().forEach(listeners -> listeners.update(actor, listens));
        }
        listening.set(actor, listens);
    }

    @Nullable
    public ActorEntry find(long id) {
        return byId.get(id);
    }

    @Nullable
    public ActorEntry find(int likelySlot, long id) {
        ActorEntry likely = inSlot(likelySlot);
        return likely != null && likely.id == id ? likely : byId.get(id);
    }

    /** Returns the game's object without touching it, or null. */
    public @Nullable Actor findActor(long id) {
        ActorEntry actor = byId.get(id);
        return actor == null ? null : actor.actor;
    }

    /** Returns one more than the highest slot that has been used. */
    public int slotCount() {
        return slots.size();
    }

    public ActorList all() {
        return ofType(Actor.class);
    }

    /** Returns the world's rules without touching them, or null on a client that they have not reached. */
    public @Nullable GameRules<?> rules() {
        ActorList rules = ofType(GameRules.class);
        return rules.size() == 0 ? null : (GameRules<?>) rules.get(0).actor;
    }

    /** Tells whether neither an actor nor anything below it has too many ancestors, as all in a loop have. */
    public boolean isWithinDepthLimit(ActorEntry actor) {
        int depth = 0;
        for (ActorEntry level = actor.parent();
                level != null && depth <= Records.MAX_ANCESTORS;
                level = level.parent()) {
            depth++;
        }
        return depth <= Records.MAX_ANCESTORS && !hasMoreLevelsBelow(actor, Records.MAX_ANCESTORS - depth);
    }

    public boolean hasMoreLevelsBelow(ActorEntry actor, int levels) {
        ActorList children = childrenOf(actor);
        for (int i = 0; i < children.size(); i++) {
            if (levels == 0 || hasMoreLevelsBelow(children.get(i), levels - 1)) {
                return true;
            }
        }
        return false;
    }

    @Nullable
    public ActorEntry inSlot(int slot) {
        return slot >= 0 && slot < slots.size() ? slots.get(slot) : null;
    }

    public ActorList ofType(Class<?> type) {
        ActorList list = byType.get(type);
        if (list == null) {
            list = new ActorList(actor -> actor.slot >= 0);
            for (ActorEntry actor : slots) {
                if (actor != null && type.isInstance(actor.actor)) {
                    list.add(actor);
                }
            }
            byType.put(type, list);
            listsOfClass.clear();
        }
        return list.settled();
    }

    public ActorList childrenOf(ActorEntry parent) {
        return byParent.getOrDefault(parent.id, none).settled();
    }

    /** Returns the simulated actors that tick, perhaps with some that have stopped. */
    public ActorList ticking() {
        return ticking;
    }

    public ActorList tickingLocally() {
        return tickingLocally;
    }

    public void setPredictedAs(ActorEntry actor, Recipient recipient) {
        actor.predictedAs = recipient;
        actor.predictedHere = recipient.predicts();
    }

    void add(ActorEntry actor) {
        if (freeSlots.isEmpty()) {
            actor.slot = slots.size();
            slots.add(actor);
        } else {
            actor.slot = freeSlots.popInt();
            slots.set(actor.slot, actor);
        }
        byId.put(actor.id, actor);
        clientLocal += actor.clientLocal ? 1 : 0;
        rulesPredictedByAll += predictsWholeWorld(actor) ? 1 : 0;
        for (ActorList list : listsOf(actor)) {
            list.add(actor);
        }
        reparent(actor, 0, actor.parentId);
        // A child may have come before its parent did, as in a restore.
        actor.movesMatter |= byParent.containsKey(actor.id);
    }

    void remove(ActorEntry actor) {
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
        setPredictedAs(actor, Recipient.OBSERVER);
        setAttention(actor, false, false);
        clientLocal -= actor.clientLocal ? 1 : 0;
        rulesPredictedByAll -= predictsWholeWorld(actor) ? 1 : 0;
        reparent(actor, actor.parentId, 0);
    }

    void setTicking(ActorEntry actor, boolean ticks) {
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
    void reparent(ActorEntry child, long from, long to) {
        ActorList siblings = byParent.get(from);
        if (siblings != null && siblings.departed() && siblings.settled().size() == 0) {
            byParent.remove(from);
        }
        if (to != 0) {
            ActorEntry parent = byId.get(to);
            if (parent != null) {
                parent.movesMatter = true;
            }
            byParent.computeIfAbsent(to, id -> new ActorList(actor -> actor.slot >= 0 && actor.parentId == to))
                    .add(child);
        }
    }

    static boolean predictsWholeWorld(ActorEntry actor) {
        return actor.stateClass().isPredictedByAll() && actor.actor instanceof GameRules;
    }

    private ActorList[] listsOf(ActorEntry actor) {
        ActorList[] lists = listsOfClass.get(actor.actor.getClass());
        if (lists == null) {
            lists = byType.entrySet().stream()
                    .filter(entry -> entry.getKey().isInstance(actor.actor))
                    .map(Map.Entry::getValue)
                    .toArray(ActorList[]::new);
            listsOfClass.put(actor.actor.getClass(), lists);
        }
        return lists;
    }
}
