package dev.madang.animation.internal.events;

import dev.madang.animation.Clip;
import dev.madang.state.Name;

/** An event to deliver in this tick, and the cycle of its clip in which it fell. */
public record DueEvent(long cycle, Name event, Clip clip) {}
