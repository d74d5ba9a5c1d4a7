package dev.madang.internal.seating;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.players.Claim;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.players.Seat;
import dev.madang.internal.players.Sight;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import dev.madang.world.Trail;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A controller in its seat, and the person whose it is. */
final class Occupant implements Seat {
    final PlayerKind kind;
    /** Its inputs that wait for the rules' delay, oldest first. */
    final Queue<Optional<StepInput.Input>> delayed = new ArrayDeque<>();

    Person person;
    Controller controller;
    boolean hadDelay;
    String removalReason = "the server removed this player";
    long playerId;
    int number;

    private final StepContext context;
    private final ActorIndex actors;
    private final Players players;
    private boolean connected = true;

    Occupant(
            StepContext context,
            ActorIndex actors,
            Players players,
            PlayerKind kind,
            Person person,
            Controller controller) {
        this.context = context;
        this.actors = actors;
        this.players = players;
        this.kind = kind;
        this.person = person;
        this.controller = controller;
    }

    void sitBehind(Player player) {
        playerId = player.id();
        number = player.number();
        PlayerBridge.INSTANCE.setRemote(player, kind == PlayerKind.REMOTE);
        PlayerBridge.INSTANCE.setConnected(player, connected);
    }

    Claim claim(boolean networked) {
        String identity = person.identity().get();
        boolean anyLocal = kind == PlayerKind.LOCAL && (identity.isEmpty() || !networked);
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
        if (context.reach(playerId) instanceof Player player) {
            PlayerBridge.INSTANCE.setConnected(player, connected);
        }
    }

    @Override
    public void rename(String name) {
        if (!name.isEmpty()
                && !name.equals(person.name())
                && person.account().isEmpty()
                && actors.findActor(playerId) instanceof Player player) {
            person = new Person(person.identity(), "", name);
            player.setName(name);
        }
    }

    @Override
    public void setSight(Sight sight) {
        if (actors.findActor(playerId) instanceof Player player) {
            Sight old = PlayerBridge.INSTANCE.sight(player);
            Sight next = sight.about(this::leavesTrail).settledOn(old);
            if (!next.equals(old)) {
                ActorEntry.of(player).touch();
                PlayerBridge.INSTANCE.setSight(player, next);
            }
        }
    }

    private boolean leavesTrail(long id) {
        ActorEntry actor = actors.find(id);
        return actor != null && Arrays.stream(actor.components).anyMatch(part -> part.component instanceof Trail);
    }

    @Override
    public void leave() {
        players.leave(playerId);
    }
}
