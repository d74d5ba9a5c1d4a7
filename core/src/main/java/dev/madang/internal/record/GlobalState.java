package dev.madang.internal.record;

import dev.madang.internal.engine.TimeState;
import dev.madang.internal.math.Hashing;

/**
 * The state of a world that belongs to no actor.
 *
 * @param lastId the last id given to an actor that was not a predicted spawn
 * @param secretDraws how far the secret random stream has been read
 */
public record GlobalState(long seed, TimeState time, long lastId, long secretDraws) {
    public long hash() {
        long hash = 0;
        long paused = time.paused() ? 1 : 0;
        for (long word :
                new long[] {seed, time.tick(), paused, Float.floatToIntBits(time.timeScale()), lastId, secretDraws}) {
            hash = Hashing.mix(hash + word);
        }
        return hash;
    }
}
