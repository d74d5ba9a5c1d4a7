package dev.madang.world;

import dev.madang.internal.players.Sight;
import dev.madang.math.Vec3;
import dev.madang.state.Replicated;
import dev.madang.state.ServerOnly;
import dev.madang.state.StateList;
import org.jspecify.annotations.Nullable;

/**
 * A person or bot in the game, from joining to leaving. The engine spawns it, and it owns itself. Extend it for what
 * outlives a pawn, such as a score or a team, and name the subclass as the type argument of your {@link GameRules}.
 * Despawning it is a leave, and disconnects its client.
 *
 * <pre>{@code
 * player.possess(world().spawn(Miner.class));
 * }</pre>
 */
public class Player extends Actor {
    @Replicated
    int number;

    @Replicated
    String name = "";

    /** The name that it was admitted under, or empty. Only the same account can take it over after a load. */
    @ServerOnly
    String account = "";

    @Replicated
    boolean bot;

    @ServerOnly
    boolean remote;

    @Replicated
    boolean connected = true;

    // At which moments this player sees other actors, as Sight describes them.

    @ServerOnly
    float viewDelay;

    @ServerOnly
    int inputDelay;

    @ServerOnly
    float guessedTicks;

    @ServerOnly
    float inputLead;

    @ServerOnly
    final StateList<Sight.Neighbour> neighbours = new StateList<>();

    /** Creates a player with no name or number yet. Both are set before {@code beginPlay}. */
    protected Player() {}

    /**
     * Returns the lowest number from 1 that was free when this player joined. If loaded players who have not come back
     * hold the rest up to {@code maxPlayers}, a newcomer shares one of theirs, and that player gets another on returning.
     */
    public final int number() {
        return number;
    }

    /** Returns the name to show: the account's, else the one that the person chose, else "Player 1" or the like. It need not be unique. */
    public final String name() {
        return name;
    }

    /** Returns the name that an authenticator admitted this player under, which nobody else can choose; or empty. Server only. */
    public final String accountName() {
        return account;
    }

    /** Changes the name that every peer shows, as to add a clan's tag. Server only. */
    public final void setName(String name) {
        entry.touch();
        this.name = name;
    }

    /** Tells whether the computer plays this one, on the server. */
    public final boolean isBot() {
        return bot;
    }

    /** Tells whether somebody is behind this player. It is false while a dropped or loaded one waits to be taken over. */
    public final boolean isConnected() {
        return connected;
    }

    /** Makes this player leave, and tells its client why. Server only: on a client it does nothing. */
    public final void kick(String reason) {
        if (hasAuthority()) {
            entry.kernel().players.explainKick(this, reason);
            despawn();
        }
    }

    /**
     * Returns the place that {@code NEARBY} interest is measured from, which is the pawn's unless this is overridden.
     * Null keeps the last one. The server asks for each snapshot. Writes are undone.
     */
    protected @Nullable Vec3 viewpoint() {
        Pawn<?> pawn = pawn();
        return pawn == null ? null : pawn.transform().worldPosition();
    }

    /** Returns the pawn that this player possesses, or null. */
    public final @Nullable Pawn<?> pawn() {
        return entry.kernel().players.pawnOf(id());
    }

    /**
     * Steers and owns a pawn from now on; null steers none. The pawn's earlier player loses it, and this player's
     * earlier pawn is left with no owner. Server only: on a client it does nothing.
     */
    public final void possess(@Nullable Pawn<?> pawn) {
        if (!hasAuthority()) {
            return;
        }
        Pawn<?> earlier = pawn();
        if (earlier != null) {
            earlier.setOwner(null);
            earlier.possessor = Ref.empty();
        }
        if (pawn != null) {
            pawn.setOwner(this);
            pawn.possessor = Ref.to(this);
        }
    }
}
