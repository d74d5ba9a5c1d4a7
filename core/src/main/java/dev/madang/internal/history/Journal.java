package dev.madang.internal.history;

import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.capture.Recorder;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.kernel.Globals;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.GlobalState;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.registry.Catalog;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells observers what came into each step from outside. It costs nothing while there are none. */
public final class Journal {
    private final Catalog catalog;
    private final StepContext context;
    private final Globals globals;
    private final ActorIndex actors;
    private final StepLogs logs;
    private final Recorder recorder;
    private final List<Consumer<StepInput>> observers = new ArrayList<>();
    private final List<StepInput.Event> before = new ArrayList<>();
    private final List<StepInput.Message> shown = new ArrayList<>();
    /** How much of the open change log, and which globals, the events so far account for. */
    private int explained;

    private @Nullable GlobalState explainedGlobals;
    private boolean inEvent;

    /** The event that is running, or that threw. */
    private StepInput.@Nullable Event unfinished;

    /** The inputs of the tick that is running, or that threw. */
    private @Nullable List<StepInput.Input> unfinishedInputs;

    private long stepsTold;

    public Journal(
            Catalog catalog,
            StepContext context,
            Globals globals,
            ActorIndex actors,
            StepLogs logs,
            Recorder recorder) {
        this.catalog = catalog;
        this.context = context;
        this.globals = globals;
        this.actors = actors;
        this.logs = logs;
        this.recorder = recorder;
    }

    public void observe(Consumer<StepInput> observer) {
        recorder.captureEveryStep();
        noteEdits();
        // What has happened so far is in the state that this observer starts from, so it must not hear of it again.
        int past = before.size();
        long firstStep = stepsTold;
        observers.add(step -> observer.accept(stepsTold == firstStep ? step.withoutFirstEvents(past) : step));
        markExplained();
    }

    /** Runs something from outside that a replay can run again, unless it is part of something larger. */
    public void run(StepInput.Event event, Runnable action) {
        if (observers.isEmpty() || inEvent || !context.hasAuthority()) {
            action.run();
            return;
        }
        noteEdits();
        inEvent = true;
        unfinished = event;
        try {
            action.run();
            unfinished = null;
            before.add(event);
            markExplained();
        } finally {
            // What an action that threw had changed by then is noted as an edit.
            inEvent = false;
        }
    }

    /** Runs something that a replay cannot run again, and returns what it changed; null if nobody observes. */
    public StepInput.@Nullable Edit outcomeOf(Runnable action) {
        markExplained();
        inEvent = true;
        try {
            action.run();
        } finally {
            inEvent = false;
        }
        return takeEdit();
    }

    /** Runs something whose outcome is noted as an edit, along with any others. */
    public void runAsEdit(Runnable action) {
        runAsEdit(null, action);
    }

    /** Does the same for something that has no outcome if it throws, and is then noted as an event. */
    public void runAsEdit(StepInput.@Nullable Event ifItThrows, Runnable action) {
        noteEdits();
        unfinished = ifItThrows;
        StepInput.Edit edit = outcomeOf(action);
        unfinished = null;
        if (edit != null) {
            before.add(edit);
        }
    }

    public void noteShown(StepInput.Message message) {
        if (!observers.isEmpty()) {
            shown.add(message);
        }
    }

    /** Notes whatever has changed since the last event or step. */
    void noteEdits() {
        unfinished = null;
        StepInput.Edit edit = takeEdit();
        if (edit != null) {
            before.add(edit);
        }
    }

    public void beginTick(List<StepInput.Input> inputs) {
        noteEdits();
        unfinishedInputs = inputs;
    }

    /** Returns what had come into the step that threw, or null if no simulation was under way. */
    @Nullable
    public StepInput failedStep() {
        if (unfinished == null && unfinishedInputs == null) {
            return null;
        }
        return new StepInput(
                Stream.concat(before.stream(), Stream.ofNullable(unfinished)).toList(),
                Objects.requireNonNullElse(unfinishedInputs, List.of()),
                null,
                List.of());
    }

    public void stepped(List<StepInput.Input> inputs, StepInput.@Nullable Edit rewound) {
        unfinishedInputs = null;
        if (observers.isEmpty()) {
            return;
        }
        StepInput step = new StepInput(List.copyOf(before), inputs, rewound, List.copyOf(shown));
        before.clear();
        shown.clear();
        explained = 0;
        explainedGlobals = globals.state();
        observers.forEach(observer -> observer.accept(step));
        stepsTold++;
    }

    private StepInput.@Nullable Edit takeEdit() {
        if (observers.isEmpty() || !context.hasAuthority()) {
            return null;
        }
        int from = explained;
        GlobalState globalsBefore = explainedGlobals;
        markExplained();
        ChangeLog changes = logs.open().changes;
        if (from == changes.size() && globals.state().equals(globalsBefore)) {
            return null;
        }
        LongLinkedOpenHashSet seen = new LongLinkedOpenHashSet();
        List<int[]> records = new ArrayList<>();
        List<Long> removed = new ArrayList<>();
        for (int entry = from; entry < changes.size(); entry++) {
            long id = changes.id(entry);
            int[] record = actors.recordOf(id);
            if (!seen.add(id)) {
                continue;
            }
            if (Records.exists(record)) {
                records.add(Records.flatten(catalog, record, Recipient.SERVER));
            } else {
                removed.add(id);
            }
        }
        return new StepInput.Edit(globals.state(), records, removed);
    }

    private void markExplained() {
        if (!observers.isEmpty()) {
            recorder.settleAll();
            explained = logs.open().changes.size();
            explainedGlobals = globals.state();
        }
    }
}
