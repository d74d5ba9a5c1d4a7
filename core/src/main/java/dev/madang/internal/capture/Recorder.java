package dev.madang.internal.capture;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorFactory;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.history.StepLogs;
import dev.madang.internal.kernel.StepContext;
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

    private final Catalog catalog;
    private final StepContext context;
    private final ActorIndex actors;
    private final ActorFactory factory;
    private final ActorRecords records;
    private final StepLogs logs;
    private final Listener listener;
    private final StateWriter scratch;
    private final IdleScan idleScan;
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
        idleScan = new IdleScan(context, actors, this::settle);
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

    /** Reads every actor, the idle ones too, as a save or a hash must. */
    public void settleEvery() {
        idleScan.checkAll();
        settleAll();
    }

    /** Does this step's share of the scan early, so that a rewind at its end takes back what that finds. */
    public void scanNow() {
        idleScan.step();
    }

    /** Captures an actor that neither ticks nor is marked. */
    void settleIdle(ActorEntry actor) {
        idleScan.check(actor);
    }

    public boolean wasLatelyWrittenUnseen(ActorEntry actor) {
        return idleScan.hasLatelyFound(actor);
    }

    /** Brings the record of every actor that ticks or was reached up to date. */
    public void settleAll() {
        settleTicking();
        settleMarked();
        clearMarks();
    }

    /** Reads every actor while game code runs, which may go on writing to what it has reached. */
    public void commitAll() {
        settleTicking();
        settleMarked();
        idleScan.checkAll();
    }

    private void settleTicking() {
        ActorList ticking = actors.ticking();
        for (int i = 0; i < ticking.size(); i++) {
            ticking.prefetchWithRecords(i);
            if (ticking.get(i).inTickList) {
                settleWithKept(ticking.get(i));
            }
        }
    }

    private void clearMarks() {
        for (int i = 0; i < touched.size(); i++) {
            touched.get(i).touched = false;
        }
        touched.clear();
    }

    /** The list grows on the way, by the actors that those on it keep. */
    private void settleMarked() {
        for (int i = 0; i < touched.size(); i++) {
            ActorEntry actor = touched.get(i);
            if (actor.slot >= 0 && !actor.inTickList) {
                settleWithKept(actor);
            }
        }
    }

    private void settleWithKept(ActorEntry actor) {
        if (actor.keepsReferences && !context.isPresenting()) {
            actor.touchKeptReferences();
        }
        settle(actor);
    }

    public void endStep() {
        if (everyStep) {
            settleTicking();
        }
        settleMarked();
        if (everyStep) {
            idleScan.step();
        }
        clearMarks();
        logs.endStep();
        if (!context.isResimulating()) {
            catalog.ropes().stepped();
        }
    }

    /** Captures or undoes what was written to an actor, and tells whether anything was. */
    public boolean settle(ActorEntry actor) {
        return context.simulates(actor) ? commit(actor) : revert(actor, null);
    }

    /** Makes an actor's state that of a record, as a change to be logged. */
    void load(ActorEntry actor, int[] record) {
        records.restore(actor, record);
        commit(actor);
    }

    private boolean commit(ActorEntry actor) {
        boolean changed;
        try {
            changed = capture(actor);
        } catch (RuntimeException e) {
            // A field holds what state cannot, such as null.
            if (!listener.captureFailed(actor, e)) {
                throw e;
            }
            records.restore(actor, Records.exists(actor.record) ? actor.record : defaultsFor(actor));
            changed = capture(actor);
        }
        if (changed && actor.hasChangeCallbacks) {
            listener.changed(actor);
        }
        return changed;
    }

    /** Returns the record of a new actor of the same class, birth and owner. */
    private int[] defaultsFor(ActorEntry actor) {
        ActorEntry fresh = factory.construct(actor.stateClass());
        fresh.birthTick = actor.birthTick;
        fresh.ownerId = actor.ownerId;
        return Records.copy(records.peek(fresh));
    }

    /** Writes an actor's fields over its record, logs what that changes, and tells whether anything did. */
    private boolean capture(ActorEntry actor) {
        ChangeLog log = logs.open().changes;
        // The engine's own fields have setters, so it knows when only the transform can have changed among them.
        int from = actor.headerEnd;
        if (from != 0) {
            ActorRecords.capturePoseAndRest(actor, scratch);
        } else {
            int headerEnd = ActorRecords.capture(actor, scratch);
            // A sequence's progress is in the header, and has no setter.
            actor.headerEnd = actor.runs.isEmpty() ? headerEnd : 0;
        }
        int[] record = actor.record;
        if (!Records.exists(record)) {
            actor.record = Records.copy(scratch.buffer(), actor.spareRecord);
            log.born(actor.id);
            return true;
        }
        if (actor.ropeSlots != null) {
            log.keepRopesOf(record);
        }
        if (scratch.position() != record[0]) {
            record = resize(actor, log);
        }
        if (from != 0) {
            log.write(record, scratch.buffer(), Records.POSITION, Records.SCALE_END);
        }
        log.write(record, scratch.buffer(), Math.max(1, from), scratch.position());
        return log.endEntry(actor.id);
    }

    /** Logs a record's new length. Undoing needs the words past a record's end to be zero, so the scratch is padded. */
    private int[] resize(ActorEntry actor, ChangeLog log) {
        int length = scratch.position();
        if (length > actor.record.length) {
            actor.record = Arrays.copyOf(actor.record, length + length / 4);
        }
        while (scratch.position() < actor.record[0]) {
            scratch.writeInt(0);
        }
        scratch.buffer()[0] = length;
        log.write(actor.record, scratch.buffer(), 0, 1);
        return actor.record;
    }

    /** Sets an actor's fields back to its record, and tells whether they differed. */
    boolean revert(ActorEntry actor, @Nullable Consumer<String> onWrite) {
        if (!Records.exists(actor.record)) {
            if (onWrite != null) {
                onWrite.accept(actor.actor.getClass().getSimpleName() + " was spawned");
            }
            listener.spawnUndone(actor);
            return true;
        }
        if (Records.same(actor.record, records.peek(actor))) {
            return false;
        }
        String difference = onWrite == null
                ? null
                : Records.difference(catalog, actor.record, records.peek(actor), Recipient.SERVER);
        if (onWrite != null && difference != null) {
            onWrite.accept(difference);
        }
        records.restore(actor, actor.record);
        return true;
    }
}
