package dev.madang.internal.engine;

/** One look for the actors that a client should predict along with its pawn. */
public interface NeighbourSearch {
    /** Returns how many it may find. */
    int budget();

    /** Returns how many seconds before a touch an actor has to be found. One on the move needs longer, to catch up in the picture. */
    float leadSeconds(boolean moving);

    /** Tells whether the client has an actor. Any other must make no difference to what is found. */
    boolean isVisible(long id);

    /** Tells whether an actor was found lately, and so should be slow to be let go. */
    boolean isNeighbour(long id);

    void found(long id);
}
