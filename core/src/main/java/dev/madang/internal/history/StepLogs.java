package dev.madang.internal.history;

import dev.madang.internal.kernel.Globals;
import dev.madang.internal.rope.RopeStore;
import java.util.function.Consumer;

/** Keeps the logs of the step under way and of the last one, and passes each finished log on to the history. */
public final class StepLogs {
    private final Globals globals;
    private final History history;
    private final RopeStore ropes;
    private long ropeWordsBefore;
    private StepLog open = new StepLog();
    private StepLog last = new StepLog();
    private boolean lastIsInHistory;
    private boolean undoable = true;

    public StepLogs(Globals globals, History history, RopeStore ropes) {
        this.ropes = ropes;
        this.globals = globals;
        this.history = history;
    }

    /** Returns the log of all that has changed since the last step ended. */
    public StepLog open() {
        return open;
    }

    public StepLog last() {
        return last;
    }

    public boolean keepsHistory() {
        return history.isOn();
    }

    /** Makes the present the earliest moment that a rewind can reach. The records must be up to date. */
    public void beginHistory() {
        history.clear();
        lastIsInHistory = false;
        beginUndoHere();
    }

    /** Puts what the open log holds so far beyond the reach of an undo. */
    void beginUndoHere() {
        ropeWordsBefore = ropes.allocatedWords();
        open.first = open.changes.size();
        open.before.copyFrom(globals);
    }

    /** Keeps this step out of history, since it went back through it. */
    void leaveOutOfHistory() {
        undoable = false;
    }

    /** Shows the handles that undoing or redoing any step would bring back. */
    public void showHandles(Consumer<int[]> marker) {
        open.changes.showHandles(marker);
        last.changes.showHandles(marker);
        history.showHandles(marker);
    }

    public void endStep() {
        open.changes.setRopeBytes(Integer.BYTES * (ropes.allocatedWords() - ropeWordsBefore));
        ropeWordsBefore = ropes.allocatedWords();
        boolean eventful = open.changes.size() > 0 || open.before.tick != globals.tick;
        boolean kept = undoable && eventful && history.add(open, globals.tick);
        if (!lastIsInHistory) {
            history.recycle(last);
        }
        last = open;
        lastIsInHistory = kept;
        open = history.newLog(last);
        open.before.copyFrom(globals);
        undoable = true;
    }
}
