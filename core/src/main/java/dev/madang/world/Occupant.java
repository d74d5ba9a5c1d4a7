package dev.madang.world;

import dev.madang.internal.players.Claim;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.players.Seat;
import org.jspecify.annotations.Nullable;

/** A controller in its seat, and the person whose it is. */
final class Occupant implements Seat {
    final PlayerKind kind;
    Person person;
    Controller controller;
    String removalReason = "the server removed this player";
    long playerId;
    int number;

    private final World world;
    private boolean connected = true;

    Occupant(World world, PlayerKind kind, Person person, Controller controller) {
        this.world = world;
        this.kind = kind;
        this.person = person;
        this.controller = controller;
    }

    void sitBehind(Player player) {
        playerId = player.id;
        number = player.number;
        player.remote = kind == PlayerKind.REMOTE;
        player.connected = connected;
    }

    Claim claim() {
        String identity = person.identity().get();
        boolean anyLocal = kind == PlayerKind.LOCAL && (identity.isEmpty() || !world.messenger.isNetworked());
        return new Claim(identity, person.name(), anyLocal);
    }

    @Override
    public long playerId() {
        return playerId;
    }

    @Override
    public int number() {
        return number;
    }

    @Override
    public String removalReason() {
        return removalReason;
    }

    @Override
    public void reconnect(@Nullable Controller next) {
        controller = next == null ? Controller.IDLE : next;
        connected = next != null;
        if (world.reach(world.actors.find(playerId)) instanceof Player player) {
            player.connected = connected;
        }
    }

    @Override
    public void rename(String name) {
        if (!name.isEmpty()
                && !name.equals(person.name())
                && person.account().isEmpty()
                && world.actors.find(playerId) instanceof Player player) {
            person = new Person(person.identity(), "", name);
            player.setName(name);
        }
    }

    @Override
    public void setViewDelay(float ticks) {
        // Each change is an edit that a recording must hold, so small ones wait.
        if (world.actors.find(playerId) instanceof Player player && Math.abs(player.viewDelay - ticks) > 0.2f) {
            player.touch();
            player.viewDelay = ticks;
        }
    }

    @Override
    public void leave() {
        world.players.leave(playerId);
    }
}
