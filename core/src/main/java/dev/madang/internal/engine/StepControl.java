package dev.madang.internal.engine;

import dev.madang.UserError;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Watches steps, runs them again, and cleans up after the last one. */
public interface StepControl {

    /**
     * Calls an observer at the end of each step from now on, when the records and {@link StateAccess#lastChanges} are that step's.
     * On a client it is not called for re-simulated steps, and a step has only its shown messages.
     */
    void observe(Consumer<StepInput> observer);

    /** Runs a step again on a world with authority. Nothing is sent, and no callback runs. */
    void replay(StepInput step);

    /** After an exception, returns what had come into the step that threw it; null if it came from outside the simulation. */
    @Nullable
    StepInput failedStep();

    /** After an exception, puts the state back to that of the last whole step, if each step's is being captured. */
    void undoFailedStep();

    /** Runs the tasks that wait for a step which will not come, and returns the last save that failed uncaught, if any did. */
    @Nullable
    UserError finish();

    /** Takes the changes so far as known, so that no change callback runs for them. */
    void skipCallbacks();
}
