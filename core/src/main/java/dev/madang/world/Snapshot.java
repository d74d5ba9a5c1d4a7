package dev.madang.world;

import java.util.List;

/** All of a world's state at one moment, from {@link Simulation#capture}. Immutable. */
public final class Snapshot {
    final Globals globals;
    /** In the order that the actors tick. */
    final List<int[]> records;

    Snapshot(Globals globals, List<int[]> records) {
        this.globals = globals;
        this.records = records;
    }

    public long tick() {
        return globals.tick;
    }
}
