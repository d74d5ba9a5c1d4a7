package dev.madang.world;

import dev.madang.UserError;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What game code has asked to have done between steps. A save that fails there does not end the match. */
final class DeferredTasks {
    private final World world;
    private final Simulation simulation;
    private final Queue<Consumer<Simulation>> waiting = new ArrayDeque<>();
    private @Nullable UserError thrownBySave;
    private @Nullable UserError failedSave;

    DeferredTasks(World world, Simulation simulation) {
        this.world = world;
        this.simulation = simulation;
    }

    void add(Consumer<Simulation> task) {
        waiting.add(task);
    }

    /** Runs those that are waiting. Any that they add wait for the next time. */
    void run() {
        for (int left = waiting.size(); left > 0 && !waiting.isEmpty(); left--) {
            try {
                waiting.remove().accept(simulation);
            } catch (UserError e) {
                if (!e.equals(thrownBySave)) {
                    throw e;
                }
                tellOfFailedSave(e);
            }
        }
    }

    void saveFails(UserError error) {
        thrownBySave = error;
    }

    @Nullable
    UserError failedSave() {
        return failedSave;
    }

    private void tellOfFailedSave(UserError error) {
        if (failedSave == null || !failedSave.line().equals(error.line())) {
            System.getLogger("dev.madang").log(System.Logger.Level.WARNING, error.line() + "; the match goes on");
        }
        failedSave = error;
        GameRules<?> rules = world.rules(GameRules.class);
        world.journal.runAsEdit(() -> world.simulate(rules, () -> rules.onSaveFailed(error.line())));
    }
}
