package dev.madang.app.internal.launch;

import dev.madang.world.Simulation;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** What a window and its inspector may know of one match, and ask of it. Main thread only. */
public interface MatchControls {
    /** Returns null while a client is joining. After a seek in a replay it may be another one. */
    @Nullable
    Simulation simulation();

    /** Returns null offline. */
    @Nullable
    NetworkStatus network();

    /** Returns null unless this is a replay. */
    @Nullable
    ReplayControls replay();

    /** Tells whether the game has asked for the ready-made screens. */
    boolean hasMenu();

    /** Tells a listener how many nanoseconds each tick takes; null ends that. */
    void timeTicks(@Nullable LongConsumer listener);
}
