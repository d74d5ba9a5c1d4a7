package dev.madang.internal.players;

import java.util.List;
import java.util.function.LongPredicate;

/**
 * The moments at which a player's client drew other actors. All are in ticks.
 *
 * @param viewDelay how far behind its inputs it drew those that it interpolates
 * @param inputDelay how far behind its inputs it predicts
 * @param guessed how far it predicts beyond its newest snapshot
 * @param inputLead how long before they run the server has its inputs, and so for how long others need not guess them
 * @param neighbours those that it predicts for being near its pawn
 */
public record Sight(float viewDelay, int inputDelay, float guessed, float inputLead, List<Neighbour> neighbours) {
    /** How far the last picture before an input is behind the tick that is predicted next: it was drawn between two earlier ones. */
    public static final float PICTURE_AGE = 1.5f;

    /**
     * An actor that the client predicts for now.
     *
     * @param behind how far behind its prediction it was drawn
     * @param extrapolated whether the client only let physics carry it on
     */
    public record Neighbour(long id, float behind, boolean extrapolated) {}

    /** Returns this with only some of the neighbours. */
    public Sight about(LongPredicate wanted) {
        List<Neighbour> kept =
                neighbours.stream().filter(each -> wanted.test(each.id)).toList();
        return new Sight(viewDelay, inputDelay, guessed, inputLead, kept);
    }

    /** Returns this with an earlier one's values where they are close, since each change is an edit that a recording must hold. */
    public Sight settledOn(Sight old) {
        return new Sight(
                Math.abs(viewDelay - old.viewDelay) > 0.2f ? viewDelay : old.viewDelay,
                inputDelay,
                Math.abs(guessed - old.guessed) > 0.4f ? guessed : old.guessed,
                Math.abs(inputLead - old.inputLead) > 0.4f ? inputLead : old.inputLead,
                neighbours);
    }
}
