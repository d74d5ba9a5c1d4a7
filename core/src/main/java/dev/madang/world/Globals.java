package dev.madang.world;

import dev.madang.engine.Mixing;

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

    Globals copy() {
        Globals copy = new Globals();
        copy.copyFrom(this);
        return copy;
    }

    long hash() {
        long hash = 0;
        for (long word :
                new long[] {seed, tick, paused ? 1 : 0, Float.floatToIntBits(timeScale), lastId, secretDraws}) {
            hash = Mixing.mix(hash + word);
        }
        return hash;
    }
}
