package dev.madang.world;

import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.record.WorldState;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Makes a world's actors match records or views, creating and removing them as needed. No hook runs. */
final class Restorer {
    private final World world;

    Restorer(World world) {
        this.world = world;
    }

    /** Returns copies of the records of those simulated actors that pass a test, oldest first. */
    List<int[]> records(Predicate<Actor> wanted) {
        world.recorder.settleAll();
        ActorList all = world.actors.ofType(Actor.class);
        List<int[]> records = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Actor actor = all.get(i);
            if (!actor.clientLocal && wanted.test(actor)) {
                records.add(Records.copy(actor.record));
            }
        }
        return records;
    }

    WorldState state() {
        return new WorldState(world.globals.state(), records(actor -> true));
    }

    void restore(WorldState state) {
        LongOpenHashSet kept = new LongOpenHashSet();
        state.records().forEach(record -> kept.add(Records.id(record)));
        for (int[] record : records(actor -> !kept.contains(actor.id))) {
            remove(Records.id(record));
        }
        state.records().forEach(this::set);
        world.globals.set(state.globals());
    }

    void set(int[] record) {
        put(record, Recipient.SERVER, false);
    }

    /** Sets an actor to a record, or removes it if the record is of none. */
    void set(long id, int[] record) {
        if (Records.exists(record)) {
            set(record);
        } else {
            remove(id);
        }
    }

    void put(int[] words, Recipient viewer, boolean predicted) {
        StateClass type = world.catalog.byHash(Records.classHash(words));
        Actor actor = world.actors.find(Records.id(words));
        // The indexes are sorted by class and birth, so an actor that differs in either is another actor.
        if (actor != null
                && (!actor.isAlive() || actor.stateClass() != type || actor.birthTick != Records.birthTick(words))) {
            world.lifecycle.discard(actor);
            actor = null;
        }
        boolean isNew = actor == null;
        if (actor == null) {
            actor = world.lifecycle.create(type, Records.id(words), false);
            actor.birthTick = Records.birthTick(words);
        }
        int[] record = viewer == Recipient.SERVER
                ? words
                : Records.complete(world.catalog, words, viewer, isNew ? world.recorder.peek(actor) : actor.record);
        world.actors.setPredicted(actor, predicted);
        if (isNew) {
            world.lifecycle.enter(actor);
        }
        world.recorder.load(actor, record);
    }

    /** Shows an actor as a view has it, creating it if need be, until the read-only code that asks has returned. */
    void pose(int[] view, Recipient viewer) {
        StateClass type = world.catalog.byHash(Records.classHash(view));
        Actor actor = world.actors.find(Records.id(view));
        if (actor == null) {
            actor = world.lifecycle.create(type, Records.id(view), false);
            actor.birthTick = Records.birthTick(view);
            world.lifecycle.enter(actor);
            world.recorder.spawned(actor);
        }
        if (actor.stateClass == type && actor.birthTick == Records.birthTick(view)) {
            actor.touch();
            world.recorder.show(actor, Records.complete(world.catalog, view, viewer, world.recorder.peek(actor)));
        }
    }

    void remove(long id) {
        Actor actor = world.actors.find(id);
        if (actor != null) {
            world.lifecycle.discard(actor);
        }
    }

    void removeAll(Predicate<Actor> unwanted) {
        ActorList all = world.actors.ofType(Actor.class);
        IntStream.range(0, all.size())
                .mapToObj(all::get)
                .filter(unwanted)
                .map(Actor::id)
                .toList()
                .forEach(this::remove);
    }

    void detach(long id) {
        Actor actor = world.actors.find(id);
        if (actor != null && !actor.clientLocal) {
            actor.transform.setParent(null);
            world.recorder.load(actor, Records.copy(world.recorder.peek(actor)));
        }
    }

    /** Takes back all that has happened since the last step ended, which an exception may have left half done. */
    void undoOpenStep() {
        if (!world.recorder.capturesEveryStep()) {
            return;
        }
        History.Frame open = world.recorder.openFrame();
        Long2ObjectLinkedOpenHashMap<int[]> records = new Long2ObjectLinkedOpenHashMap<>();
        ActorList all = world.actors.ofType(Actor.class);
        for (int i = 0; i < all.size(); i++) {
            if (!all.get(i).clientLocal) {
                records.put(all.get(i).id, Records.copy(all.get(i).record));
            }
        }
        History.undo(open.changes, open.first, records, world);
        records.forEach(this::set);
        world.globals.copyFrom(open.before);
    }
}
