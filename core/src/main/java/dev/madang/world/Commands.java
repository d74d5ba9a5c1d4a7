package dev.madang.world;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.capture.Overwrite;
import dev.madang.internal.history.History;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.state.ServerOnly;
import dev.madang.state.StateList;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Undo and redo with no hand-written inverse: the service notes which fields a command changed, and which actors it
 * spawned or despawned, and puts back those alone. The last 100 commands are kept, as state. Server only.
 */
@ServerOnly
public final class Commands extends Service {
    private static final int KEPT = 100;

    /** A whole record kept inside state. Saves know this type by name, and migrate what it holds. */
    @SuppressWarnings("ArrayRecordComponent")
    record StoredRecord(int[] words) {}

    record Change(long id, StoredRecord before, StoredRecord after) {}

    record Command(String name, StateList<Change> changes) {}

    private final StateList<Command> done = new StateList<>();
    private final StateList<Command> undone = new StateList<>();
    private transient boolean executing;

    Commands() {}

    /** Runs a command, and forgets those that were undone. If it throws, what it had changed is put back. */
    public void execute(String name, Runnable command) {
        if (executing) {
            command.run();
        } else if (isLive()) {
            entry.kernel().recorder.commitAll();
            int from = entry.kernel().logs.open().changes.size();
            List<ActorEntry> dyingBefore = entry.kernel().lifecycle.dying();
            boolean finished = false;
            executing = true;
            try {
                command.run();
                finished = true;
            } finally {
                executing = false;
                Command result = new Command(name, changesSince(from, dyingBefore));
                if (finished) {
                    keep(result);
                } else {
                    apply(result, false);
                }
            }
        }
    }

    /** Takes back the last command, and returns false if there is none. No begin or end hook runs. */
    public boolean undo() {
        return move(done, undone, false);
    }

    /** Puts back what the last undo took back, and returns false if there is none. */
    public boolean redo() {
        return move(undone, done, true);
    }

    /** Returns the name of the command that {@link #undo} would take back, or null. */
    public @Nullable String nextUndo() {
        return done.isEmpty() ? null : done.get(done.size() - 1).name;
    }

    /** Returns the name of the command that {@link #redo} would put back, or null. */
    public @Nullable String nextRedo() {
        return undone.isEmpty() ? null : undone.get(undone.size() - 1).name;
    }

    private boolean isLive() {
        return hasAuthority() && !entry.kernel().context.isPresenting();
    }

    private void keep(Command command) {
        entry.touch();
        undone.clear();
        done.add(command);
        if (done.size() > KEPT) {
            done.remove(0);
        }
    }

    private boolean move(StateList<Command> from, StateList<Command> to, boolean forward) {
        if (executing) {
            throw new IllegalStateException("A command cannot undo or redo; call it outside execute");
        }
        if (from.isEmpty() || !isLive()) {
            return false;
        }
        entry.touch();
        Command command = from.remove(from.size() - 1);
        to.add(command);
        apply(command, forward);
        return true;
    }

    private StateList<Change> changesSince(int firstChange, List<ActorEntry> dyingBefore) {
        Kernel kernel = entry.kernel();
        kernel.recorder.commitAll();
        Long2ObjectLinkedOpenHashMap<int[]> before = new Long2ObjectLinkedOpenHashMap<>();
        History.undo(kernel.logs.open().changes, firstChange, before, kernel.actors);
        for (ActorEntry actor : kernel.lifecycle.dying()) {
            if (!dyingBefore.contains(actor) && !before.containsKey(actor.id)) {
                before.put(actor.id, actor.record);
            }
        }
        StateList<Change> changes = new StateList<>();
        before.forEach((id, record) -> {
            if (id != id()) {
                changes.add(new Change(id, stored(record), stored(livingRecord(id))));
            }
        });
        return changes;
    }

    private void apply(Command command, boolean forward) {
        entry.kernel().recorder.commitAll();
        Overwrite overwrite = entry.kernel().newOverwrite();
        for (Change change : command.changes) {
            int[] from = forward ? change.before.words : change.after.words;
            int[] to = forward ? change.after.words : change.before.words;
            int[] now = livingRecord(change.id);
            if (!Records.exists(from) || !Records.exists(to)) {
                entry.kernel().restorer.set(change.id, to);
            } else if (Records.exists(now)) {
                overwrite.set(change.id, Records.patch(entry.kernel().catalog, stored(now).words, from, to));
            }
        }
        overwrite.finish();
    }

    private int[] livingRecord(long id) {
        ActorEntry actor = entry.kernel().actors.find(id);
        return actor == null || !actor.isAlive() ? Records.NONE : actor.record;
    }

    private StoredRecord stored(int[] record) {
        return new StoredRecord(Records.flatten(entry.kernel().catalog, record, Recipient.SERVER));
    }
}
