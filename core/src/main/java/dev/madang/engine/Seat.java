package dev.madang.engine;

/** A controller's place in a game. It outlasts a rewind or a load, which may put it behind another player. */
public interface Seat {
    /** Returns the id of its player, or 0 once that player has been despawned. */
    long playerId();

    /** Returns its player's number. */
    int number();

    void leave();
}
