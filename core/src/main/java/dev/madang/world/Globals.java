package dev.madang.world;

import dev.madang.internal.engine.TimeState;
import dev.madang.internal.record.GlobalState;

/** The state of a world that belongs to no actor. */
final class Globals {
    long seed;
    long tick;
    boolean paused;
    float timeScale = 1;
    long lastId;
    long secretDraws;

    void copyFrom(Globals other) {
        seed = other.seed;
        tick = other.tick;
        paused = other.paused;
        timeScale = other.timeScale;
        lastId = other.lastId;
        secretDraws = other.secretDraws;
    }

    GlobalState state() {
        return new GlobalState(seed, new TimeState(tick, paused, timeScale), lastId, secretDraws);
    }

    void set(GlobalState state) {
        seed = state.seed();
        lastId = state.lastId();
        secretDraws = state.secretDraws();
        set(state.pace());
    }

    void set(TimeState pace) {
        tick = pace.tick();
        paused = pace.paused();
        timeScale = pace.timeScale();
    }
}
