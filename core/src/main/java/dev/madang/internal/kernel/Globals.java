package dev.madang.internal.kernel;

import dev.madang.internal.engine.TimeState;
import dev.madang.internal.record.GlobalState;

/** The state of a world that belongs to no actor. */
public final class Globals {
    public long seed;
    public long tick;
    public boolean paused;
    public float timeScale = 1;
    public long lastId;
    public long secretDraws;

    public void copyFrom(Globals other) {
        seed = other.seed;
        tick = other.tick;
        paused = other.paused;
        timeScale = other.timeScale;
        lastId = other.lastId;
        secretDraws = other.secretDraws;
    }

    public GlobalState state() {
        return new GlobalState(seed, new TimeState(tick, paused, timeScale), lastId, secretDraws);
    }

    public void set(GlobalState state) {
        seed = state.seed();
        lastId = state.lastId();
        secretDraws = state.secretDraws();
        set(state.time());
    }

    public void set(TimeState time) {
        tick = time.tick();
        paused = time.paused();
        timeScale = time.timeScale();
    }
}
