package dev.madang.world;

import dev.madang.engine.Records;
import dev.madang.engine.StateClass;
import dev.madang.engine.Viewer;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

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

    void restore(Snapshot snapshot) {
        LongOpenHashSet kept = new LongOpenHashSet();
        snapshot.records.forEach(record -> kept.add(Records.id(record)));
        for (int[] record : records(actor -> !kept.contains(actor.id))) {
            remove(Records.id(record));
        }
        snapshot.records.forEach(record -> put(record, Viewer.SERVER, false));
        world.globals.copyFrom(snapshot.globals);
    }

    void put(int[] words, Viewer viewer, boolean predicted) {
        StateClass type = world.catalog.byHash(Records.classHash(words));
        Actor actor = world.actors.find(Records.id(words));
        // The indexes are sorted by class and birth, so an actor that differs in either is another actor.
        if (actor != null && (actor.stateClass() != type || actor.birthTick != Records.birthTick(words))) {
            world.lifecycle.discard(actor);
            actor = null;
        }
        boolean isNew = actor == null;
        if (actor == null) {
            actor = world.lifecycle.create(type, Records.id(words));
            actor.birthTick = Records.birthTick(words);
        }
        int[] record = viewer == Viewer.SERVER
                ? words
                : Records.complete(world.catalog, words, viewer, isNew ? world.recorder.peek(actor) : actor.record);
        world.actors.setPredicted(actor, predicted);
        if (isNew) {
            world.lifecycle.enter(actor);
        }
        world.recorder.load(actor, record);
    }

    void remove(long id) {
        Actor actor = world.actors.find(id);
        if (actor != null) {
            world.lifecycle.discard(actor);
        }
    }
}
