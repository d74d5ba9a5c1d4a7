package dev.madang.app.internal.match;

import dev.madang.app.Matches;
import dev.madang.app.internal.launch.Report;
import dev.madang.net.EndReason;
import dev.madang.world.Simulation;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A game in progress as the loop sees it, whichever side of the network it is on. */
interface Match extends AutoCloseable {
    Matches.Outcome ENDED = new Matches.Outcome(List.of(EndReason.MATCH_ENDED), "The match has ended.");
    /**
     * Lets real time pass, and returns false once the match is over.
     *
     * @param stepper runs each tick that is due, or returns false to run no more
     */
    boolean advance(double seconds, Predicate<Runnable> stepper);

    /** Returns the simulation, or null while a client is still joining. */
    @Nullable
    Simulation simulation();

    /** Returns how far time has gone into the next tick, from 0 to 1. */
    float fraction();

    void fill(Report report);

    Matches.Role role();

    default Matches.Phase phase() {
        return Matches.Phase.PLAYING;
    }

    /** Returns why {@link #advance} has returned false. */
    default Matches.Outcome outcome() {
        return ENDED;
    }

    /** Notes, before it is closed, that nothing went wrong. */
    default void finish() {}

    @Override
    void close();
}
