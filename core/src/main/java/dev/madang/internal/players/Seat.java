package dev.madang.internal.players;

import dev.madang.world.Controller;
import org.jspecify.annotations.Nullable;

/** A controller's place in a game. It outlasts a rewind or a load, which may put it behind another player. */
public interface Seat {
    /** Comes before the rules' own words in a {@link #removalReason}. */
    String KICKED = "kicked: ";
    /** Returns the id of its player, or 0 once that player has been despawned. */
    long playerId();

    /** Returns its player's number. */
    int number();

    /** Returns why the rules removed its player. */
    String removalReason();

    /** Returns the part of a {@link #removalReason} that the rules wrote, which may be none. */
    static String ownWordsOf(String removalReason) {
        return removalReason.startsWith(KICKED) ? removalReason.substring(KICKED.length()) : "";
    }

    /** Puts another controller here, or given null marks the player as disconnected. */
    void reconnect(@Nullable Controller controller);

    /** Takes the display name that its person asks for now. An empty one, or the one asked for before, changes nothing. */
    void rename(String name);

    /** Says at which moments the player saw other actors when it gave the coming input. */
    void setSight(Sight sight);

    void leave();
}
