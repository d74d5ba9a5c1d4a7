package dev.madang.world;

import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each actor's record in step with its fields. It looks only at actors that tick or were touched: their changes
 * are captured and logged where this process simulates them, and undone everywhere else.
 */
final class Recorder {
    private static final int BATCH = 64;

    /** Keeps the loads in {@link #prefetch} from being optimised away. */
    @SuppressWarnings("unused")
    private long prefetched;

    private final World world;
    private final ActorRecords records;

    private final StateWriter scratch;
    private final List<Actor> touched = new ArrayList<>();
    /** The actors that code outside the simulation has reached, or spawned. */
    private final List<Actor> borrowed = new ArrayList<>();

    private final Globals globalsBeforeBorrowing = new Globals();
    private History.Frame openFrame = new History.Frame();
    private ChangeLog open = openFrame.changes;
    private History.Frame last = new History.Frame();
    private boolean lastIsInHistory;
    private boolean undoable = true;
    /** Whether no game code has run since every record was brought up to date. */
    private boolean justSettled;
    /** The same, for the ticking actors alone. Another may have been written through a reference that was kept. */
    private boolean tickingSettled;
    /** Until something reads each step's changes, ticking actors are captured only on demand. */
    private boolean everyStep;

    Recorder(World world) {
        this.world = world;
        records = new ActorRecords(world.catalog);

        scratch = new StateWriter(world.catalog);
    }

    void captureEveryStep() {
        everyStep = true;
    }

    boolean capturesEveryStep() {
        return everyStep;
    }

    History.Frame openFrame() {
        return openFrame;
    }

    /** Makes the present the earliest moment that a rewind can reach. */
    void beginHistory() {
        world.history.clear();
        lastIsInHistory = false;
        if (world.history.isOn()) {
            captureEveryStep();
            settleAll();
        }
        openFrame.first = open.size();
        openFrame.before.copyFrom(world.globals);
    }

    /** Keeps this step out of history, since it went back through it. */
    void leaveOutOfHistory() {
        undoable = false;
    }

    /** Returns the changes since the last step ended. */
    ChangeLog openChanges() {
        return open;
    }

    ChangeLog lastChanges() {
        return last.changes;
    }

    void touch(Actor actor) {
        if (actor.slot < 0 || actor.clientLocal) {
            return;
        }
        if (world.phase != Phase.PRESENTING) {
            if (!actor.touched) {
                actor.touched = true;
                touched.add(actor);
            }
        } else if (!actor.borrowed) {
            borrow(actor);
            // What was written before now must outlast the undoing of what is written next.
            if (!justSettled && !(tickingSettled && actor.inTickList)) {
                settle(actor);
            }
        }
    }

    void spawned(Actor actor) {
        if (world.phase == Phase.PRESENTING && !actor.clientLocal) {
            borrow(actor);
        } else {
            touch(actor);
        }
    }

    void removed(Actor actor) {
        if (Records.exists(actor.record)) {
            open.died(actor.record);
            actor.headerEnd = 0;
            actor.spareRecord = actor.record;
            actor.record = Records.NONE;
        }
    }

    /** Brings every record up to date. */
    void settleAll() {
        settleTicking();
        settleTouched();
    }

    /** Brings every record up to date while game code runs, which may go on writing to what it has reached. */
    void commitAll() {
        settleTicking();
        touched.stream().filter(actor -> actor.slot >= 0).forEach(this::settle);
    }

