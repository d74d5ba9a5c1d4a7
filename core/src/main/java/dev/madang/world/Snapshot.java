package dev.madang.world;

import dev.madang.engine.WorldState;

/** All of a world's state at one moment, from {@link Simulation#capture}. Immutable. */
public final class Snapshot {
    final WorldState state;

    Snapshot(WorldState state) {
        this.state = state;
    }

    public long tick() {
        return state.globals().pace().tick();
    }
}
