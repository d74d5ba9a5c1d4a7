package dev.madang.app.internal.match;

import dev.madang.app.Matches;
import dev.madang.app.internal.launch.Report;
import dev.madang.internal.replay.ReplayVerifier;
import dev.madang.world.Simulation;
import java.util.function.Predicate;

/** A recorded match that is simulated again and compared. It keeps no time. */
final class VerifiedMatch implements Match {
    private final ReplayVerifier verifier;

    VerifiedMatch(ReplayVerifier verifier) {
        this.verifier = verifier;
    }

    @Override
    public boolean advance(double seconds, Predicate<Runnable> stepper) {
        for (boolean more = true; more && !verifier.isAtEnd(); ) {
            more = stepper.test(verifier::advance);
        }
        System.out.println("Verified " + verifier.position() + " ticks"
                + (verifier.isAtEnd() ? "." : ", and stopped before the end."));
        if (verifier.isAtEnd()) {
            verifier.runFatalStep();
        }
        return false;
    }

    @Override
    public Simulation simulation() {
        return verifier.simulation();
    }

    @Override
    public float fraction() {
        return 1;
    }

    @Override
    public Matches.Role role() {
        return Matches.Role.REPLAY;
    }

    @Override
    public void fill(Report report) {}

    @Override
    public void close() {
        verifier.close();
    }
}
