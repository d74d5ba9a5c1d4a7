package dev.madang.app.internal.match;

import dev.madang.app.Matches;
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

    private final ReplayRunner runner;
    private final boolean waitsAtEnd;
    private final FixedStep clock = new FixedStep();
    /** Whether the last move was by one step in play, which is all that can be interpolated. */
    private boolean interpolates;

    ReplayedMatch(ReplayRunner runner, boolean waitsAtEnd) {
        this.runner = runner;
        this.waitsAtEnd = waitsAtEnd;
        controls =
                new ReplayControls(runner.length(), runner.simulation().world().tickRate());
    }

    @Override
    public boolean advance(double seconds, Predicate<Runnable> stepper) {
        followControls();
        if (!controls.isPlaying()) {
            interpolates = false;
            return waitsAtEnd;
        }
        World world = runner.simulation().world();
        int due = clock.advance(seconds, world.tickRate() * (double) world.timeScale() * controls.speed());
        if (!controls.isReversed()) {
            while (due > 0 && runner.hasNext() && stepper.test(runner::advance)) {
                due--;
                interpolates = true;
            }
        } else if (due > 0) {
            runner.seek(runner.position() - due);
            interpolates = due == 1;
        }
        showPosition();
        return true;
    }

    @Override
    public Simulation simulation() {
        return runner.simulation();
    }

    @Override
    public float fraction() {
        return interpolates || !waitsAtEnd ? clock.fraction() : 1;
    }

    @Override
    public Matches.Role role() {
        return Matches.Role.REPLAY;
    }

    @Override
    public void fill(Report report) {}

    @Override
    public void close() {
        runner.close();
    }

    private void followControls() {
        if (controls.position() != runner.position()) {
            interpolates = false;
            if (controls.position() == runner.position() + 1) {
                runner.advance();
            } else {
                runner.seek(controls.position());
            }
            showPosition();
        }
    }

    private void showPosition() {
        controls.setLength(runner.length());
        controls.seek(runner.position());
    }
}
