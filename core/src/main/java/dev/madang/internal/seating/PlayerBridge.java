package dev.madang.internal.seating;

import dev.madang.internal.Bridges;
import dev.madang.internal.players.Sight;
import dev.madang.world.Pawn;
import dev.madang.world.Player;

/** The state of a {@link Player} that only the engine reads or writes. Touch the player before a write. */
public interface PlayerBridge {
    PlayerBridge INSTANCE = Bridges.load(PlayerBridge.class, "dev.madang.world.PlayerInternals");

    /** Tells whether the player is, or last was, played from another process. */
    boolean isRemote(Player player);

    void setRemote(Player player, boolean remote);

    Sight sight(Player player);

    void setSight(Player player, Sight sight);

    void setNumber(Player player, int number);

    void setConnected(Player player, boolean connected);

    /** Sets what never changes after a join. */
    void identify(Player player, String account, boolean bot);

    long possessorId(Pawn<?> pawn);
}
