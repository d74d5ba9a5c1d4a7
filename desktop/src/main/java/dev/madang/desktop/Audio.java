package dev.madang.desktop;

import dev.madang.math.Vec2;

/** Plays sounds. Main thread only. */
public final class Audio {
    Audio() {}

    /** Lets it use the sound device, since there is a window. */
    void open() {}

    /** Runs at the end of each frame, with the middle of the 2D view and its width. */
    void update(double seconds, Vec2 viewCenter, float viewWidth) {}

    void close() {}
}
