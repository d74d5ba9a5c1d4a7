package dev.madang.internal.engine;

import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.players.Seat;
import dev.madang.math.Vec3;
import dev.madang.world.Controller;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** What a server asks of its world: who may join, and who may see what. */
public interface ServerSide {

    /** Returns the limits that the current rules set. Server only. */
    ServerLimits limits();

    /** Returns the id of the world's rules, or 0. */
    long rulesId();

    /** Returns a count that rises when other rules take over, by a change of level or a load. */
    long level();

    /** Returns where a player looks from, or null for no change. Call it inside {@link Presenter#readOnly}. */
    @Nullable
    Vec3 viewpointOf(long playerId);

    /** Asks an actor's own rule of interest; false if either is gone. */
    boolean isVisible(long actorId, long playerId);

    /** Call it inside {@link Presenter#readOnly}. */
    boolean isDormant(long actorId);

    /** Names the actors that a player's pawn leans on, as {@link Subsystem#predictedWith} does. Server only. */
    void predictedWith(long playerId, LongPredicate already, LongConsumer ids);

    /** Returns null if the actor is gone. Call it inside {@link Presenter#readOnly}. */
    @Nullable
    Vec3 worldPositionOf(long actorId);

    /** Tells whether there is a seat for a person, counting those of bots, who give them up. Server only. */
    boolean hasSeatFor(PlayerKind kind, Person person);

    /** Seats a controller behind its person's saved player, or else behind a new one. Server only. */
    Seat join(PlayerKind kind, Person person, Controller controller);
}
