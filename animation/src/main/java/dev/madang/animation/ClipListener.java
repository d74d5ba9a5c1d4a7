package dev.madang.animation;

import dev.madang.state.Name;

/** An actor or component that hears the events of the clips that its actor plays. */
public interface ClipListener {
    /**
     * Runs within the tick that reaches the event, after all actors have ticked and before physics. It is simulation:
     * it runs wherever this object's {@code tick} would, and again in a replayed tick. Send a Cosmetic RPC for a sound.
     */
    void onClipEvent(Name event, Clip clip);
}
