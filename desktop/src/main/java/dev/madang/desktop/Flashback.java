package dev.madang.desktop;

import dev.madang.desktop.internal.Arguments;
import dev.madang.internal.replay.InstantReplay;
import dev.madang.internal.replay.ReplayBuffer;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Shows the last seconds again as this process saw them, while the game goes on: a kill-cam, or a goal's replay. It needs
 * nothing from the server. While it plays, the views get a world of the past, and only the HUD gets the real one. Main
 * thread only.
 */
public final class Flashback {
    private float secondsKept;
    private float speed = 1;
    private @Nullable ReplayBuffer past;
    private @Nullable InstantReplay rerun;

    Flashback() {}

    /**
     * Remembers this many seconds, within 64 MB, on every tick of every match. Call it in your constructor.
     *
     * @throws IllegalArgumentException unless it is finite and above 0
     */
    public void keep(float seconds) {
        secondsKept = Arguments.aboveZero("The seconds that a flashback keeps", seconds);
    }

    /**
     * From the next frame, plays from some seconds ago until now, at a speed where 1 is real time, and then stops.
     *
     * @throws IllegalStateException if {@link #keep} has not been called
     * @throws IllegalArgumentException unless the speed is above 0
     */
    public void play(float secondsAgo, float speed) {
        if (secondsKept == 0) {
            throw new IllegalStateException(
                    "There is no past to show; call flashback().keep(seconds) in your constructor");
        }
        this.speed = Arguments.aboveZero("A flashback's speed", speed);
        rerun = past == null ? null : past.rerun(Arguments.fromZero("The seconds to go back", secondsAgo));
    }

    /** Tells whether the views are being shown the past. */
    public boolean isPlaying() {
        return rerun != null;
    }

    /**
     * Goes back to the present from the next frame, as when the player skips it. It does nothing unless one is playing.
     */
    public void stop() {
        rerun = null;
    }

    /** Call it between steps. */
    void watch(Simulation simulation) {
        if (secondsKept > 0 && (past == null || past.simulation != simulation)) {
            past = new ReplayBuffer(simulation, secondsKept);
            rerun = null;
        }
    }

    /** Draws the next frame of the past, or returns false if there is none. */
    boolean draw(double seconds, Consumer<World> drawing) {
        InstantReplay playing = rerun;
        if (playing == null || !playing.advance(speed * seconds)) {
            rerun = null;
            return false;
        }
        playing.present(drawing);
        return true;
    }
}
