package dev.madang.animation;

import dev.madang.animation.internal.graph.AnimationErrors;
import dev.madang.animation.internal.graph.ParameterValues;
import dev.madang.animation.internal.posing.BoneMask;

/**
 * A component that plays one {@link Clip} at a time, as the game's code says; for a door or a chest, say. For more than
 * a few clips, use an {@link Animator}.
 */
public final class ClipPlayer extends Animated {
    private static final ParameterValues NO_VALUES = parameter -> 0;

    /** Creates a player with nothing playing. */
    public ClipPlayer() {}

    /** Creates a player that plays a clip from its spawn. */
    public ClipPlayer(Clip clip) {
        startWith(clip);
    }

    /** Cuts to the start of a clip. If that clip is playing and has not finished, it just goes on. */
    public void play(Clip clip) {
        play(clip, 0);
    }

    /**
     * Cross-fades to the start of a clip. If that clip is playing and has not finished, it just goes on. A fade of 0.1
     * to 0.25 seconds is usual, and 0 cuts.
     *
     * @throws IllegalArgumentException if the fade is negative or not finite
     */
    public void play(Clip clip, float fadeSeconds) {
        AnimationErrors.requireNonNegative("A fade", fadeSeconds);
        if (!clip.equals(clip()) || isFinished()) {
            enter(clip, fadeSeconds, Playhead.DIRECT, 0);
        }
    }

    /** Plays nothing, so a skeleton is at rest and the next {@code play} starts afresh. */
    public void stop() {
        playheads.clear();
    }

    @Override
    int layers() {
        return 1;
    }

    @Override
    float weightOf(int layer) {
        return 1;
    }

    @Override
    BoneMask maskOf(int layer) {
        return BoneMask.ALL;
    }

    @Override
    ParameterValues values() {
        return NO_VALUES;
    }

    @Override
    void takeTransitions(long tick, Runnable touch) {}
}
