package dev.madang.internal.engine;

import dev.madang.UserError;
import dev.madang.internal.kernel.Kernel;
import dev.madang.world.Simulation;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Watches steps, runs them again, and cleans up after the last one. */
public final class StepControl {
    private final Simulation simulation;
    private final Kernel kernel;

    StepControl(Simulation simulation, Kernel kernel) {
        this.simulation = simulation;
        this.kernel = kernel;
    }

    /**
     * Calls an observer at the end of each step from now on, when the records and {@link StateAccess#lastChanges} are that step's.
     * On a client it is not called for re-simulated steps, and a step has only its shown messages.
     */
    public void observe(Consumer<StepInput> observer) {
        kernel.journal.observe(observer);
    }

    /** Runs a step again on a world with authority. Nothing is sent, and no callback runs. */
    public void replay(StepInput step) {
        kernel.stepper.replay(step);
    }

    /** After an exception, returns what had come into the step that threw it; null if it came from outside the simulation. */
    public @Nullable StepInput failedStep() {
        return kernel.journal.failedStep();
    }

    /** After an exception, puts the state back to that of the last whole step, if each step's is being captured. */
    public void undoFailedStep() {
        kernel.restorer.undoOpenStep();
    }

    /** Runs the tasks that wait for the next step, while the clock is stopped. */
    public void runTasks() {
        kernel.tasks.run(simulation);
    }

    /** Runs the tasks that wait for a step which will not come, and returns the last save that failed uncaught, if any did. */
    public @Nullable UserError finish() {
        runTasks();
        return kernel.tasks.failedSave();
    }

    /** Takes the changes so far as known, so that no change callback runs for them. */
    public void skipCallbacks() {
        kernel.notifier.markReported();
    }
}