    private void settleTicking() {
        ActorList ticking = world.actors.ticking();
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
            Actor actor = actors.get(i);
            int[] record = actor.record;
            sum += actor.transform.parentId + (actor.notifies ? 1 : 0);
            if (actor.headerEnd != 0) {
                sum += record[Records.POSITION] + (long) record[record.length - 1];
            }
        }
        prefetched = sum;
    }

    private void settleTouched() {
        for (int i = 0; i < touched.size(); i++) {
            Actor actor = touched.get(i);
            if (actor.slot >= 0 && !actor.inTickList) {
                settle(actor);
            }
            actor.touched = false;
        }
        touched.clear();
    }

    void endStep() {
        if (everyStep) {
            settleTicking();
        }
        settleTouched();
        boolean eventful = open.size() > 0 || openFrame.before.tick != world.tick();
        boolean kept = undoable && eventful && world.history.add(openFrame, world.tick());
        if (!lastIsInHistory) {
            world.history.recycle(last);
        }
        last = openFrame;
        lastIsInHistory = kept;
        openFrame = world.history.newFrame();
        openFrame.before.copyFrom(world.globals);
        open = openFrame.changes;
        undoable = true;
    }

    void settle(Actor actor) {
        if (world.simulates(actor)) {
            commit(actor);
        } else {
            revert(actor, null);
        }
    }

    /** Makes an actor's state that of a record, as a change to be logged. */
    void load(Actor actor, int[] record) {
        records.restore(actor, record);
        commit(actor);
    }

    /** Sets an actor's fields and leaves its record alone. */
    void show(Actor actor, int[] record) {
        records.restore(actor, record);
    }

    /** Returns an actor's fields as a record that is good until the next call. */
    int[] peek(Actor actor) {
        ActorRecords.capture(actor, scratch);
        return scratch.buffer();
    }

    void copyState(Actor from, Actor to) {
        records.restore(to, peek(from));
    }

    /**
     * Runs code outside the simulation, and then undoes what it wrote.
     *
     * @param onWrite is told of each actor that had been written to
     */
    void readOnly(Runnable code, @Nullable Consumer<String> onWrite) {
        Phase outer = world.phase;
        if (outer == Phase.PRESENTING) {
            code.run();
            return;
        }
        globalsBeforeBorrowing.copyFrom(world.globals);
        world.phase = Phase.PRESENTING;
        try {
            code.run();
            world.lifecycle.endDying();
        } finally {
            world.runningSlot = -1;
            for (int i = 0; i < borrowed.size(); i++) {
                if (borrowed.get(i).slot >= 0) {
                    revert(borrowed.get(i), onWrite);
                }
            }
            borrowed.forEach(actor -> actor.borrowed = false);
            borrowed.clear();
            world.globals.copyFrom(globalsBeforeBorrowing);
            world.phase = outer;
        }
    }

    /** Runs read-only code straight after {@link #endStep}, when actors need no capturing first. */
    void readOnlyAfterStep(Runnable code, @Nullable Consumer<String> onWrite) {
        justSettled = everyStep;
        try {
            readOnly(code, onWrite);
        } finally {
            justSettled = false;
        }
    }

    /** Runs read-only code straight after {@link #settleAll}. */
    void readOnlyAfterSettling(Runnable code) {
        tickingSettled = true;
        try {
            readOnly(code, null);
        } finally {
            tickingSettled = false;
        }
    }

    void checkUnmarkedWrites() {
        settleAll();
        ActorList all = world.actors.ofType(Actor.class);
        for (int i = 0; i < all.size(); i++) {
            Actor actor = all.get(i);
            if (!actor.clientLocal && !Records.same(actor.record, peek(actor))) {
                throw new IllegalStateException(difference(actor) + ": it was written through a reference kept from"
                        + " an earlier tick, which the engine cannot see; keep a Ref, and get the actor from it");
            }
        }
    }

    private void borrow(Actor actor) {
        actor.borrowed = true;
        borrowed.add(actor);
    }

    private void commit(Actor actor) {
        boolean changed;
        try {
            changed = actor.headerEnd != 0 ? commitPositionAndRest(actor) : commitWhole(actor);
        } catch (RuntimeException e) {
            // A field holds what state cannot, such as null. The position may be in the record already.
            open.endEntry(actor.id);
            if (!world.faults.containLater(actor, e)) {
                throw e;
            }
            records.restore(actor, Records.exists(actor.record) ? actor.record : defaultsFor(actor));
            changed = commitWhole(actor);
        }
        if (changed && actor.notifies) {
            world.notifier.changed(actor);
        }
    }

    /** Returns the record of a new actor of the same class, birth and owner. */
    private int[] defaultsFor(Actor actor) {
        Actor fresh = world.lifecycle.construct(actor.stateClass());
        fresh.birthTick = actor.birthTick;
        fresh.ownerId = actor.ownerId;
        return Records.copy(peek(fresh));
    }

    /** The engine's own fields have setters, so it knows when only the position can have changed. */
    private boolean commitPositionAndRest(Actor actor) {
        actor.transform.logPosition(open, actor.record);
        scratch.seek(actor.headerEnd);
        ActorRecords.captureRest(actor, scratch);
        return overwrite(actor, actor.headerEnd);
    }

    private boolean commitWhole(Actor actor) {
        int headerEnd = ActorRecords.capture(actor, scratch);
        // A sequence's progress is in the header, and has no setter.
        actor.headerEnd = actor.runs.isEmpty() ? headerEnd : 0;
        if (Records.exists(actor.record)) {
            return overwrite(actor, 1);
        }
        actor.record = Records.copy(scratch.buffer(), actor.spareRecord);
        open.born(actor.id);
        return true;
    }

    /** Copies the scratch words from an index on over a record, and logs what that changes. */
    private boolean overwrite(Actor actor, int from) {
        int length = scratch.position();
        if (length > actor.record.length) {
            actor.record = Arrays.copyOf(actor.record, length + length / 4);
        }
        int[] record = actor.record;
        open.write(record, scratch.buffer(), from, length);
        if (length != record[0]) {
            // Undoing needs the words past a record's end to be zero.
            for (int i = length; i < record[0]; i++) {
                open.write(record, i, 0);
            }
            open.write(record, 0, length);
        }
        return open.endEntry(actor.id);
    }

    private void revert(Actor actor, @Nullable Consumer<String> onWrite) {
        if (!Records.exists(actor.record)) {
            if (onWrite != null) {
                onWrite.accept(actor.getClass().getSimpleName() + " was spawned");
            }
            world.lifecycle.discard(actor);
        } else if (!Records.same(actor.record, peek(actor))) {
            if (onWrite != null) {
                onWrite.accept(difference(actor));
            }
            records.restore(actor, actor.record);
        }
    }

    private String difference(Actor actor) {
        return String.valueOf(Records.difference(world.catalog, actor.record, peek(actor), Recipient.SERVER));
    }
}
