package dev.madang.internal.capture;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorFactory;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.actors.Lifecycle;
import dev.madang.internal.history.History;
import dev.madang.internal.history.StepLog;
import dev.madang.internal.history.StepLogs;
import dev.madang.internal.kernel.Globals;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.record.WorldState;
import dev.madang.internal.registry.Catalog;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Makes a world's actors match records or projections, creating and removing them as needed. No hook runs. */
public final class Restorer {
    private final Catalog catalog;
    private final Globals globals;
    private final ActorIndex actors;
    private final ActorFactory factory;
    private final ActorRecords records;
    private final Recorder recorder;
    private final ReadOnlyScope readOnly;
    private final StepLogs logs;
    private final Lifecycle lifecycle;

    public Restorer(
            Catalog catalog,
            Globals globals,
            ActorIndex actors,
            ActorFactory factory,
            ActorRecords records,
            Recorder recorder,
            ReadOnlyScope readOnly,
            StepLogs logs,
            Lifecycle lifecycle) {
        this.catalog = catalog;
        this.globals = globals;
        this.actors = actors;
        this.factory = factory;
        this.records = records;
        this.recorder = recorder;
        this.readOnly = readOnly;
        this.logs = logs;
        this.lifecycle = lifecycle;
    }

    /** Returns flat copies of the records of those simulated actors that pass a test, oldest first. */
    List<int[]> records(Predicate<ActorEntry> wanted) {
        recorder.settleEvery();
        ActorList all = actors.all();
        List<int[]> records = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            ActorEntry actor = all.get(i);
            if (!actor.clientLocal && wanted.test(actor)) {
                records.add(Records.flatten(catalog, actor.record, Recipient.SERVER));
            }
        }
        return records;
    }

    public WorldState state() {
        return new WorldState(globals.state(), records(actor -> true));
    }

    public void restore(WorldState state) {
        LongOpenHashSet kept = new LongOpenHashSet();
        state.records().forEach(record -> kept.add(Records.id(record)));
        for (int[] record : records(actor -> !kept.contains(actor.id))) {
            remove(Records.id(record));
        }
        state.records().forEach(this::set);
        globals.set(state.globals());
    }

    public void set(int[] record) {
        put(record, Recipient.SERVER, Recipient.OBSERVER);
    }

    /** Sets an actor to a record, or removes it if the record is of none. */
    public void set(long id, int[] record) {
        if (Records.exists(record)) {
            set(record);
        } else {
            remove(id);
        }
    }

    /** Creates or updates an actor from what a recipient sees of it. {@code role} says whether this client predicts it, and how. */
    public void put(int[] words, Recipient recipient, Recipient role) {
        StateClass type = catalog.byHash(Records.classHash(words));
        ActorEntry actor = actors.find(Records.id(words));
        // The indexes are sorted by class and birth, so an actor that differs in either is another actor.
        if (actor != null
                && (!actor.isAlive() || actor.stateClass() != type || actor.birthTick != Records.birthTick(words))) {
            lifecycle.discard(actor);
            actor = null;
        }
        boolean isNew = actor == null;
        if (actor == null) {
            actor = factory.create(type, Records.id(words), null);
            actor.birthTick = Records.birthTick(words);
        }
        int[] record = recipient == Recipient.SERVER
                ? words
                : Records.complete(catalog, words, recipient, isNew ? records.peek(actor) : actor.record);
        actors.setPredictedAs(actor, role);
        if (isNew) {
            lifecycle.enter(actor);
        }
        recorder.load(actor, record);
    }

    /** Shows an actor as a projection has it, creating it if need be, until the read-only code that asks has returned. */
    public void pose(int[] projection, Recipient recipient) {
        StateClass type = catalog.byHash(Records.classHash(projection));
        ActorEntry actor = actors.find(Records.id(projection));
        if (actor == null) {
            actor = factory.create(type, Records.id(projection), null);
            actor.birthTick = Records.birthTick(projection);
            lifecycle.enter(actor);
            readOnly.spawned(actor);
        }
        if (actor.stateClass() == type && actor.birthTick == Records.birthTick(projection)) {
            actor.touch();
            records.restore(actor, Records.complete(catalog, projection, recipient, records.peek(actor)));
        }
    }

    public void remove(long id) {
        ActorEntry actor = actors.find(id);
        if (actor != null) {
            lifecycle.discard(actor);
        }
    }

    public void removeAll(Predicate<ActorEntry> unwanted) {
        actors.all().toList().stream()
                .filter(unwanted)
                .map(actor -> actor.id)
                .toList()
                .forEach(this::remove);
    }

    public void detach(long id) {
        ActorEntry actor = actors.find(id);
        if (actor != null && !actor.clientLocal) {
            actor.actor.transform().setParent(null);
            recorder.load(actor, Records.copy(records.peek(actor)));
        }
    }

    /** Takes back all that has happened since the last step ended, which an exception may have left half done. */
    public void undoOpenStep() {
        if (!recorder.capturesEveryStep()) {
            return;
        }
        StepLog open = logs.open();
        Long2ObjectLinkedOpenHashMap<int[]> records = new Long2ObjectLinkedOpenHashMap<>();
        ActorList all = actors.all();
        for (int i = 0; i < all.size(); i++) {
            if (!all.get(i).clientLocal) {
                records.put(all.get(i).id, Records.copy(all.get(i).record));
            }
        }
        History.undo(open.changes, open.first, records, actors);
        records.forEach(this::set);
        globals.copyFrom(open.before);
    }
}
