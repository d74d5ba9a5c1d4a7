package dev.madang.internal.engine;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.kernel.HookBridge;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.players.Seat;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a server asks of its world: who may join, and who may see what. */
public final class ServerSide {
    private final Kernel kernel;

    ServerSide(Kernel kernel) {
        this.kernel = kernel;
    }

    /** Returns the limits that the current rules set. Server only. */
    public ServerLimits limits() {
        return kernel.players.limits();
    }

    /** Returns the id of the world's rules, or 0. */
    public long rulesId() {
        GameRules<?> rules = kernel.actors.rules();
        return rules == null ? 0 : rules.id();
    }

    /** Returns a count that rises when other rules take over, by a change of level or a load. */
    public long level() {
        return kernel.levels.count();
    }

    /** Returns where a player looks from, or null for no change. Call it inside {@link Presenter#readOnly}. */
    public @Nullable Vec3 viewpointOf(long playerId) {
        return kernel.context.reach(playerId) instanceof Player player
                ? kernel.faults
                        .ask(ActorEntry.of(player), () -> HookBridge.INSTANCE.viewpoint(player))
                        .orElse(null)
                : null;
    }

    /** Asks an actor's own rule of interest; false if either is gone. */
    public boolean isVisible(long actorId, long playerId) {
        Actor actor = kernel.context.reach(actorId);
        return actor != null
                && kernel.context.reach(playerId) instanceof Player player
                && kernel.faults
                        .ask(ActorEntry.of(actor), () -> HookBridge.INSTANCE.isVisibleTo(actor, player))
                        .orElse(false);
    }

    /** Call it inside {@link Presenter#readOnly}. */
    public boolean isDormant(long actorId) {
        Actor actor = kernel.context.reach(actorId);
        return actor != null
                && kernel.faults
                        .ask(ActorEntry.of(actor), () -> HookBridge.INSTANCE.isDormant(actor))
                        .orElse(false);
    }

    /** Looks for the actors that a player's pawn may soon touch. */
    public void findNeighbours(long playerId, NeighbourSearch search) {
        Pawn<?> pawn = kernel.subsystems.all().isEmpty() ? null : kernel.players.pawnOf(playerId);
        if (pawn != null) {
            kernel.subsystems.all().forEach(subsystem -> subsystem.findNeighbours(pawn, search));
        }
    }

    /** Returns the metres within which clients get a {@code NEARBY} actor, given those of its class. */
    public float interestRadius(long id, float usual) {
        Actor actor = kernel.actors.findActor(id);
        float radius = usual;
        for (Subsystem subsystem : kernel.subsystems.all()) {
            radius = actor == null ? radius : subsystem.interestRadius(actor, radius);
        }
        return radius;
    }

    /** Tells whether the rules have every client predict the whole world. */
    public boolean isWholeWorldPredicted() {
        return kernel.actors.isWholeWorldPredicted();
    }

    /** Returns the inputs that the last step ran. */
    public List<StepInput.Input> lastInputs() {
        return kernel.players.inputs.last();
    }

    /** Returns the inputs of a player in this process that wait for their delay, one for each coming step. */
    public List<Optional<StepInput.Input>> delayedInputs(long playerId) {
        return kernel.players.inputs.delayed(playerId);
    }

    /** Returns null if the actor is gone. Call it inside {@link Presenter#readOnly}. */
    public @Nullable Vec3 worldPositionOf(long actorId) {
        Actor actor = kernel.context.reach(actorId);
        return actor == null ? null : actor.transform().worldPosition();
    }

    /** Tells whether there is a seat for a person, counting those of bots, who give them up. Server only. */
    public boolean hasSeatFor(PlayerKind kind, Person person) {
        return kernel.players.hasSeatFor(kind, person);
    }

    /** Seats a controller behind its person's saved player, or else behind a new one. Server only. */
    public Seat join(PlayerKind kind, Person person, Controller controller) {
        return kernel.players.join(kind, person, controller);
    }

    /** Seats a bot if there is room and returns true, or else has it wait for a seat. Server only. */
    public boolean offerBot(Controller controller) {
        return kernel.players.offerBot(controller);
    }
}
