package dev.madang.desktop.internal.backend;

import dev.madang.math.Vec3;
import org.jspecify.annotations.Nullable;

/** One sound that a device plays: either a whole clip, or a queue of parts. */
public interface SoundSource {
    /** The most that a sound can be amplified. */
    float MAX_GAIN = 16;

    /**
     * Sets how it sounds. Distance is already in the gain.
     *
     * @param direction with +X to the right, +Y above and -Z ahead; or null to play the channels as they are
     */
    void set(float gain, float pitch, @Nullable Vec3 direction);

    /** Plays a clip from some seconds in. The device keeps its own copy for as long as the samples live. */
    void play(Samples clip, double fromSeconds, boolean looping);

    /** Changes whether the clip starts again at its end. */
    void setLooping(boolean looping);

    /** Adds a part to the end of the queue. */
    void queue(Samples part);

    /** Forgets the parts that have been played, and returns how many are left. */
    int dropPlayed();

    /** Starts the queue, or starts it again after it has run dry. */
    void playQueue();

    boolean isPlaying();

    /** Stops it without a click. */
    void close();
}
