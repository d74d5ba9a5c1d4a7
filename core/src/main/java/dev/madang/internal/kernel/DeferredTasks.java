package dev.madang.internal.kernel;

import dev.madang.UserError;
import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.capture.Recorder;
import dev.madang.internal.history.Journal;
import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What game code has asked to have done between steps. A save that fails there does not end the match. */
public final class DeferredTasks {
    private final StepContext context;
    private final Recorder recorder;
    private final Journal journal;
    private final Queue<Consumer<Simulation>> waiting = new ArrayDeque<>();
    private @Nullable UserError thrownBySave;
    private @Nullable UserError failedSave;

    DeferredTasks(StepContext context, Recorder recorder, Journal journal) {
        this.recorder = recorder;
        this.context = context;
        this.journal = journal;
    }

    public void add(Consumer<Simulation> task) {
        waiting.add(task);
    }

    /** Runs those that are waiting. Any that they add wait for the next time. */
    public void run(Simulation simulation) {
        if (waiting.isEmpty()) {
            return;
        }
        for (int left = waiting.size(); left > 0 && !waiting.isEmpty(); left--) {
            try {
                waiting.remove().accept(simulation);
            } catch (UserError e) {
                if (!e.equals(thrownBySave)) {
                    throw e;
                }
                tellOfFailedSave(simulation.world(), e);
            }
        }
        // A task holds only references from an earlier tick, and a replay cannot run it again to find what it wrote.
        recorder.settleEvery();
    }

    public void saveFails(UserError error) {
        thrownBySave = error;
    }

    @Nullable
    public UserError failedSave() {
        return failedSave;
    }

    private void tellOfFailedSave(World world, UserError error) {
        if (failedSave == null || !failedSave.line().equals(error.line())) {
            System.getLogger("dev.madang").log(System.Logger.Level.WARNING, error.line() + "; the match goes on");
        }
        failedSave = error;
        GameRules<?> rules = world.rules(GameRules.class);
        journal.runAsEdit(() ->
                context.simulate(ActorEntry.of(rules), () -> HookBridge.INSTANCE.onSaveFailed(rules, error.line())));
    }
}
