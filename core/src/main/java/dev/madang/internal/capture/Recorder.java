package dev.madang.internal.capture;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorFactory;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.history.StepLogs;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.kernel.WorldBridge;
import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.registry.Catalog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each actor's record in step with its fields. It looks only at actors that tick or were touched: their changes
 * are captured and logged where this process simulates them, and undone everywhere else.
 */
public final class Recorder {
    /** What capture has to tell the services that are built on it. */
    public interface Listener {
        /** Says that the record of an actor with a change callback has changed. */
        void changed(ActorEntry actor);

        /** Says that a field holds what state cannot, and returns whether the match may go on without the write. */
        boolean captureFailed(ActorEntry actor, RuntimeException cause);

        /** Asks for an actor to be removed, since this process did not simulate its spawn. */
        void spawnUndone(ActorEntry actor);
    }

    private static final int BATCH = 64;

    /** Keeps the loads in {@link #prefetch} from being optimised away. */
    @SuppressWarnings("unused")
    private long prefetched;

    private final Catalog catalog;
    private final StepContext context;
    private final ActorIndex actors;
    private final ActorFactory factory;
    private final ActorRecords records;
    private final StepLogs logs;
    private final Listener listener;
    private final StateWriter scratch;
    private final List<ActorEntry> touched = new ArrayList<>();

    /** Until something reads each step's changes, ticking actors are captured only on demand. */
    private boolean everyStep;

    public Recorder(
            Catalog catalog,
            StepContext context,
            ActorIndex actors,
            ActorFactory factory,
            ActorRecords records,
            StepLogs logs,
            Listener listener) {
        this.catalog = catalog;
        this.context = context;
        this.actors = actors;
        this.factory = factory;
        this.records = records;
        this.logs = logs;
        this.listener = listener;
        scratch = new StateWriter(catalog);
    }

    public void captureEveryStep() {
        everyStep = true;
    }

    boolean capturesEveryStep() {
        return everyStep;
    }

    /** Makes the present the earliest moment that a rewind can reach. */
    public void beginHistory() {
        if (logs.keepsHistory()) {
            captureEveryStep();
            settleAll();
        }
        logs.beginHistory();
    }

    /** Notes that the simulation may write to an actor. */
    public void touch(ActorEntry actor) {
        if (actor.slot >= 0 && !actor.clientLocal && !actor.touched) {
            actor.touched = true;
            touched.add(actor);
        }
    }

    public void removed(ActorEntry actor) {
        if (Records.exists(actor.record)) {
            logs.open().changes.died(actor.record);
            actor.headerEnd = 0;
            actor.spareRecord = actor.record;
            actor.record = Records.NONE;
        }
    }

    /** Brings every record up to date. */
    public void settleAll() {
        settleTicking();
        settleTouched();
    }

    /** Brings every record up to date while game code runs, which may go on writing to what it has reached. */
    public void commitAll() {
        settleTicking();
        touched.stream().filter(actor -> actor.slot >= 0).forEach(this::settle);
    }

    private void settleTicking() {
        ActorList ticking = actors.ticking();
        for (int from = 0; from < ticking.size(); from += BATCH) {
            int to = Math.min(from + BATCH, ticking.size());
            prefetch(ticking, from, to);
            for (int i = from; i < to; i++) {
                if (ticking.get(i).inTickList) {
                    settle(ticking.get(i));
                }
            }
        }
    }

