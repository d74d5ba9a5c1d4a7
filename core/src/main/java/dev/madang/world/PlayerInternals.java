package dev.madang.world;

import dev.madang.internal.players.Sight;
import dev.madang.internal.seating.PlayerBridge;
import java.util.List;

/** Lets the engine seat players. */
final class PlayerInternals implements PlayerBridge {
    @Override
    public boolean isRemote(Player player) {
        return player.remote;
    }

    @Override
    public void setRemote(Player player, boolean remote) {
        player.remote = remote;
    }

    @Override
    public Sight sight(Player player) {
        return new Sight(
                player.viewDelay,
                player.inputDelay,
                player.guessedTicks,
                player.inputLead,
                List.copyOf(player.neighbours));
    }

    @Override
    public void setSight(Player player, Sight sight) {
        player.viewDelay = sight.viewDelay();
        player.inputDelay = sight.inputDelay();
        player.guessedTicks = sight.guessed();
        player.inputLead = sight.inputLead();
        player.neighbours.clear();
        player.neighbours.addAll(sight.neighbours());
    }

    @Override
    public void setNumber(Player player, int number) {
        player.number = number;
    }

    @Override
    public void setConnected(Player player, boolean connected) {
        player.connected = connected;
    }

    @Override
    public void identify(Player player, String account, boolean bot) {
        player.account = account;
        player.bot = bot;
    }

    @Override
    public long possessorId(Pawn<?> pawn) {
        return pawn.possessor.id();
    }
}
