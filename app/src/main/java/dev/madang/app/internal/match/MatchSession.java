package dev.madang.app.internal.match;

import dev.madang.UserError;
import dev.madang.app.Matches;
import dev.madang.app.internal.launch.Frontend;
import dev.madang.app.internal.launch.MatchControls;
import dev.madang.app.internal.launch.NetworkStatus;
import dev.madang.app.internal.launch.ReplayControls;
import dev.madang.app.internal.launch.Run;
import dev.madang.internal.engine.Engine;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One match from its first frame to its last. */
final class MatchSession implements MatchControls, AutoCloseable {
    private final Run run;
    private final Match match;
    private final boolean hasMenu;
    private final @Nullable RecordingAndSyncTest recording;
    private @Nullable LongConsumer tickListener;
    private boolean loaded;
    private boolean held;

    /** Only the match that the flags describe has a {@code recording}. */
    MatchSession(Run run, Match match, boolean hasMenu, @Nullable RecordingAndSyncTest recording) {
        this.run = run;
        this.match = match;
        this.hasMenu = hasMenu;
        this.recording = recording;
    }

    /** Starts the recorder and the sync test, if there is a world yet. */
    void beginRecording() {
        if (recording != null) {
            recording.beginOnce(match.simulation());
        }
    }

    /** Lets real time pass, and returns false once the match is over. */
    boolean advance(double seconds) {
        if (held && match instanceof LocalMatch local) {
            // A menu that has paused the game may save it, and must be able to say how that went.
            Engine.of(local.simulation()).steps().runTasks();
        }
        return held || match.advance(seconds, this::tick);
    }

    /** Begins in a window once its assets have loaded; until then it draws the loading screen, and returns false. */
    boolean isReadyIn(Frontend window) {
        if (!loaded && !window.drawLoading()) {
            loaded = true;
            window.begin(this);
        }
        return loaded;
    }

    /** Runs a frame in a window, and returns false once the match is over. */
    boolean frame(Frontend window, double seconds) {
        if (!isReadyIn(window)) {
            return true;
        }
        boolean goesOn = advance(seconds);
        if (goesOn) {
            draw(window, seconds);
        }
        return goesOn;
    }

    void draw(Frontend window, double seconds) {
        Simulation simulation = match.simulation();
        if (simulation == null) {
            window.drawJoining(seconds);
        } else {
            window.watch(simulation);
            Engine.of(simulation).presenter().present(match.fraction(), () -> window.draw(simulation.world(), seconds));
        }
    }

    Matches.Role role() {
        return match.role();
    }

    Matches.Phase phase() {
        return loaded ? match.phase() : Matches.Phase.LOADING;
    }

    /** Returns why {@link #advance} has returned false. */
    Matches.Outcome outcome() {
        return match.outcome();
    }

    /** Notes that the match has come to a normal end. A save that its last tick asked for is still made. */
    void finish() {
        UserError failedSave = match instanceof LocalMatch local
                ? Engine.of(local.simulation()).steps().finish()
                : null;
        if (failedSave != null) {
            run.failAtEnd(new UserError("A save failed during the match. " + failedSave.line(), failedSave));
        }
        match.finish();
    }

    /** Records the step that threw, and then takes it back, so that the report and the recording end in one state. */
    void crashed(Throwable error) {
        if (recording != null) {
            recording.crashed(error);
        }
        if (match instanceof LocalMatch local) {
            Engine.of(local.simulation()).steps().undoFailedStep();
        }
    }

    @Override
    public @Nullable Simulation simulation() {
        return match.simulation();
    }

    @Override
    public @Nullable NetworkStatus network() {
        return match instanceof NetworkStatus network ? network : null;
    }

    @Override
    public @Nullable ReplayControls replay() {
        return match instanceof ReplayedMatch replayed ? replayed.controls : null;
    }

    @Override
    public boolean hasMenu() {
        return hasMenu;
    }

    void setHeld(boolean held) {
        this.held = held && network() == null;
    }

    @Override
    public void timeTicks(@Nullable LongConsumer listener) {
        tickListener = listener;
    }

    @Override
    public void close() {
        try (match) {
            if (recording != null) {
                recording.close();
            }
        }
    }

    private boolean tick(Runnable tick) {
        beginRecording();
        Simulation simulation = match.simulation();
        if (simulation == null || !run.tick(simulation.world().tickRate(), tick)) {
            return false;
        }
        if (tickListener != null) {
            tickListener.accept(run.lastTickNanos());
        }
        run.report().players =
                Math.max(run.report().players, Engine.of(simulation).state().count(Player.class));
        return true;
    }
}