    /** Capture waits on memory. A loop this short has many cache misses under way at once, which the real one cannot. */
    private void prefetch(ActorList actors, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            ActorEntry actor = actors.get(i);
            int[] record = actor.record;
            sum += (long) actor.actor.transform().position().x() + (actor.hasChangeCallbacks ? 1 : 0);
            if (actor.headerEnd != 0) {
                sum += record[Records.POSITION] + (long) record[record.length - 1];
            }
        }
        prefetched = sum;
    }

    private void settleTouched() {
        for (int i = 0; i < touched.size(); i++) {
            ActorEntry actor = touched.get(i);
            if (actor.slot >= 0 && !actor.inTickList) {
                settle(actor);
            }
            actor.touched = false;
        }
        touched.clear();
    }

    public void endStep() {
        if (everyStep) {
            settleTicking();
        }
        settleTouched();
        logs.endStep();
    }

    public void settle(ActorEntry actor) {
        if (context.simulates(actor)) {
            commit(actor);
        } else {
            revert(actor, null);
        }
    }

    /** Makes an actor's state that of a record, as a change to be logged. */
    void load(ActorEntry actor, int[] record) {
        records.restore(actor, record);
        commit(actor);
    }

    public void checkUnmarkedWrites() {
        settleAll();
        ActorList all = actors.all();
        for (int i = 0; i < all.size(); i++) {
            ActorEntry actor = all.get(i);
            if (!actor.clientLocal && !Records.same(actor.record, records.peek(actor))) {
                throw new IllegalStateException(difference(actor) + ": it was written through a reference kept from"
                        + " an earlier tick, which the engine cannot see; keep a Ref, and get the actor from it");
            }
        }
    }

    private void commit(ActorEntry actor) {
        boolean changed;
        try {
            changed = actor.headerEnd != 0 ? commitPositionAndRest(actor) : commitWhole(actor);
        } catch (RuntimeException e) {
            // A field holds what state cannot, such as null. The position may be in the record already.
            logs.open().changes.endEntry(actor.id);
            if (!listener.captureFailed(actor, e)) {
                throw e;
            }
            records.restore(actor, Records.exists(actor.record) ? actor.record : defaultsFor(actor));
            changed = commitWhole(actor);
        }
        if (changed && actor.hasChangeCallbacks) {
            listener.changed(actor);
        }
    }

    /** Returns the record of a new actor of the same class, birth and owner. */
    private int[] defaultsFor(ActorEntry actor) {
        ActorEntry fresh = factory.construct(actor.stateClass());
        fresh.birthTick = actor.birthTick;
        fresh.ownerId = actor.ownerId;
        return Records.copy(records.peek(fresh));
    }

    /** The engine's own fields have setters, so it knows when only the position can have changed. */
    private boolean commitPositionAndRest(ActorEntry actor) {
        WorldBridge.INSTANCE.logPosition(actor.actor.transform(), logs.open().changes, actor.record);
        scratch.seek(actor.headerEnd);
        ActorRecords.captureRest(actor, scratch);
        return overwrite(actor, actor.headerEnd);
    }

    private boolean commitWhole(ActorEntry actor) {
        int headerEnd = ActorRecords.capture(actor, scratch);
        // A sequence's progress is in the header, and has no setter.
        actor.headerEnd = actor.runs.isEmpty() ? headerEnd : 0;
        if (Records.exists(actor.record)) {
            return overwrite(actor, 1);
        }
        actor.record = Records.copy(scratch.buffer(), actor.spareRecord);
        logs.open().changes.born(actor.id);
        return true;
    }

    /** Copies the scratch words from an index on over a record, and logs what that changes. */
    private boolean overwrite(ActorEntry actor, int from) {
        int length = scratch.position();
        if (length > actor.record.length) {
            actor.record = Arrays.copyOf(actor.record, length + length / 4);
        }
        int[] record = actor.record;
        ChangeLog open = logs.open().changes;
        open.write(record, scratch.buffer(), from, length);
        if (length != record[0]) {
            // Undoing needs the words past a record's end to be zero.
            for (int i = length; i < record[0]; i++) {
                open.write(record, i, 0);
            }
            open.write(record, 0, length);
        }
        return logs.open().changes.endEntry(actor.id);
    }

    /** Sets an actor's fields back to its record. */
    void revert(ActorEntry actor, @Nullable Consumer<String> onWrite) {
        if (!Records.exists(actor.record)) {
            if (onWrite != null) {
                onWrite.accept(actor.actor.getClass().getSimpleName() + " was spawned");
            }
            listener.spawnUndone(actor);
        } else if (!Records.same(actor.record, records.peek(actor))) {
            if (onWrite != null) {
                onWrite.accept(difference(actor));
            }
            records.restore(actor, actor.record);
        }
    }

    private String difference(ActorEntry actor) {
        return String.valueOf(Records.difference(catalog, actor.record, records.peek(actor), Recipient.SERVER));
    }
}
