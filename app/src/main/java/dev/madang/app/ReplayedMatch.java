package dev.madang.app;

import dev.madang.app.internal.launch.ReplayControls;
import dev.madang.app.internal.launch.Report;
import dev.madang.internal.engine.FixedStep;
import dev.madang.internal.replay.ReplayRunner;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.function.Predicate;

/** A recorded match. In a window it follows its controls and waits at the end, and without one it ends there. */
final class ReplayedMatch implements Match {
    final ReplayControls controls;

    private final ReplayRunner playback;
    private final boolean endless;
    private final FixedStep clock = new FixedStep();
    /** Whether the last move was by one step in play, which is all that can be interpolated. */
    private boolean flowing;

    ReplayedMatch(ReplayRunner playback, boolean endless) {
        this.playback = playback;
        this.endless = endless;
        controls = new ReplayControls(
                playback.length(), playback.simulation().world().tickRate());
    }

    @Override
    public boolean advance(double seconds, Predicate<Runnable> stepper) {
        followControls();
        if (!controls.isPlaying()) {
            flowing = false;
            return endless;
        }
        World world = playback.simulation().world();
        int due = clock.advance(seconds, world.tickRate() * (double) world.timeScale() * controls.speed());
        if (!controls.isReversed()) {
            while (due > 0 && playback.hasNext() && stepper.test(playback::advance)) {
                due--;
                flowing = true;
            }
        } else if (due > 0) {
            playback.seek(playback.position() - due);
            flowing = due == 1;
        }
        showPosition();
        return true;
    }

    @Override
    public Simulation simulation() {
        return playback.simulation();
    }

    @Override
    public float fraction() {
        return flowing || !endless ? clock.fraction() : 1;
    }

    @Override
    public void fill(Report report) {}

    @Override
    public void close() {
        playback.close();
    }

    private void followControls() {
        if (controls.position() != playback.position()) {
            flowing = false;
            if (controls.position() == playback.position() + 1) {
                playback.advance();
            } else {
                playback.seek(controls.position());
            }
            showPosition();
        }
    }

    private void showPosition() {
        controls.setLength(playback.length());
        controls.seek(playback.position());
    }
}
