package dev.madang.world;

import dev.madang.internal.players.Claim;
import dev.madang.internal.record.WorldState;
import java.util.Map;

/**
 * All of a world's state at one moment, in memory, as for a checkpoint. {@link Simulation#capture} makes one and {@link
 * Simulation#restore} goes back to it, as often as you like. Immutable.
 */
public final class Snapshot {
    final WorldState state;

    /** Whose each player is, by id. */
    final Map<Long, Claim> claims;

    Snapshot(WorldState state, Map<Long, Claim> claims) {
        this.claims = claims;
        this.state = state;
    }

    /** Returns the world's {@link World#tick} when it was captured. */
    public long tick() {
        return state.globals().time().tick();
    }
}
