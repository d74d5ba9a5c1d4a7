package dev.madang.engine;

/**
 * The state of a world that belongs to no actor.
 *
 * @param lastId the last id given to an actor that was not a predicted spawn
 * @param secretDraws how far the secret random stream has been read
 */
public record GlobalState(long seed, Pace pace, long lastId, long secretDraws) {
    public long hash() {
        long hash = 0;
        long paused = pace.paused() ? 1 : 0;
        for (long word :
                new long[] {seed, pace.tick(), paused, Float.floatToIntBits(pace.timeScale()), lastId, secretDraws}) {
            hash = Mixing.mix(hash + word);
        }
        return hash;
    }
}
