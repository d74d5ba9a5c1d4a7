package dev.madang.world;

import dev.madang.internal.seating.PlayerBridge;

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
    public float viewDelay(Player player) {
        return player.viewDelay;
    }

    @Override
    public void setViewDelay(Player player, float ticks) {
        player.viewDelay = ticks;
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
