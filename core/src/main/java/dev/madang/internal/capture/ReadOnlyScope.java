package dev.madang.internal.capture;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.kernel.Globals;
import dev.madang.internal.kernel.Phase;
import dev.madang.internal.kernel.StepContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs code that is outside the simulation, such as a view or a controller, and then undoes what it wrote. */
public final class ReadOnlyScope {
    private final StepContext context;
    private final Globals globals;
    private final Recorder recorder;
    private final Runnable endDying;

    /** The actors that the running code has reached, or spawned. */
    private final List<ActorEntry> borrowed = new ArrayList<>();

    private final Globals globalsBefore = new Globals();

    /** Whether no game code has run since the ticking actors were captured. */
    private boolean tickingSettled;

    public ReadOnlyScope(StepContext context, Globals globals, Recorder recorder, Runnable endDying) {
        this.context = context;
        this.globals = globals;
        this.recorder = recorder;
        this.endDying = endDying;
    }

    /** {@code onWrite} is told of each actor that had been written to. */
    public void run(Runnable code, @Nullable Consumer<String> onWrite) {
        Phase outer = context.phase();
        if (outer == Phase.PRESENTING) {
            code.run();
            return;
        }
        globalsBefore.copyFrom(globals);
        context.setPhase(Phase.PRESENTING);
        try {
            code.run();
            endDying.run();
        } finally {
            context.setRunningSlot(-1);
            for (int i = 0; i < borrowed.size(); i++) {
                if (borrowed.get(i).slot >= 0) {
                    recorder.revert(borrowed.get(i), onWrite);
                }
            }
            borrowed.forEach(actor -> actor.borrowed = false);
            borrowed.clear();
            globals.copyFrom(globalsBefore);
            context.setPhase(outer);
        }
    }

    /** Runs code straight after {@link Recorder#endStep}, when those that tick need no capturing first. */
    public void runAfterStep(Runnable code, @Nullable Consumer<String> onWrite) {
        tickingSettled = recorder.capturesEveryStep();
        try {
            run(code, onWrite);
        } finally {
            tickingSettled = false;
        }
    }

    /** Runs code straight after {@link Recorder#settleAll}. */
    public void runAfterSettling(Runnable code) {
        tickingSettled = true;
        try {
            run(code, null);
        } finally {
            tickingSettled = false;
        }
    }

    /** Notes that the running code may write to an actor. */
    public void borrow(ActorEntry actor) {
        if (actor.slot >= 0 && !actor.clientLocal && !actor.borrowed) {
            note(actor);
            // What was written before now must outlast the undoing of what is written next.
            if (!actor.inTickList && !actor.touched) {
                recorder.settleIdle(actor);
            } else if (!tickingSettled) {
                recorder.settle(actor);
            }
            if (actor.keepsReferences) {
                actor.touchKeptReferences();
            }
        }
    }

    /** Has a new actor removed again if read-only code made it, and otherwise captured. */
    public void spawned(ActorEntry actor) {
        if (!context.isPresenting()) {
            recorder.touch(actor);
        } else if (!actor.clientLocal) {
            note(actor);
        }
    }

    private void note(ActorEntry actor) {
        actor.borrowed = true;
        borrowed.add(actor);
    }
}
