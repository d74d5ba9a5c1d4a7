package dev.madang.world;

import dev.madang.internal.players.Claim;
import dev.madang.internal.record.WorldState;
import java.util.Map;

/** All of a world's state at one moment, from {@link Simulation#capture}. Immutable. */
public final class Snapshot {
    final WorldState state;

    /** Whose each player is, by id. */
    final Map<Long, Claim> claims;

    Snapshot(WorldState state, Map<Long, Claim> claims) {
        this.claims = claims;
        this.state = state;
    }

    public long tick() {
        return state.globals().time().tick();
    }
}
